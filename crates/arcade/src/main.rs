//! The `arcade` program.

fn main() -> std::process::ExitCode {
    arcade::run(std::env::args_os().skip(1))
}
