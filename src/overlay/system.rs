//! What miniquad leaves to differ from one system to the next. The game shares these; they are no part of the API.

use std::io::{self, Write};
use std::process::{Command, Stdio};

/// Turns what miniquad reports for the wheel into notches. A trackpad gives fractions.
pub fn wheel_notches(turn: f32) -> f32 {
    let is_x11 = || std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty());
    let units_per_notch = match std::env::consts::OS {
        "windows" => 120.0,
        // Pixels from a trackpad, and ten for each line that a wheel scrolls.
        "macos" => 30.0,
        // X11 reports each notch as a press of a button.
        "linux" if turn.abs() == 1.0 && is_x11() => 1.0,
        "linux" => 15.0,
        // A browser's pixels.
        _ => 100.0,
    };
    turn / units_per_notch
}

/// Puts `text` on the clipboard, and returns false if that is known to have failed. It needs an open window.
pub fn copy(text: &str) -> bool {
    // miniquad's clipboard does nothing on macOS.
    if cfg!(target_os = "macos") {
        return copy_with_pbcopy(text).unwrap_or(false);
    }
    // It isn't read back to check: on X11 that throws away key events, and on Wayland it waits for this very thread.
    macroquad::miniquad::window::clipboard_set(text);
    true
}

fn copy_with_pbcopy(text: &str) -> io::Result<bool> {
    let mut child = Command::new("/usr/bin/pbcopy").stdin(Stdio::piped()).spawn()?;
    let written = child.stdin.take().is_some_and(|mut pipe| pipe.write_all(text.as_bytes()).is_ok());
    Ok(child.wait()?.success() && written)
}
