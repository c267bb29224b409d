//! What a command gives back: text on standard output, or a failure.

use std::io::ErrorKind;

use crate::game::platform;

/// Why a command ends with a status other than 0.
pub enum Failure {
    /// Wrong arguments or an unusable file: status 2.
    Usage(String),
    /// Anything else: status 1.
    System(String),
}

pub fn print(text: &str) -> Result<(), Failure> {
    match platform::print(text) {
        // A reader such as `head` closes the pipe once it has all that it wants.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::System(format!("can't write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn json_line(value: &impl serde::Serialize) -> Result<String, Failure> {
    serde_json::to_string(value).map(|json| json + "\n").map_err(|error| Failure::System(error.to_string()))
}
