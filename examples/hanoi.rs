//! Tower of Hanoi in the console: `cargo run --example hanoi`. Add `-- --help` for its commands.

fn main() -> std::process::ExitCode {
    arcade::run_game("hanoi")
}
