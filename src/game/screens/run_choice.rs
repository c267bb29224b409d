//! How a menu tells the run beneath it what the player chose.

use std::cell::Cell;
use std::rc::Rc;

use crate::game::content::Start;
use crate::game::ui::Command;

/// What the player chose to do with a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunChoice {
    Restart,
    Rewind,
    Continue,
    /// Go back to what was offered after the last life.
    GameOver,
    /// End the run here, if it is still going, and show its results.
    Results,
    /// Show how each attack went.
    Attacks,
    /// Practise this stage or attack, and then come back.
    Practise(Start),
    WatchReplay,
    /// Race the run that has just ended.
    Race,
    Share,
    /// Go back to the screen that began the run.
    Leave,
}

/// A run keeps one, and gives a clone to each screen that it opens.
#[derive(Clone, Default)]
pub struct Reply(Rc<Cell<Option<RunChoice>>>);

impl Reply {
    /// Returns the command that closes the screen, upon which the run acts on `choice`.
    pub fn send(&self, choice: RunChoice) -> Command {
        self.0.set(Some(choice));
        Command::Pop
    }

    pub fn take(&self) -> Option<RunChoice> {
        self.0.take()
    }
}
