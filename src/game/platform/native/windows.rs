//! What is particular to Windows. The functions that `linux.rs` has too are documented there.

#![allow(unsafe_code)]

use std::cell::Cell;
use std::ptr::null_mut;

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window;
use winapi::um::wincon::{FreeConsole, GetConsoleProcessList};
use winapi::um::winuser::{GetActiveWindow, MB_ICONERROR, MessageBoxW, ReleaseCapture, SetCapture};

use crate::game::input::LetterKeys;

#[derive(Clone, Copy)]
struct Placement {
    position: (u32, u32),
    size: (f32, f32),
}

thread_local! {
    static HAS_CLOSED_CONSOLE: Cell<bool> = const { Cell::new(false) };
    static BEFORE_FULLSCREEN: Cell<Option<Placement>> = const { Cell::new(None) };
}

/// Closes the console that a double click opens. The program has to be a console program all the same, or no shell
/// would wait for `tidepool simulate`.
pub fn prepare(_: &mut Conf) -> Result<(), &'static str> {
    let mut processes = [0; 2];
    // SAFETY: the length is the array's. Writing to a closed console does nothing.
    HAS_CLOSED_CONSOLE.set(unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 && FreeConsole() != 0 });
    Ok(())
}

/// Shows a fatal error in a message box, if nothing else would show it.
pub fn show_if_console_is_gone(message: &str) {
    if HAS_CLOSED_CONSOLE.get() {
        let [text, title] = [message, "Tidepool"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
        // SAFETY: both end with a nul, and outlive the call.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}

/// miniquad leaves full screen with the window still as big as the monitor.
pub fn set_fullscreen(fullscreen: bool) {
    let now = Placement { position: window::get_window_position(), size: window::screen_size() };
    window::set_fullscreen(fullscreen);
    if let Some(Placement { position, size }) = BEFORE_FULLSCREEN.replace(fullscreen.then_some(now)) {
        window::set_window_size(size.0 as u32, size.1 as u32);
        window::set_window_position(position.0, position.1);
    }
}

pub fn sends_letter_before_key() -> bool {
    false
}

pub fn has_lost_focus() -> bool {
    true
}

pub fn capture_mouse(capture: bool) {
    // SAFETY: neither touches memory, and a null window is allowed.
    unsafe {
        if capture {
            SetCapture(GetActiveWindow());
        } else {
            ReleaseCapture();
        }
    }
}

pub fn letter_keys() -> Option<LetterKeys> {
    None
}
