//! The pause menu.

use super::help::Help;
use super::options::{Options, cycle_overlay};
use crate::game::content::Start;
use crate::game::input::{Action, Intent};
use crate::game::run::RunOptions;
use crate::game::sim::Sim;
use crate::game::ui::menu::{self, Change, Menu, Page, PageKind, Row};
use crate::game::ui::{Command, Context, RunChoice, formatting, prompts};

pub struct Pause {
    start: Start,
    subtitle: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Resume,
    Return(RunChoice),
    Overlay,
    Options,
    Help,
}

impl Pause {
    pub fn new(options: &RunOptions, sim: &Sim) -> Self {
        let subtitle = match options.start {
            Start::Aquarium => options.start.title().into(),
            Start::Story(_) => {
                format!("{} · {}", sim.water().place.title(), formatting::difficulty(options.difficulty))
            }
            start => format!("{} · {}", start.title(), formatting::difficulty(options.difficulty)),
        };
        Self { start: options.start, subtitle }
    }

    fn is_practice(&self) -> bool {
        matches!(self.start, Start::Stage(_) | Start::Attack(_))
    }
}

impl Menu for Pause {
    type Id = Id;
    const NAME: &'static str = "pause";

    fn page(&self, cx: &Context) -> Page<Id> {
        let choice_row = |choice, label| Row::button(Id::Return(choice), label);
        let rows = [
            Some(Row::button(Id::Resume, "Resume").help("Back into the water.")),
            self.is_practice().then(|| {
                choice_row(RunChoice::Rewind, "Rewind 3 seconds").help("A rewound attempt earns no clear or medal.")
            }),
            Some(choice_row(RunChoice::Restart, "Restart").help("Starts again, and keeps what this run has earned.")),
            Some(
                Row::button(Id::Overlay, format!("Overlay: {}", cx.overlay.mode().name()))
                    .help("Shows the game's pools and coroutines."),
            ),
            Some(Row::button(Id::Options, "Options").help("Sound, controls, comfort and speed.")),
            Some(Row::button(Id::Help, "How to play").help("Graze, snap, and chase the bubbles.")),
            (self.start != Start::Aquarium)
                .then(|| choice_row(RunChoice::Results, "End run").help("Stops here, and shows the results.")),
            Some(choice_row(RunChoice::Leave, "Leave").help("Stops here, and keeps what this run has earned.")),
        ];
        Page::new("Paused", rows.into_iter().flatten().collect()).subtitle(&self.subtitle).kind(PageKind::Dialog)
    }

    fn change(&mut self, id: Id, change: Change, cx: &mut Context) -> Command {
        match id {
            Id::Resume => Command::Pop,
            Id::Return(choice) => Command::Return(choice),
            Id::Overlay => cycle_overlay(change, cx),
            Id::Options => menu::push(Options, cx),
            Id::Help => menu::push(Help::default(), cx),
        }
    }

    fn intercept(&mut self, intent: Intent, _: &mut Context) -> Option<Command> {
        match intent.action().filter(|_| intent.nav().is_none())? {
            Action::Pause => Some(Command::Pop),
            Action::Restart => Some(Command::Return(RunChoice::Restart)),
            Action::Rewind if self.is_practice() => Some(Command::Return(RunChoice::Rewind)),
            _ => None,
        }
    }

    fn hints(&self, cx: &Context) -> Vec<(&'static str, &'static str)> {
        prompts::hints(cx, &[(Action::Pause, "Resume"), (Action::Restart, "Restart")])
    }
}
