//! Quiets ALSA, which prints dozens of lines on a machine with no sound card.

use std::ffi::{c_char, c_int, c_void};

/// ALSA passes a format's arguments after these, which C's calling convention lets a handler ignore.
type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

extern "C" fn discard(_file: *const c_char, _line: c_int, _function: *const c_char, _error: c_int, _: *const c_char) {}

/// Does nothing where ALSA is not installed.
#[allow(unsafe_code)]
pub fn silence_messages() {
    // SAFETY: the names are C strings, both results are checked for null, and the function has this
    // signature in alsa/error.h. The library is never closed, so it keeps the handler.
    unsafe {
        let library = libc::dlopen(c"libasound.so.2".as_ptr(), libc::RTLD_NOW);
        if library.is_null() {
            return;
        }
        let symbol = libc::dlsym(library, c"snd_lib_error_set_handler".as_ptr());
        if !symbol.is_null() {
            let set_handler = std::mem::transmute::<*mut c_void, unsafe extern "C" fn(Handler) -> c_int>(symbol);
            set_handler(discard);
        }
    }
}
