//! Holds back SIGTERM, SIGINT and SIGHUP until the game has saved.

#![allow(unsafe_code)]

use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

/// After this long SIGALRM ends a game that gets no frame in which to save, as in a hidden Wayland window.
const GRACE_SECONDS: u32 = 5;

static CAUGHT: AtomicI32 = AtomicI32::new(0);

extern "C" fn note(signal: c_int) {
    if CAUGHT.swap(signal, Relaxed) == 0 {
        // SAFETY: `alarm` may be called from a signal handler.
        unsafe { libc::alarm(GRACE_SECONDS) };
    }
}

pub fn catch() {
    for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
        // SAFETY: the handler has the right signature, and does only what a handler may.
        unsafe {
            // A signal that was ignored, as under `nohup`, stays so.
            if libc::signal(signal, note as *const () as libc::sighandler_t) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

pub fn is_caught() -> bool {
    CAUGHT.load(Relaxed) != 0
}

/// Lets the signal have its effect, so that a shell sees why the game ended.
pub fn end_if_caught() {
    if is_caught() {
        let signal = CAUGHT.load(Relaxed);
        // SAFETY: neither call touches memory.
        unsafe {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
}
