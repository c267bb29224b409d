//! Sound output: a `Speaker` runs the mixer on the platform's sound thread, and carries commands to it.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use native::Speaker;
#[cfg(target_arch = "wasm32")]
use web::Speaker;

use crate::game::audio::Audio;

/// Sound through the default device. It returns at once, and is silent while there is none.
pub fn open() -> Audio {
    let speaker = Speaker::open();
    Audio::new(move |command| speaker.send(command))
}
