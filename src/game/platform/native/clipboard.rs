//! Copies text to the system's clipboard.

use std::io::{self, Write};
use std::process::{Command, Stdio};

/// What to tell the player when copying fails.
pub const COPY_ADVICE: &str = "It is printed in the terminal too.";

/// Copies `text`, and returns whether that worked, or `None` until [`copy_outcome`] knows. It needs an open window.
pub fn copy(text: &str) -> Option<bool> {
    // miniquad's clipboard does nothing on macOS.
    if cfg!(target_os = "macos") {
        return Some(copy_with_pbcopy(text).unwrap_or(false));
    }
    // It isn't read back to check: on X11 that throws away key events, and on Wayland it waits for this very thread.
    macroquad::miniquad::window::clipboard_set(text);
    Some(true)
}

/// Whether a copy that was still under way has worked. A desktop knows at once, so it never has one.
pub fn copy_outcome() -> Option<bool> {
    None
}

fn copy_with_pbcopy(text: &str) -> io::Result<bool> {
    let mut child = Command::new("/usr/bin/pbcopy").stdin(Stdio::piped()).spawn()?;
    let written = child.stdin.take().is_some_and(|mut pipe| pipe.write_all(text.as_bytes()).is_ok());
    Ok(child.wait()?.success() && written)
}
