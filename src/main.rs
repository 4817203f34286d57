//! The `mg` command.

fn main() -> std::process::ExitCode {
    mg::cli::main()
}
