//! The browser implementation. Each function is documented on its namesake in `native`.

mod local_storage;
mod page;
mod replays;

use std::cell::RefCell;

pub use local_storage::storage;
use macroquad::conf::Conf;
use macroquad::input::KeyCode;
use page::Channel;
pub use page::on_leaving;
pub use replays::*;

use super::merge_pads::merge_pads;
use super::resting_axis::RestingAxis;
use super::{Desktop, FontFile, Invocation, StorageRisk};
use crate::game::input::{LetterKeys, PadState};
use crate::game::locale::Language;

pub const CAN_QUIT: bool = false;

pub fn invocation() -> Invocation {
    Invocation::Query(serde_json::from_slice(&page::query()).unwrap_or_default())
}

pub fn preferred_languages() -> Vec<String> {
    String::from_utf8_lossy(&page::languages()).split(' ').map(str::to_owned).collect()
}

pub fn page_address() -> Option<String> {
    String::from_utf8(page::address()).ok()
}

/// `start.js` passes it to the browser, which may take a while to allow or refuse it.
pub fn copy(text: &str) -> Option<bool> {
    macroquad::miniquad::window::clipboard_set(text);
    copy_outcome()
}

pub fn copy_outcome() -> Option<bool> {
    (!page::tidepool_is_copying()).then(|| page::tidepool_has_copied())
}

/// Returns at once: the browser drives the frames, and the page tells of a missing WebGL.
pub fn open_window(conf: impl Into<Conf>, game: impl Future<Output = ()> + 'static) -> Result<(), String> {
    macroquad::Window::from_config(conf, async {
        // In place of miniquad's hook, which leaves out the message.
        std::panic::set_hook(Box::new(|panic| page::send(Channel::Panic, &panic.to_string())));
        game.await;
    });
    Ok(())
}

pub fn desktop() -> Option<Desktop> {
    None
}

pub fn set_fullscreen(fullscreen: bool) {
    page::tidepool_set_fullscreen(fullscreen);
}

pub fn is_fullscreen() -> Option<bool> {
    let state = page::tidepool_fullscreen_state();
    (state >= 0).then_some(state == 1)
}

pub fn is_asked_to_quit() -> bool {
    false
}

pub fn has_lost_focus() -> bool {
    true
}

/// `controls.js` does it.
pub fn capture_mouse(_: bool) {}

pub fn sends_letter_before_key() -> bool {
    false
}

pub fn letter_keys() -> Option<LetterKeys> {
    None
}

/// miniquad has no code for backquote on the web, so `controls.js` sends it as F24.
pub fn translate_key(code: KeyCode) -> KeyCode {
    if code == KeyCode::F24 { KeyCode::GraveAccent } else { code }
}

pub fn now() -> f64 {
    page::tidepool_now()
}

pub(super) fn entropy() -> u64 {
    (page::tidepool_random() * (1u64 << f64::MANTISSA_DIGITS) as f64) as u64
}

/// A page can't sleep, so it skips the frames that fall in this time.
pub fn idle_for(seconds: f64) {
    page::tidepool_idle_for(seconds);
}

pub fn set_playing(playing: bool) {
    page::tidepool_set_playing(playing);
}

pub fn set_page_language(language: Language) {
    page::send(Channel::Language, language.code());
}

pub fn forget_link_language() {
    page::tidepool_forget_link_language();
}

pub fn take_storage_risk() -> Option<StorageRisk> {
    match page::tidepool_take_storage_risk() {
        1 => Some(StorageRisk::WhenClosed),
        2 => Some(StorageRisk::AfterAWeekAway),
        _ => None,
    }
}

pub fn font_file(language: Language) -> FontFile {
    thread_local! {
        static DOWNLOADED: RefCell<[Option<FontFile>; Language::ALL.len()]> = const { RefCell::new([None; _]) };
    }
    DOWNLOADED.with_borrow_mut(|downloaded| {
        let file = downloaded[language.index()].unwrap_or_else(|| page::font(language.code()));
        downloaded[language.index()] = matches!(file, FontFile::Ready(_)).then_some(file);
        file
    })
}

pub fn prefers_reduced_motion() -> bool {
    page::tidepool_prefers_reduced_motion()
}

pub fn has_touch_screen() -> bool {
    page::tidepool_has_touch_screen()
}

/// A page's files are strings in localStorage, which always arrive as valid UTF-8.
pub fn decode_text(bytes: &[u8]) -> (String, bool) {
    (String::from_utf8_lossy(bytes).into_owned(), false)
}

pub fn print(text: &str) -> std::io::Result<()> {
    page::send(Channel::Result, text.trim_end());
    Ok(())
}

pub fn report(message: &str) {
    page::send(Channel::Log, message);
}

pub fn report_failure(message: &str) {
    page::send(Channel::Failure, message);
}

pub fn pixel_density() -> f32 {
    page::tidepool_pixel_density()
}

pub fn limit_pixel_density(limit: f32) {
    page::tidepool_limit_pixel_density(limit);
}

pub fn probe_requested() -> bool {
    page::tidepool_is_probed()
}

pub fn report_status(json: &str) {
    page::send(Channel::Status, json);
}

pub struct Pads {
    /// Each pad's `Gamepad.index`, and its stick.
    pads: Vec<(u32, [RestingAxis; 2])>,
}

impl Pads {
    pub fn open() -> Self {
        Self { pads: Vec::new() }
    }

    pub fn poll(&mut self) -> Option<PadState> {
        let before = std::mem::take(&mut self.pads);
        let known_or_new = |index| before.iter().find(|pad| pad.0 == index).copied().unwrap_or((index, <_>::default()));
        self.pads.extend((0..page::tidepool_poll_pads()).map(|pad| known_or_new(page::tidepool_pad_index(pad))));
        if self.pads.len() < before.len() {
            return None;
        }
        merge_pads((0..).zip(&mut self.pads).map(|(pad, (_, stick))| PadState {
            stick: [0, 1].map(|axis| stick[axis as usize].read(page::tidepool_pad_axis(pad, axis), now())),
            held: page::tidepool_pad_buttons(pad),
        }))
    }
}
