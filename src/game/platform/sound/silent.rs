//! No sound output, for the targets that maudio doesn't build for.

use crate::game::audio::Command;
use crate::game::platform::report;

pub const IS_BUILT: bool = false;

pub struct Speaker(());

impl Speaker {
    pub fn open() -> Self {
        report("playing without sound: the sound library doesn't build for this system");
        Self(())
    }

    pub fn send(&self, _: Command) {}
}
