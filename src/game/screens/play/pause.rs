//! The pause menu.

use crate::game::content::Start;
use crate::game::input::{Action, Intent};
use crate::game::run::RunOptions;
use crate::game::screens::context::Context;
use crate::game::screens::menu::{self, Change, Form, Page, Row, Shape};
use crate::game::screens::pages::{help::Help, options, options::Options};
use crate::game::screens::screen::{Choice, Command};
use crate::game::screens::{prompts, wording};
use crate::game::sim::Sim;

pub struct Pause {
    start: Start,
    subtitle: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Resume,
    Answer(Choice),
    Overlay,
    Options,
    Help,
}

impl Pause {
    pub fn of(options: &RunOptions, sim: &Sim) -> Self {
        let subtitle = match options.start {
            Start::Aquarium => options.start.title().into(),
            Start::Story(_) => format!("{} · {}", sim.water().place.title(), wording::difficulty(options.difficulty)),
            start => format!("{} · {}", start.title(), wording::difficulty(options.difficulty)),
        };
        Self { start: options.start, subtitle }
    }

    fn is_practice(&self) -> bool {
        matches!(self.start, Start::Stage(_) | Start::Attack(_))
    }
}

impl Form for Pause {
    type Id = Id;
    const NAME: &'static str = "pause";

    fn page(&self, cx: &Context) -> Page<Id> {
        let answer = |choice, label| Row::button(Id::Answer(choice), label);
        let rows = [
            Some(Row::button(Id::Resume, "Resume").help("Back into the water.")),
            self.is_practice()
                .then(|| answer(Choice::Rewind, "Rewind 3 seconds").help("A rewound attempt is no clear.")),
            Some(answer(Choice::Restart, "Restart").help("Drops this run and starts again.")),
            Some(
                Row::button(Id::Overlay, format!("Overlay: {}", cx.inspector.mode().name()))
                    .help("Shows the game's pools and coroutines."),
            ),
            Some(Row::button(Id::Options, "Options").help("Sound, controls, comfort and speed.")),
            Some(Row::button(Id::Help, "How to play").help("Graze, snap, and chase the bubbles.")),
            (self.start != Start::Aquarium)
                .then(|| answer(Choice::Results, "End run").help("Stops here, and shows the results.")),
            Some(answer(Choice::Leave, "Leave").help("Drops this run and goes back to the menus.")),
        ];
        Page::new("Paused", rows.into_iter().flatten().collect()).subtitle(&self.subtitle).shape(Shape::Dialog)
    }

    fn change(&mut self, id: Id, change: Change, cx: &mut Context) -> Command {
        match id {
            Id::Resume => Command::Pop,
            Id::Answer(choice) => Command::Answer(choice),
            Id::Overlay => options::cycle_overlay(change, cx),
            Id::Options => menu::push(Options, cx),
            Id::Help => menu::push(Help::default(), cx),
        }
    }

    fn intercept(&mut self, intent: Intent, _: &mut Context) -> Option<Command> {
        match intent.action().filter(|_| intent.nav().is_none())? {
            Action::Pause => Some(Command::Pop),
            Action::Restart => Some(Command::Answer(Choice::Restart)),
            Action::Rewind if self.is_practice() => Some(Command::Answer(Choice::Rewind)),
            _ => None,
        }
    }

    fn hints(&self, cx: &Context) -> Vec<(&'static str, &'static str)> {
        prompts::hints(cx, &[(Action::Pause, "Resume"), (Action::Restart, "Restart")])
    }
}
