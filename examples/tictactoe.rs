//! Tic-tac-toe in the console: `cargo run --example tictactoe`. Add `-- --help` for its commands.

fn main() -> std::process::ExitCode {
    arcade::run_game("tictactoe")
}
