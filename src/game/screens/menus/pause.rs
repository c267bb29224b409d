//! The pause menu.

use super::help::Help;
use super::options::{Options, cycle_overlay};
use crate::game::content::Start;
use crate::game::input::{Action, Intent};
use crate::game::locale::{names, tr};
use crate::game::run::RunOptions;
use crate::game::sim::{Difficulty, Sim};
use crate::game::ui::menu::{self, Change, Menu, Page, PageKind, Row};
use crate::game::ui::{Command, Context, RunChoice, prompts};

pub struct Pause {
    start: Start,
    /// Where the run is.
    reached: Start,
    difficulty: Difficulty,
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
        let reached = if let Start::Story(_) = options.start { Start::Story(sim.water().place) } else { options.start };
        Self { start: options.start, reached, difficulty: options.difficulty }
    }

    fn subtitle(&self) -> String {
        match self.reached {
            Start::Aquarium => names::start(self.reached).into(),
            reached => format!("{} · {}", names::start(reached), names::difficulty(self.difficulty)),
        }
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
            Some(Row::button(Id::Resume, "resume").help(tr("resume.help"))),
            self.is_practice()
                .then(|| choice_row(RunChoice::Rewind, "rewind-3-seconds").help(tr("rewind-3-seconds.help"))),
            Some(choice_row(RunChoice::Restart, "restart").help(tr("restart-help"))),
            Some(
                Row::button(Id::Overlay, "overlay")
                    .label(tr!("overlay-mode", mode = cx.overlay.mode().label()))
                    .help(tr("overlay-mode.help")),
            ),
            Some(Row::button(Id::Options, "options").help(tr("options.help"))),
            Some(Row::button(Id::Help, "how-to-play").help(tr("how-to-play.help"))),
            (self.start != Start::Aquarium).then(|| choice_row(RunChoice::Results, "end-run").help(tr("end-run.help"))),
            Some(choice_row(RunChoice::Leave, "leave").help(tr("leave.help"))),
        ];
        Page::new(tr("paused"), rows.into_iter().flatten().collect()).subtitle(self.subtitle()).kind(PageKind::Dialog)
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
        prompts::hints(cx, &[(Action::Pause, tr("resume")), (Action::Restart, tr("restart"))])
    }
}
