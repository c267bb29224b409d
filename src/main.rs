//! Starts the game.

fn main() -> std::process::ExitCode {
    tidepool::game::cli::main()
}
