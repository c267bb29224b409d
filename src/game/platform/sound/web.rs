//! Sound through `assets/web/sound.js`. The page's audio worklet holds a second instance of this
//! program, which never runs `main`: it only calls the `tidepool_mixer_` functions below.

// This file is the boundary with JavaScript: imports, and exports under fixed names.
#![allow(unsafe_code)]

use crate::game::audio::Command;
use crate::game::audio::score::Score;
use crate::game::audio::synth::{Mixer, SAMPLE_RATE};
use crate::game::platform::report;

pub const IS_BUILT: bool = true;

/// The frames that a worklet renders at a time.
const QUANTUM: usize = 128;

// SAFETY: sound.js defines both, and they take only numbers.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn tidepool_sound_open(sample_rate: u32);
    safe fn tidepool_sound_send(kind: f32, a: f32, b: f32, c: f32, d: f32);
}

pub struct Speaker(());

impl Speaker {
    pub fn open() -> Self {
        // The worklet has no way to print, so a bad score is reported from here.
        match Score::embedded() {
            Ok(_) => tidepool_sound_open(SAMPLE_RATE),
            Err(error) => report(&format!("playing without sound: {error}")),
        }
        Self(())
    }

    pub fn send(&self, command: Command) {
        let [kind, a, b, c, d] = command.to_numbers();
        tidepool_sound_send(kind, a, b, c, d);
    }
}

/// JavaScript keeps a pointer to this for ever, and passes it to one function at a time.
struct Worklet {
    mixer: Mixer,
    samples: [f32; 2 * QUANTUM],
}

#[unsafe(no_mangle)]
extern "C" fn tidepool_mixer_new() -> Option<Box<Worklet>> {
    Some(Box::new(Worklet { mixer: Mixer::new(Score::embedded().ok()?), samples: [0.0; 2 * QUANTUM] }))
}

#[unsafe(no_mangle)]
extern "C" fn tidepool_mixer_apply(worklet: &mut Worklet, kind: f32, a: f32, b: f32, c: f32, d: f32) {
    if let Some(command) = Command::from_numbers([kind, a, b, c, d]) {
        worklet.mixer.apply(command);
    }
}

/// Renders the next quantum, and returns the address of its interleaved stereo samples.
#[unsafe(no_mangle)]
extern "C" fn tidepool_mixer_render(worklet: &mut Worklet) -> *const f32 {
    worklet.mixer.render(&mut worklet.samples);
    worklet.samples.as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn tidepool_mixer_is_idle(worklet: &Worklet) -> bool {
    worklet.mixer.is_idle()
}
