//! The offer to go on after the last life.

use glam::vec2;

use super::attempt::Verdict;
use super::results;
use crate::game::input::{Action, Intent};
use crate::game::screens::context::Context;
use crate::game::screens::menu::{BODY_WIDTH, Change, Form, Page, Row, Shape};
use crate::game::screens::screen::{Choice, Command};
use crate::game::screens::{prompts, wording};
use crate::game::sim::{Place, Sim};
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

impl Form for GameOver {
    type Id = Choice;
    const NAME: &'static str = "continue";
    const GRACE_SECONDS: f32 = 0.4;

    fn page(&self, _: &Context) -> Page<Choice> {
        let rows = vec![
            Row::button(Choice::Continue, "Continue")
                .help("From this stage's start, with the score at 0. A continued run can't enter the top ten."),
            Row::button(Choice::Results, "Results").help("End the run here. You can watch it again."),
        ];
        Page::new("Out of lives", rows).subtitle(self.place.title()).body(96.0).shape(Shape::Dialog)
    }

    fn change(&mut self, choice: Choice, _: Change, _: &mut Context) -> Command {
        Command::Answer(choice)
    }

    fn back(&mut self) -> Command {
        Command::Answer(Choice::Results)
    }

    fn intercept(&mut self, intent: Intent, _: &mut Context) -> Option<Command> {
        (intent.action() == Some(Action::Restart) && intent.nav().is_none()).then_some(Command::Answer(Choice::Restart))
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, _: &Context) {
        let score = wording::grouped(self.score);
        let style = Style::new(40.0, palette::TEXT).bold().centered().fit(&score, BODY_WIDTH);
        canvas.text(&score, vec2(BODY_WIDTH / 2.0, 28.0), style);
        results::draw_verdict(canvas, self.verdict, 68.0);
    }

    fn hints(&self, cx: &Context) -> Vec<(&'static str, &'static str)> {
        prompts::hints(cx, &[(Action::Restart, "Restart")])
    }
}
