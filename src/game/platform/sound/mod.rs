//! Sound output.

use crate::game::audio::Command;

pub struct Speaker;

impl Speaker {
    pub fn open() -> Self {
        Self
    }

    pub fn send(&self, _command: Command) {}
}
