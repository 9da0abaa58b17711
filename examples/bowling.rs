//! Bowling in the console: `cargo run --example bowling`. Add `-- --help` for its commands.

fn main() -> std::process::ExitCode {
    arcade::run_game("bowling")
}
