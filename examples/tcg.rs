//! Pokémon TCG Pocket in the console: `cargo run --example tcg`. Add `-- --help` for its commands.

fn main() -> std::process::ExitCode {
    arcade::run_game("tcg")
}
