//! The offer to go on after the last life.

use glam::vec2;

use super::verdict::{Verdict, draw_verdict};
use crate::game::input::{Action, Intent};
use crate::game::sim::{Place, Sim};
use crate::game::ui::menu::{BODY_WIDTH, Change, Menu, Page, PageKind, Row};
use crate::game::ui::{Command, Context, RunChoice, formatting, prompts};
use crate::game::view::{Canvas, Style, palette};

pub struct GameOver {
    place: Place,
    score: u64,
    verdict: Verdict,
}

impl GameOver {
    pub fn new(sim: &Sim, verdict: Verdict) -> Self {
        Self { place: sim.water().place, score: sim.tally().score, verdict }
    }
}

impl Menu for GameOver {
    type Id = RunChoice;
    const NAME: &'static str = "continue";
    const INPUT_DELAY_SECONDS: f32 = 0.4;

    fn page(&self, _: &Context) -> Page<RunChoice> {
        let rows = vec![
            Row::button(RunChoice::Continue, "Continue")
                .help("From this stage's start, with the score at 0. A continued run can't enter the top ten."),
            Row::button(RunChoice::Results, "Results").help("End the run here. You can watch it again."),
        ];
        Page::new("Out of lives", rows).subtitle(self.place.title()).body(96.0).kind(PageKind::Dialog)
    }

    fn change(&mut self, choice: RunChoice, _: Change, _: &mut Context) -> Command {
        Command::Return(choice)
    }

    fn back(&mut self) -> Command {
        Command::Return(RunChoice::Results)
    }

    fn intercept(&mut self, intent: Intent, _: &mut Context) -> Option<Command> {
        (intent.action() == Some(Action::Restart) && intent.nav().is_none())
            .then_some(Command::Return(RunChoice::Restart))
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, _: &Context) {
        let score = formatting::grouped(self.score);
        let style = Style::new(40.0, palette::TEXT).bold().centered().fit(&score, BODY_WIDTH);
        canvas.text(&score, vec2(BODY_WIDTH / 2.0, 28.0), style);
        draw_verdict(canvas, self.verdict, 68.0);
    }

    fn hints(&self, cx: &Context) -> Vec<(&'static str, &'static str)> {
        prompts::hints(cx, &[(Action::Restart, "Restart")])
    }
}
