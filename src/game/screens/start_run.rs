//! Chooses the screen that plays a run.

use super::aquarium::Aquarium;
use super::play::Play;
use crate::game::content::Start;
use crate::game::run::RunOptions;
use crate::game::ui::{Context, Screen};

/// Starts a run, and returns its screen.
pub fn start_run(options: RunOptions, cx: &mut Context) -> Box<dyn Screen> {
    if options.start == Start::Aquarium {
        Box::new(Aquarium::open(options, cx))
    } else {
        Box::new(Play::new(options, cx))
    }
}
