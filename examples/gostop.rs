//! Go-Stop in the console: `cargo run --example gostop`. Add `-- --help` for its commands.

fn main() -> std::process::ExitCode {
    arcade::run_game("gostop")
}
