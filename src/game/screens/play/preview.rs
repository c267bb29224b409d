//! The screens that follow a run, opened directly for screenshots and tests.

use super::attempt::Attempt;
use super::screen::Play;
use crate::game::content::Start;
use crate::game::run::RunOptions;
use crate::game::ui::{Context, Screen};

/// How far the run is played.
const TICKS: u64 = 1500;
/// Results are about a whole run, so a bot plays to the end, or for this long.
const MAX_BOT_TICKS: u64 = 72_000;

/// The screens that can only open over a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunScreen {
    Pause,
    GameOver,
    Results,
    Attacks,
    Share,
    Ending,
    Escape,
    Replay,
}

impl Play {
    /// A run that is already under way, and `screen` over it.
    pub fn preview(screen: RunScreen, mut options: RunOptions, cx: &mut Context) -> Vec<Box<dyn Screen>> {
        let to_the_end = options.bot.is_some()
            && matches!(screen, RunScreen::GameOver | RunScreen::Results | RunScreen::Attacks | RunScreen::Share);
        match screen {
            RunScreen::Share => options.start = Start::Riptide,
            // With nobody playing, a story would not get as far as an attack.
            RunScreen::Attacks if !to_the_end => options.start = Start::attacks().next().unwrap_or_default(),
            _ => {}
        }
        let mut attempt = Attempt::new(options.clone());
        attempt.skip_to(if to_the_end { MAX_BOT_TICKS } else { TICKS });
        let mut play = Self::with_attempt(attempt, options.clone(), cx);
        let above = match screen {
            RunScreen::Pause => play.pause(cx),
            RunScreen::GameOver => play.game_over(cx),
            RunScreen::Results => play.results(None, cx),
            RunScreen::Attacks => play.attacks(None, cx),
            RunScreen::Share => play.share(cx),
            RunScreen::Ending | RunScreen::Escape => play.ending(screen == RunScreen::Escape),
            RunScreen::Replay => play.replay(cx),
        };
        vec![Box::new(play), above]
    }
}
