//! What is particular to Linux. `macos.rs` and `windows.rs` have the same functions.

use std::ffi::{c_char, c_int, c_ulong, c_void};

use macroquad::miniquad::conf::{Conf, LinuxBackend, WaylandDecorations};
use macroquad::miniquad::native::module::Module;

use super::x11;
use crate::game::input::LetterKeys;
use crate::game::platform::Desktop;

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// The last step before the window opens.
pub fn prepare(conf: &mut Conf) -> Result<(), &'static str> {
    conf.platform.linux_wm_class = x11::WINDOW_CLASS;
    // miniquad uses libdecor before it is ready, and panics.
    conf.platform.wayland_decorations = WaylandDecorations::ServerOnly;
    conf.platform.linux_backend = match (is_set("DISPLAY"), is_set("WAYLAND_DISPLAY")) {
        (true, _) => LinuxBackend::X11Only,
        (false, true) => LinuxBackend::WaylandOnly,
        (false, false) => return Err("no display: neither DISPLAY nor WAYLAND_DISPLAY is set"),
    };
    Ok(())
}

/// The first step once it is open.
pub fn finish_opening() {}

/// `None` where the system sizes windows in logical pixels, as Wayland does.
pub fn desktop() -> Option<Desktop> {
    x11::desktop()
}

pub fn set_fullscreen(fullscreen: bool) {
    // On X11 miniquad hides the window and shows it again, which loses its place. A new window has none to lose.
    if x11::set_fullscreen(fullscreen).is_none() {
        macroquad::window::set_fullscreen(fullscreen);
    }
}

/// Puts off the screen saver, as a key press would.
pub fn reset_idle_timer() {
    x11::reset_screen_saver();
}

/// Language tags, the most preferred first.
pub fn preferred_languages() -> Vec<String> {
    let value = |variable| std::env::var(variable).ok().filter(|value| !value.is_empty());
    // In POSIX the first that is set is the locale. GNU's list comes before it, unless the locale asks for plain English.
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(value);
    let list = value("LANGUAGE").filter(|_| !matches!(locale.as_deref(), Some("C" | "POSIX")));
    list.iter().flat_map(|list| list.split(':')).map(str::to_owned).chain(locale).collect()
}

/// Whether a key's letter is reported before its press. X11 alone does that.
pub fn sends_letter_before_key() -> bool {
    is_set("DISPLAY")
}

/// Whether focus has really gone, when miniquad says that it has.
pub fn has_lost_focus() -> bool {
    true
}

/// Keeps the mouse's events coming from outside the window, where that has to be asked for.
pub fn capture_mouse(_: bool) {}

/// The first layout's letters, where keys are known by their letters. Without XWayland, Wayland's can't be had.
#[allow(unsafe_code)]
pub fn letter_keys() -> Option<LetterKeys> {
    /// The key codes of Q, A and Z on a US keyboard. Each row's codes count up from there.
    const ROW_STARTS: [u8; 3] = [24, 38, 52];
    /// A server that numbers its keys in another way has Escape elsewhere.
    const ESCAPE: (u8, c_ulong) = (9, 0xff1b);
    type OpenDisplay = unsafe extern "C" fn(*const c_char) -> *mut c_void;
    type KeycodeToKeysym = unsafe extern "C" fn(*mut c_void, u8, c_int, c_int) -> c_ulong;

    let x11 = std::mem::ManuallyDrop::new(Module::load("libX11.so.6").ok()?);
    let open: OpenDisplay = x11.get_symbol("XOpenDisplay").ok()?;
    let to_keysym: KeycodeToKeysym = x11.get_symbol("XkbKeycodeToKeysym").ok()?;
    // SAFETY: the signatures are those of Xlib.h and XKBlib.h, and null stands for DISPLAY.
    // The connection is left open, since a server may reset when its only client goes.
    let display = Some(unsafe { open(std::ptr::null()) }).filter(|display| !display.is_null())?;
    // SAFETY: the display is open, and the library is never unloaded.
    let keysym = |code| unsafe { to_keysym(display, code, 0, 0) };
    // An ASCII character is its own keysym.
    let typed = |row: usize, column: usize| u8::try_from(keysym(ROW_STARTS[row] + column as u8)).ok().map(char::from);
    (keysym(ESCAPE.0) == ESCAPE.1).then(|| LetterKeys::new(typed))
}
