//! Number baseball in the console: `cargo run --example baseball`. Add `-- --help` for its commands.

fn main() -> std::process::ExitCode {
    arcade::run_game("baseball")
}
