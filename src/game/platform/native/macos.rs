//! What is particular to macOS. Each function is documented on its namesake in `linux.rs`.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_void};

use macroquad::miniquad::conf::Conf;
pub use macroquad::window::set_fullscreen;

use crate::game::input::LetterKeys;

#[link(name = "AppKit", kind = "framework")]
unsafe extern "C" {
    static NSApp: *mut c_void;
}

#[link(name = "objc")]
unsafe extern "C" {
    fn sel_registerName(name: *const c_char) -> *const c_void;
    fn objc_msgSend(receiver: *mut c_void, selector: *const c_void) -> *mut c_void;
}

pub fn prepare(_: &mut Conf) -> Result<(), &'static str> {
    Ok(())
}

pub fn sends_letter_before_key() -> bool {
    false
}

/// miniquad also reports a loss of focus whenever the window moves, and no return.
pub fn has_lost_focus() -> bool {
    // SAFETY: this is the main thread, and `keyWindow` takes nothing and returns an object or nil.
    unsafe { objc_msgSend(NSApp, sel_registerName(c"keyWindow".as_ptr())).is_null() }
}

pub fn capture_mouse(_: bool) {}

pub fn letter_keys() -> Option<LetterKeys> {
    None
}
