//! The desktop implementation of the platform's functions.

#[cfg(target_os = "linux")]
mod evdev_controls;
mod files;
#[cfg_attr(target_os = "linux", path = "pads_evdev.rs")]
#[cfg_attr(any(target_os = "windows", target_os = "macos"), path = "pads_gilrs.rs")]
mod pads;
mod replays;
#[cfg(unix)]
mod signals;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(target_os = "windows", path = "windows.rs")]
mod system;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub use files::storage;
use macroquad::input::KeyCode;
pub use pads::Pads;
pub use replays::*;
pub use system::{
    capture_mouse, desktop, has_lost_focus, letter_keys, preferred_languages, sends_letter_before_key, set_fullscreen,
};
pub use window::{is_asked_to_quit, is_fullscreen, on_leaving, open_window};

use super::{FontFile, Invocation, StorageRisk};
use crate::game::locale::Language;

/// Whether a menu should offer to quit.
pub const CAN_QUIT: bool = true;

pub fn invocation() -> Invocation {
    Invocation::Arguments(std::env::args_os().collect())
}

/// The web page's address, without its query.
pub fn page_address() -> Option<String> {
    None
}

/// The key that was really pressed, when miniquad reports `code`.
pub fn translate_key(code: KeyCode) -> KeyCode {
    code
}

/// Seconds since some fixed moment. It never goes back.
pub fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub(super) fn entropy() -> u64 {
    // The standard library keys each hasher from the system's random source.
    RandomState::new().hash_one(0)
}

/// Uses no CPU for about this long before the next frame.
pub fn idle_for(seconds: f64) {
    std::thread::sleep(Duration::try_from_secs_f64(seconds).unwrap_or_default());
}

/// Says on each frame whether a run is being steered. The screen is then kept awake, since a pad's input doesn't do
/// that, and a browser holds back its own shortcuts.
pub fn set_playing(playing: bool) {
    const PERIOD_SECONDS: f64 = 1.0;
    thread_local! {
        static DUE: Cell<f64> = const { Cell::new(0.0) };
    }
    if playing && now() >= DUE.get() {
        DUE.set(now() + PERIOD_SECONDS);
        system::reset_idle_timer();
    }
}

/// Gives a page's own messages the language that the game shows.
pub fn set_page_language(_: Language) {}

/// Takes `language` out of a page's address, so that a reload doesn't undo the player's choice.
pub fn forget_link_language() {}

/// Why saves may not last, the first time that this is asked on a device.
pub fn take_storage_risk() -> Option<StorageRisk> {
    None
}

/// Copies `text`, and returns whether that worked, or `None` until [`copy_outcome`] knows. It needs an open window.
pub fn copy(text: &str) -> Option<bool> {
    Some(crate::overlay::system::copy(text))
}

/// Whether a copy that was still under way has worked. A desktop knows at once, so it never has one.
pub fn copy_outcome() -> Option<bool> {
    None
}

pub fn prefers_reduced_motion() -> bool {
    false
}

pub fn has_touch_screen() -> bool {
    false
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and says whether any bytes had to be replaced with U+FFFD.
pub fn decode_text(bytes: &[u8]) -> (String, bool) {
    let (text, _, lossy) = encoding_rs::UTF_8.decode(bytes);
    (text.into_owned(), lossy)
}

/// Writes a command's result.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Logs a line to standard error.
pub fn report(message: &str) {
    // With standard error closed, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{message}");
}

/// Reports a fatal error.
pub fn report_failure(message: &str) {
    report(message);
    #[cfg(windows)]
    system::show_if_console_is_gone(message);
}

/// The pixels that are drawn for each logical one.
pub fn pixel_density() -> f32 {
    macroquad::miniquad::window::dpi_scale()
}

/// From the next frame, draws no more pixels than this for each logical one. Only a browser can stretch them for free.
pub fn limit_pixel_density(_limit: f32) {}

/// Whether an end-to-end test has asked to be told what is on screen.
pub fn probe_requested() -> bool {
    std::env::var_os("TIDEPOOL_PROBE").is_some()
}

/// Hands one line of JSON to the test that asked for it.
pub fn report_status(json: &str) {
    // A test that has stopped listening is no reason to stop the game.
    let _ = writeln!(io::stdout(), "{json}");
}

/// The font for those of a language's characters that Inter lacks. A page starts to download it.
pub fn font_file(language: Language) -> FontFile {
    static EMBEDDED: &[(&str, &[u8])] = include!("../../../../assets/fonts/embedded.rs");
    EMBEDDED.iter().find(|(code, _)| *code == language.code()).map_or(FontFile::NotNeeded, |it| FontFile::Ready(it.1))
}
