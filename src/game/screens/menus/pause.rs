//! The pause menu.

use super::help::Help;
use super::options::{Options, cycle_overlay, overlay_help};
use crate::game::content::Start;
use crate::game::input::{Action, Intent};
use crate::game::locale::{names, tr};
use crate::game::run::RunOptions;
use crate::game::screens::run_choice::{Reply, RunChoice};
use crate::game::sim::{Difficulty, Sim};
use crate::game::ui::menu::{self, Change, Menu, Page, PageKind, Row};
use crate::game::ui::{Command, Context, prompts};

pub struct Pause {
    start: Start,
    /// Where the run is.
    reached: Start,
    difficulty: Difficulty,
    reply: Reply,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Resume,
    Choose(RunChoice),
    Overlay,
    Options,
    Help,
}

impl Pause {
    pub fn new(options: &RunOptions, sim: &Sim, reply: Reply) -> Self {
        let reached = if let Start::Story(_) = options.start { Start::Story(sim.water().place) } else { options.start };
        Self { start: options.start, reached, difficulty: options.difficulty, reply }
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
        let choice_row = |choice, label| Row::button(Id::Choose(choice), label);
        let (restart_help, leave_help) = match self.start {
            Start::Aquarium => (tr("tank-restart-help"), tr("tank-leave-help")),
            _ => (tr("restart-help"), tr("leave.help")),
        };
        // Those that end the run are the furthest from Resume.
        let rows = [
            Some(Row::button(Id::Resume, "resume").help(tr("resume.help"))),
            self.is_practice()
                .then(|| choice_row(RunChoice::Rewind, "rewind-3-seconds").help(tr("rewind-3-seconds.help"))),
            Some(
                Row::button(Id::Overlay, "overlay")
                    .label(tr!("overlay-mode", mode = cx.overlay_choice().label()))
                    .help(overlay_help(tr("overlay-mode.help"), cx)),
            ),
            Some(Row::button(Id::Options, "options").help(tr("options.help"))),
            Some(Row::button(Id::Help, "how-to-play").help(tr("how-to-play.help"))),
            (self.start != Start::Aquarium).then(|| choice_row(RunChoice::Results, "end-run").help(tr("end-run.help"))),
            Some(choice_row(RunChoice::Restart, "restart").help(restart_help)),
            Some(choice_row(RunChoice::Leave, "leave").help(leave_help)),
        ];
        Page::new(tr("paused"), rows.into_iter().flatten().collect()).subtitle(self.subtitle()).kind(PageKind::Dialog)
    }

    fn change(&mut self, id: Id, change: Change, cx: &mut Context) -> Command {
        match id {
            Id::Resume => Command::Pop,
            Id::Choose(choice) => self.reply.send(choice),
            Id::Overlay => cycle_overlay(change, cx),
            Id::Options => menu::push(Options, cx),
            Id::Help => menu::push(Help::default(), cx),
        }
    }

    fn intercept(&mut self, intent: Intent, _: &mut Context) -> Option<Command> {
        match intent.action().filter(|_| intent.nav().is_none())? {
            Action::Pause => Some(Command::Pop),
            Action::Restart => Some(self.reply.send(RunChoice::Restart)),
            Action::Rewind if self.is_practice() => Some(self.reply.send(RunChoice::Rewind)),
            _ => None,
        }
    }

    fn hints(&self, cx: &Context) -> Vec<(&'static str, &'static str)> {
        prompts::hints(cx, &[(Action::Pause, tr("resume")), (Action::Restart, tr("restart"))])
    }
}
