//! The `clscope` program.

fn main() -> std::process::ExitCode {
    clscope::run()
}
