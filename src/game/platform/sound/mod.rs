//! Sound output: a `Speaker` runs the mixer on the platform's sound thread, and carries commands to it.

use crate::game::audio::Audio;

cfg_select! {
    target_arch = "wasm32" => {
        mod web;
        use web as output;
    }
    // The targets that maudio builds for. Cargo.toml has the same list.
    any(
        target_os = "macos",
        all(windows, target_env = "msvc", any(target_arch = "x86_64", target_arch = "aarch64")),
        all(target_os = "linux", target_env = "gnu", any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "x86")),
    ) => {
        #[cfg(target_os = "linux")]
        mod alsa;
        mod native;
        use native as output;
    }
    _ => {
        mod silent;
        use silent as output;
    }
}

/// Whether this build can make any sound.
pub const IS_BUILT: bool = output::IS_BUILT;

/// Sound through the default device. It returns at once, and is silent while there is none.
pub fn open() -> Audio {
    let speaker = output::Speaker::open();
    Audio::new(move |command| speaker.send(command))
}
