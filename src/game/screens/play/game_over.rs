//! What is on offer after the last life: to go on, to start again, or to practise.

use glam::vec2;

use super::verdict::{Verdict, draw_verdict};
use crate::game::content::Start;
use crate::game::input::{Action, Intent};
use crate::game::locale::{names, tr};
use crate::game::screens::run_choice::{Reply, RunChoice};
use crate::game::sim::{AttackOutcome, Place, Sim};
use crate::game::ui::menu::{BODY_WIDTH, Change, Menu, Page, PageKind, Row};
use crate::game::ui::{Command, Context, formatting, prompts};
use crate::game::view::{Canvas, Style, palette};

pub struct GameOver {
    place: Place,
    score: u64,
    verdict: Verdict,
    can_continue: bool,
    /// The attack that took the last life, or else the stage.
    to_practise: Start,
    reply: Reply,
}

impl GameOver {
    pub fn new(sim: &Sim, score: u64, verdict: Verdict, can_continue: bool, reply: Reply) -> Self {
        let place = sim.water().place;
        let attack = sim.attacks().last().filter(|attack| attack.outcome == AttackOutcome::Unfinished);
        let to_practise = attack.and_then(|attack| attack.start_name().parse().ok()).unwrap_or(Start::Stage(place));
        Self { place, score, verdict, can_continue, to_practise, reply }
    }
}

impl Menu for GameOver {
    type Id = RunChoice;
    const NAME: &'static str = "continue";
    const IS_OFFER: bool = true;

    fn page(&self, _: &Context) -> Page<RunChoice> {
        let go_on = match self.can_continue {
            true => Row::button(RunChoice::Continue, "continue").help(tr("continue.help")),
            false => Row::button(RunChoice::Restart, "try-again").help(tr("try-again.help")),
        };
        let label = if self.to_practise.boss().is_some() { "practise-this-attack" } else { "practise-this-stage" };
        let rows = vec![
            go_on.drastic(),
            Row::button(RunChoice::Practise(self.to_practise), label)
                .help(tr!("practise-help", name = names::start(self.to_practise)))
                .drastic(),
            Row::button(RunChoice::Results, "results").help(tr("results.help")),
        ];
        Page::new(tr("out-of-lives"), rows).subtitle(names::place(self.place)).body(96.0).kind(PageKind::Dialog)
    }

    fn change(&mut self, choice: RunChoice, _: Change, _: &mut Context) -> Command {
        self.reply.send(choice)
    }

    fn back(&mut self) -> Command {
        self.reply.send(RunChoice::Results)
    }

    fn intercept(&mut self, intent: Intent, _: &mut Context) -> Option<Command> {
        (intent.action() == Some(Action::Restart) && intent.nav().is_none())
            .then(|| self.reply.send(RunChoice::Restart))
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, cx: &Context) {
        let score = formatting::grouped(self.score);
        let style = Style::new(40.0, palette::TEXT).bold().centered().fit(&score, BODY_WIDTH);
        canvas.text(&score, vec2(BODY_WIDTH / 2.0, 28.0), style);
        draw_verdict(canvas, self.verdict, 68.0, cx);
    }

    fn hints(&self, cx: &Context) -> Vec<(&'static str, &'static str)> {
        prompts::hints(cx, &[(Action::Restart, tr("restart"))])
    }
}
