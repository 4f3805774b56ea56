//! The `luau-conform` command.

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}
