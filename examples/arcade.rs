//! The menu of all games: `cargo run --example arcade`.

fn main() -> std::process::ExitCode {
    arcade::run(std::env::args_os().skip(1))
}
