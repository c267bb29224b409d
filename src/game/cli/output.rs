//! What a command gives back: text on standard output, or a failure.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::game::content::Start;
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

/// Checks that `path` can be written before time is spent on the run. It leaves the file as it was.
pub fn check_writable(path: &Path) -> Result<(), Failure> {
    let checked = match File::create_new(path).map(drop) {
        Ok(()) => fs::remove_file(path),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => File::options().append(true).open(path).map(drop),
        Err(error) => Err(error),
    };
    checked.map_err(|error| cannot_write(path, &error))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Usage(format!("can't write {}: {error}", path.display()))
}

/// Checks that a run from `start` can be recorded to `path`.
pub fn check_recordable(path: &Path, start: Start) -> Result<(), Failure> {
    if start == Start::Aquarium {
        return Err(Failure::Usage("--record needs a run, and the aquarium is none".into()));
    }
    check_writable(path)
}
