//! The stack of screens that the game starts with.

use super::context::Context;
use super::launch::{Launch, Opening, SCREEN_NAMES};
use super::menu;
use super::pages::{controls::Controls, credits::Credits, difficulty::DifficultyChoice, help::Help};
use super::pages::{options::Options, scores::Scores, title::Title};
use super::play::{self, Play};
use super::screen::Screen;
use super::trainer::{Drills, Setup};
use crate::game::store::Mode;

pub fn stack(launch: &Launch, cx: &mut Context) -> Result<Vec<Box<dyn Screen>>, String> {
    let mut stack = vec![menu::open(Title::new(cx), cx)];
    match &launch.opening {
        Opening::Title => {}
        Opening::Run => {
            stack.push(play::begin(launch.run.clone(), cx));
            // The aquarium turns the overlay on, but the command line has the last word.
            cx.inspector.set_mode(launch.overlay);
        }
        Opening::Screen(name) => stack.extend(named(name, launch, cx)?),
    }
    Ok(stack)
}

fn named(name: &str, launch: &Launch, cx: &mut Context) -> Result<Vec<Box<dyn Screen>>, String> {
    Ok(vec![match name {
        "title" => return Ok(Vec::new()),
        "difficulty" => menu::open(DifficultyChoice(Mode::Story), cx),
        "help" => menu::open(Help::default(), cx),
        "options" => menu::open(Options, cx),
        "controls" => menu::open(Controls::new(cx), cx),
        "scores" => menu::open(Scores::new(cx), cx),
        "credits" => menu::open(Credits, cx),
        "trainer" => menu::open(Drills, cx),
        "practice" => menu::open(Setup, cx),
        _ => {
            let unknown = || format!("there is no screen {name:?}; try one of {}", SCREEN_NAMES.join(", "));
            return Play::staged(name, launch.run.clone(), cx).ok_or_else(unknown);
        }
    }])
}
