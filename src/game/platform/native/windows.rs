//! What is particular to Windows. The functions that `linux.rs` has too are documented there.

#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::ptr::null_mut;

use glam::vec2;
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window;
use winapi::shared::minwindef::{LPARAM, LRESULT, MAX_PATH, WPARAM};
use winapi::shared::windef::HWND;
use winapi::um::commctrl::{DefSubclassProc, SetWindowSubclass};
use winapi::um::shellapi::{DragFinish, DragQueryFileW, HDROP};
use winapi::um::winbase::SetThreadExecutionState;
use winapi::um::wincon::{FreeConsole, GetConsoleProcessList};
use winapi::um::wingdi::wglGetCurrentDC;
use winapi::um::winnt::ES_DISPLAY_REQUIRED;
use winapi::um::winuser::{
    GetActiveWindow, GetDpiForSystem, GetSystemMetrics, MB_ICONERROR, MessageBoxW, ReleaseCapture, SM_CXSCREEN,
    SM_CYSCREEN, SetCapture, SetProcessDPIAware, WM_DROPFILES, WindowFromDC,
};

use crate::game::input::LetterKeys;
use crate::game::platform::Desktop;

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

/// miniquad reads whatever is dropped on the window, and aborts if it can't, as with a folder.
pub fn finish_opening() {
    // SAFETY: the window's GL context is current, and the procedure has the right signature.
    unsafe { SetWindowSubclass(WindowFromDC(wglGetCurrentDC()), Some(ignore_unreadable_drops), 0, 0) };
}

unsafe extern "system" fn ignore_unreadable_drops(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    let files = wparam as HDROP;
    let is_readable = |index| {
        // A longer path is cut short, as it is for miniquad.
        let mut path = [0; MAX_PATH];
        // SAFETY: the length is the array's, and only a drop gets here.
        let length = unsafe { DragQueryFileW(files, index, path.as_mut_ptr(), MAX_PATH as u32) };
        std::fs::read(OsString::from_wide(&path[..MAX_PATH.min(length as usize)])).is_ok()
    };
    // SAFETY: this message's `wparam` is a drop, which isn't used once it is finished. The last index asks for the count.
    unsafe {
        if message == WM_DROPFILES && !(0..DragQueryFileW(files, u32::MAX, null_mut(), 0)).all(is_readable) {
            DragFinish(files);
            return 0;
        }
        DefSubclassProc(window, message, wparam, lparam)
    }
}

pub fn desktop() -> Option<Desktop> {
    // SAFETY: none touches memory. Until the first, which miniquad calls later too, the others answer as if at 100%.
    unsafe {
        SetProcessDPIAware();
        let pixels = vec2(GetSystemMetrics(SM_CXSCREEN) as f32, GetSystemMetrics(SM_CYSCREEN) as f32);
        Some(Desktop { pixels, density: GetDpiForSystem() as f32 / 96.0 })
    }
}

pub fn reset_idle_timer() {
    // SAFETY: it touches no memory.
    unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED) };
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

pub fn preferred_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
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
