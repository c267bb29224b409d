//! The functions of `plugin.js`, `fullscreen.js` and `gamepads.js` in `assets/web/`, behind safe calls.

// The boundary with JavaScript. Those marked `safe` take and return only numbers.
#![allow(unsafe_code)]

use crate::game::locale::tr;

use std::cell::OnceCell;

use crate::game::platform::FontFile;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    pub safe fn tidepool_now() -> f64;
    pub safe fn tidepool_random() -> f64;
    pub safe fn tidepool_pixel_density() -> f32;
    pub safe fn tidepool_limit_pixel_density(limit: f32);
    pub safe fn tidepool_idle_for(seconds: f64);
    pub safe fn tidepool_set_playing(playing: bool);
    pub safe fn tidepool_forget_link_language();
    pub safe fn tidepool_forget_link();
    pub safe fn tidepool_ask_for_file();
    pub safe fn tidepool_ask_for_paste();
    pub safe fn tidepool_take_storage_risk() -> u32;
    pub safe fn tidepool_prefers_reduced_motion() -> bool;
    pub safe fn tidepool_has_touch_screen() -> bool;
    pub safe fn tidepool_is_probed() -> bool;
    /// 1 or 0, or -1 while the browser has yet to decide.
    pub safe fn tidepool_fullscreen_state() -> i32;
    pub safe fn tidepool_set_fullscreen(fullscreen: bool);
    pub safe fn tidepool_is_copying() -> bool;
    pub safe fn tidepool_has_copied() -> bool;
    /// Reads the pads and returns how many there are.
    pub safe fn tidepool_poll_pads() -> u32;
    pub safe fn tidepool_pad_index(pad: u32) -> u32;
    pub safe fn tidepool_pad_axis(pad: u32, axis: u32) -> f32;
    pub safe fn tidepool_pad_buttons(pad: u32) -> u32;

    // These return a reply's length in bytes, which `tidepool_take_reply` then copies,
    // or one of the negative codes below.
    safe fn tidepool_address() -> i32;
    safe fn tidepool_query() -> i32;
    safe fn tidepool_languages() -> i32;
    fn tidepool_font(language: *const u8, length: usize) -> i32;
    fn tidepool_load(name: *const u8, name_length: usize) -> i32;
    fn tidepool_save(name: *const u8, name_length: usize, text: *const u8, length: usize) -> i32;
    safe fn tidepool_list_replays() -> i32;
    safe fn tidepool_take_incoming() -> i32;
    fn tidepool_load_replay(name: *const u8, name_length: usize) -> i32;
    fn tidepool_save_replay(name: *const u8, name_length: usize, bytes: *const u8, length: usize) -> i32;
    fn tidepool_download(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    fn tidepool_take_reply(into: *mut u8, length: usize);
    fn tidepool_send(channel: u32, text: *const u8, length: usize);
}

const ABSENT: i32 = -1;
const FULL: i32 = -3;
const LOADING: i32 = -4;
const NO_CLIPBOARD: i32 = -5;

thread_local! {
    static SAVE: OnceCell<Box<dyn Fn() -> bool>> = const { OnceCell::new() };
}

pub fn on_leaving(save: impl Fn() -> bool + 'static) {
    SAVE.with(|slot| _ = slot.set(Box::new(save)));
}

/// `start.js` calls this when no more frames may come. Before the first there is nothing to save.
#[unsafe(no_mangle)]
extern "C" fn tidepool_leave() -> bool {
    SAVE.with(|slot| slot.get().is_none_or(|save| save()))
}

/// Where a text goes. The plugin lists them in this order.
pub enum Channel {
    Result,
    Log,
    Failure,
    Status,
    Panic,
    Language,
}

pub fn send(channel: Channel, text: &str) {
    // SAFETY: the plugin reads these bytes and no others, before it returns.
    unsafe { tidepool_send(channel as u32, text.as_ptr(), text.len()) }
}

/// The page's address, without its query.
pub fn address() -> Vec<u8> {
    reply(tidepool_address()).ok().flatten().unwrap_or_default()
}

/// The browser's language tags, with spaces between.
pub fn languages() -> Vec<u8> {
    reply(tidepool_languages()).ok().flatten().unwrap_or_default()
}

/// The query, as a JSON list of names and values.
pub fn query() -> Vec<u8> {
    reply(tidepool_query()).ok().flatten().unwrap_or_default()
}

/// The bytes are leaked, so keep them.
pub fn font(language: &str) -> FontFile {
    // SAFETY: as for `send`.
    match unsafe { tidepool_font(language.as_ptr(), language.len()) } {
        LOADING => FontFile::Loading,
        code => match reply(code) {
            Ok(Some(bytes)) => FontFile::Ready(bytes.leak()),
            Ok(None) => FontFile::NotNeeded,
            Err(_) => FontFile::Failed,
        },
    }
}

pub fn load(name: &str) -> std::io::Result<Option<Vec<u8>>> {
    // SAFETY: as for `send`.
    reply(unsafe { tidepool_load(name.as_ptr(), name.len()) })
}

/// Stores `text` under `name`, or with `None` removes what is there.
pub fn save(name: &str, text: Option<&[u8]>) -> std::io::Result<()> {
    let (start, length) = text.map_or((std::ptr::null(), 0), |text| (text.as_ptr(), text.len()));
    // SAFETY: as for `send`; the plugin reads nothing through a null pointer.
    reply(unsafe { tidepool_save(name.as_ptr(), name.len(), start, length) }).map(drop)
}

/// A line for each kept replay: its size, a space and its name.
pub fn list_replays() -> Vec<u8> {
    reply(tidepool_list_replays()).ok().flatten().unwrap_or_default()
}

pub fn load_replay(name: &str) -> std::io::Result<Option<Vec<u8>>> {
    // SAFETY: as for `send`.
    reply(unsafe { tidepool_load_replay(name.as_ptr(), name.len()) })
}

/// Stores `bytes` under `name`, or with `None` removes what is there.
pub fn save_replay(name: &str, bytes: Option<&[u8]>) -> std::io::Result<()> {
    let (start, length) = bytes.map_or((std::ptr::null(), 0), |bytes| (bytes.as_ptr(), bytes.len()));
    // SAFETY: as for `save`.
    reply(unsafe { tidepool_save_replay(name.as_ptr(), name.len(), start, length) }).map(drop)
}

pub fn download(name: &str, bytes: &[u8]) {
    // SAFETY: as for `send`.
    unsafe { tidepool_download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) }
}

pub fn take_incoming() -> std::io::Result<Option<Vec<u8>>> {
    reply(tidepool_take_incoming())
}

fn reply(code: i32) -> std::io::Result<Option<Vec<u8>>> {
    match code {
        0.. => {
            let mut bytes = vec![0; code as usize];
            // SAFETY: the plugin writes at most `length` bytes, which the vector has.
            unsafe { tidepool_take_reply(bytes.as_mut_ptr(), bytes.len()) };
            Ok(Some(bytes))
        }
        ABSENT => Ok(None),
        NO_CLIPBOARD => Err(std::io::Error::other(tr("paste.refused"))),
        FULL => Err(std::io::Error::other(tr("storage-full"))),
        _ => Err(std::io::Error::other(tr("storage-blocked"))),
    }
}
