//! What is particular to macOS. Each function is documented on its namesake in `linux.rs`.

#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::{c_char, c_void};

use macroquad::miniquad::conf::Conf;
pub use macroquad::window::set_fullscreen;

use crate::game::input::LetterKeys;
use crate::game::platform::Desktop;

#[link(name = "AppKit", kind = "framework")]
unsafe extern "C" {
    static NSApp: *mut c_void;
}

#[link(name = "objc")]
unsafe extern "C" {
    fn sel_registerName(name: *const c_char) -> *const c_void;
    fn objc_msgSend(receiver: *mut c_void, selector: *const c_void) -> *mut c_void;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFStringCreateWithCString(allocator: *const c_void, text: *const c_char, encoding: u32) -> *const c_void;
    fn CFRelease(object: *const c_void);
}

#[link(name = "IOKit", kind = "framework")]
unsafe extern "C" {
    fn IOPMAssertionDeclareUserActivity(name: *const c_void, user_type: u32, id: *mut u32) -> i32;
}

pub fn prepare(_: &mut Conf) -> Result<(), &'static str> {
    Ok(())
}

pub fn finish_opening() {}

pub fn desktop() -> Option<Desktop> {
    None
}

pub fn reset_idle_timer() {
    const UTF_8: u32 = 0x0800_0100;
    const LOCAL_USER: u32 = 0;
    thread_local! {
        /// Each call is given the id that the last one set.
        static ASSERTION: Cell<u32> = const { Cell::new(0) };
    }
    // SAFETY: the signatures are those of CFString.h and IOPMLib.h, and the name is released once, after its use.
    unsafe {
        let name = CFStringCreateWithCString(std::ptr::null(), c"Tidepool".as_ptr(), UTF_8);
        ASSERTION.with(|id| IOPMAssertionDeclareUserActivity(name, LOCAL_USER, id.as_ptr()));
        CFRelease(name);
    }
}

pub fn preferred_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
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
