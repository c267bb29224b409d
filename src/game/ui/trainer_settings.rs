//! What the trainer's menus set and a practice run reads.

use crate::game::content::Start;
use crate::game::sim::Place;

/// The trainer's settings.
pub struct TrainerSettings {
    pub start: Start,
    /// `None` is the level that a run usually has by then.
    pub shot_level: Option<u8>,
    pub invincible: bool,
    /// In percent. `None` is the game's own speed, from the options.
    pub speed: Option<u8>,
}

impl Default for TrainerSettings {
    fn default() -> Self {
        Self { start: Start::Stage(Place::Shallows), shot_level: None, invincible: false, speed: None }
    }
}
