//! Runs the game's binary.

use std::process::{Command, Output};

use serde_json::Value;

use crate::temp_folder::*;

/// The game for a new user with no display, run from `folder`.
pub fn tidepool(folder: &TempFolder, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tidepool"));
    command.args(line.split_whitespace()).current_dir(folder.path()).env("HOME", folder.path());
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
        command.env_remove(name);
    }
    command
}

/// The status, standard output and standard error.
pub fn run(command: &mut Command) -> (i32, String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[track_caller]
pub fn stdout_of(folder: &TempFolder, line: &str) -> String {
    let (status, output, errors) = run(&mut tidepool(folder, line));
    assert_eq!((status, errors.as_str()), (0, ""), "{line}");
    output
}

#[track_caller]
pub fn json_of(folder: &TempFolder, line: &str) -> Value {
    serde_json::from_str(&stdout_of(folder, &format!("{line} --json"))).unwrap()
}

#[track_caller]
pub fn assert_fails(command: &mut Command, expected: i32, words: &[&str]) {
    let (status, output, errors) = run(command);
    assert_eq!((status, output.as_str()), (expected, ""), "{command:?}: {errors}");
    assert_contains(&errors, words);
    assert!(errors.len() < 600 && !errors.contains("panicked"), "{errors}");
}
