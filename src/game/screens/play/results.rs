//! How a run went.

use glam::vec2;
use macroquad::math::Rect;

use super::attempt::Attempt;
use super::verdict::{Verdict, draw_verdict};
use crate::game::content::Start;
use crate::game::input::{Action, Intent};
use crate::game::screens::menus::Scores;
use crate::game::sim::{Difficulty, Outcome, Tally};
use crate::game::store::Mode;
use crate::game::ui::menu::{self, BODY_WIDTH, Change, Menu, Page, PageKind, Row};
use crate::game::ui::{Command, Context, RunChoice, formatting, prompts};
use crate::game::view::palette::{ACCENT, MUTED, TEXT};
use crate::game::view::{Canvas, Style};

/// How long the score takes to count up.
const COUNT_SECONDS: f32 = 0.7;

pub struct Results {
    title: &'static str,
    subtitle: String,
    tally: Tally,
    ticks: u64,
    verdict: Verdict,
    /// `None` in the trainer.
    mode: Option<Mode>,
    difficulty: Difficulty,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Return(RunChoice),
    Scores(Mode),
}

impl Results {
    pub fn new(attempt: &Attempt, verdict: Verdict) -> Self {
        let (options, sim) = (attempt.run.options(), attempt.run.sim());
        let title = match (sim.outcome(), options.start) {
            (Outcome::Running, _) => "Run ended",
            (Outcome::Won, Start::Story(_)) => "Home again",
            (Outcome::Won, _) => "Cleared",
            (Outcome::Lost, Start::Riptide) => "Swept away",
            (Outcome::Lost, _) => "Out of lives",
        };
        let reached = match (options.start, sim.tide()) {
            (_, Some(tide)) => format!("Riptide, tide {tide}"),
            (Start::Story(_), _) => sim.water().place.title().into(),
            (start, _) => start.title().into(),
        };
        Self {
            title,
            subtitle: format!("{reached} · {} · seed {}", formatting::difficulty(options.difficulty), options.seed),
            tally: sim.tally().clone(),
            ticks: sim.ticks(),
            verdict,
            mode: attempt.mode(),
            difficulty: options.difficulty,
        }
    }
}

impl Menu for Results {
    type Id = Id;
    const NAME: &'static str = "results";
    const INPUT_DELAY_SECONDS: f32 = 0.4;

    fn page(&self, _: &Context) -> Page<Id> {
        let choice_row = |choice, label| Row::button(Id::Return(choice), label);
        let rows = vec![
            choice_row(RunChoice::Restart, if self.mode.is_some() { "Play again" } else { "Retry" }),
            match self.mode {
                Some(mode) => Row::button(Id::Scores(mode), "Top ten"),
                None => choice_row(RunChoice::Rewind, "Rewind 3 seconds"),
            },
            choice_row(RunChoice::WatchReplay, "Watch replay"),
            choice_row(RunChoice::Leave, "Leave"),
        ];
        Page::new(self.title, rows).subtitle(&self.subtitle).body(244.0).kind(PageKind::Dialog)
    }

    fn change(&mut self, id: Id, _: Change, cx: &mut Context) -> Command {
        match (id, self.verdict) {
            (Id::Return(choice), _) => Command::Return(choice),
            (Id::Scores(mode), Verdict::Placed { place, .. }) => {
                menu::push(Scores::at(mode, self.difficulty, Some(place)), cx)
            }
            (Id::Scores(mode), _) => menu::push(Scores::at(mode, self.difficulty, None), cx),
        }
    }

    fn back(&mut self) -> Command {
        Command::Return(RunChoice::Leave)
    }

    fn intercept(&mut self, intent: Intent, _: &mut Context) -> Option<Command> {
        match intent.action().filter(|_| intent.nav().is_none())? {
            Action::Restart => Some(Command::Return(RunChoice::Restart)),
            Action::Rewind if self.mode.is_none() => Some(Command::Return(RunChoice::Rewind)),
            _ => None,
        }
    }

    fn draw_body(&self, canvas: &mut Canvas, age: f32, _: &Context) {
        let left_to_count = f64::from(1.0 - age / COUNT_SECONDS).max(0.0);
        let uncounted = (self.tally.score as f64 * left_to_count * left_to_count) as u64;
        let style = Style::new(44.0, TEXT).bold().centered().fit(&formatting::grouped(self.tally.score), BODY_WIDTH);
        canvas.text(
            &formatting::grouped(self.tally.score.saturating_sub(uncounted)),
            vec2(BODY_WIDTH / 2.0, 28.0),
            style,
        );
        draw_verdict(canvas, self.verdict, 70.0);

        let tally = &self.tally;
        let figures = [
            ("Best chain", formatting::grouped(tally.best_chain)),
            ("Grazes", formatting::grouped(tally.grazes)),
            ("Hits", formatting::grouped(tally.hits)),
            ("Snaps", formatting::grouped(tally.snaps)),
            ("Bubbles", formatting::grouped(tally.bubbles_caught)),
            ("Time", formatting::duration(self.ticks)),
        ];
        let pitch = vec2((BODY_WIDTH + 8.0) / 3.0, 68.0);
        for (index, (label, figure)) in figures.iter().enumerate() {
            let corner = vec2((index % 3) as f32, (index / 3) as f32) * pitch + vec2(0.0, 98.0);
            let tile = Rect::new(corner.x, corner.y, pitch.x - 8.0, pitch.y - 8.0);
            canvas.panel(tile, 10.0, ACCENT.with_alpha(0.07));
            let style = Style::new(22.0, if index == 0 { ACCENT } else { TEXT }).bold().centered();
            canvas.text(figure, tile.center() - vec2(0.0, 9.0), style.fit(figure, tile.w - 12.0));
            canvas.text(label, tile.center() + vec2(0.0, 16.0), Style::new(13.0, MUTED).centered());
        }
    }

    fn hints(&self, cx: &Context) -> Vec<(&'static str, &'static str)> {
        prompts::hints(cx, &[(Action::Restart, "Restart")])
    }
}
