//! What miniquad leaves to differ from one system to the next. The game shares these; they are no part of the API.

fn is_x11() -> bool {
    std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty())
}

/// Turns what miniquad reports for the wheel into notches. A trackpad gives fractions.
pub fn wheel_notches(turn: f32) -> f32 {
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
    // No browser can paste from miniquad's clipboard on X11, and on macOS it does nothing.
    #[cfg(any(target_os = "linux", target_os = "macos", target_os = "windows"))]
    if is_x11() || !cfg!(target_os = "linux") {
        return copy_on_a_desktop(text).is_ok();
    }
    // It isn't read back to check: on Wayland that waits for this very thread.
    macroquad::miniquad::window::clipboard_set(text);
    true
}

#[cfg(any(target_os = "linux", target_os = "macos", target_os = "windows"))]
fn copy_on_a_desktop(text: &str) -> Result<(), arboard::Error> {
    // On X11 the text stays with its owner, whose thread answers each paste. So the owner is never dropped.
    std::mem::ManuallyDrop::new(arboard::Clipboard::new()?).set_text(text)
}
