//! The top tens.

use glam::vec2;
use macroquad::math::Rect;

use crate::game::sim::Difficulty;
use crate::game::store::{Mode, Score};
use crate::game::ui::menu::{BODY_WIDTH, Change, Menu, Page, Row};
use crate::game::ui::{Command, Context, formatting};
use crate::game::view::palette::{ACCENT, FAINT, GOLD, MUTED, TEXT};
use crate::game::view::{Canvas, Style};

const RANKS: usize = 10;
const LINE_HEIGHT: f32 = 28.0;
/// The right edges of the rank, score, chain and date columns, and the left edge of the stage column.
const RANK_X: f32 = 24.0;
const SCORE_X: f32 = 128.0;
const CHAIN_X: f32 = 176.0;
const REACHED_X: f32 = 188.0;
const DATE_X: f32 = BODY_WIDTH - 4.0;

pub struct Scores {
    mode: Mode,
    difficulty: Difficulty,
    /// The rank of the run that just ended, until another table is chosen.
    highlighted: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Mode,
    Difficulty,
}

impl Scores {
    pub fn new(cx: &Context) -> Self {
        Self::at(Mode::Story, cx.difficulty, None)
    }

    pub fn at(mode: Mode, difficulty: Difficulty, highlighted: Option<usize>) -> Self {
        Self { mode, difficulty, highlighted }
    }
}

impl Menu for Scores {
    type Id = Id;
    const NAME: &'static str = "scores";

    fn page(&self, _: &Context) -> Page<Id> {
        let rows = vec![
            Row::choice(Id::Mode, "Mode", if self.mode == Mode::Story { "Story" } else { "Riptide" }),
            Row::choice(Id::Difficulty, "Difficulty", formatting::difficulty(self.difficulty)),
        ];
        Page::new("Top ten", rows).body((RANKS + 1) as f32 * LINE_HEIGHT + 6.0)
    }

    fn change(&mut self, id: Id, change: Change, _: &mut Context) -> Command {
        self.highlighted = None;
        match id {
            Id::Mode => self.mode = change.cycle(&Mode::ALL, self.mode),
            Id::Difficulty => self.difficulty = change.cycle(&Difficulty::ALL, self.difficulty),
        }
        Command::Stay
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, cx: &Context) {
        let heading = Style::new(12.0, MUTED);
        for (text, x) in [("Score", SCORE_X), ("Chain", CHAIN_X), ("Date", DATE_X)] {
            canvas.text(text, vec2(x, LINE_HEIGHT / 2.0), heading.right());
        }
        canvas.text("Reached", vec2(REACHED_X, LINE_HEIGHT / 2.0), heading);
        let scores = cx.store.top_ten(self.mode, self.difficulty);
        if scores.is_empty() {
            let middle = vec2(BODY_WIDTH / 2.0, 5.5 * LINE_HEIGHT - 1.0);
            canvas.text("No scores yet", middle, Style::new(15.0, MUTED).centered());
        }
        for rank in 0..RANKS {
            let line = Rect::new(0.0, (rank + 1) as f32 * LINE_HEIGHT, BODY_WIDTH, LINE_HEIGHT - 2.0);
            let highlighted = self.highlighted == Some(rank);
            canvas.panel(line, 6.0, if highlighted { GOLD.with_alpha(0.2) } else { ACCENT.with_alpha(0.05) });
            let colour = if rank < scores.len() { MUTED } else { FAINT };
            canvas.text(&(rank + 1).to_string(), vec2(RANK_X, line.center().y), Style::new(14.0, colour).right());
            if let Some(score) = scores.get(rank) {
                draw_score(canvas, score, line.center().y, highlighted || rank == 0);
            }
        }
    }
}

fn draw_score(canvas: &mut Canvas, score: &Score, y: f32, gold: bool) {
    let points = formatting::grouped(score.score);
    let style = Style::new(15.0, if gold { GOLD } else { TEXT }).bold().right();
    canvas.text(&points, vec2(SCORE_X, y), style.fit(&points, SCORE_X - RANK_X - 8.0));
    let (plain, chain) = (Style::new(13.0, MUTED), formatting::grouped(score.best_chain));
    canvas.text(&chain, vec2(CHAIN_X, y), plain.right().fit(&chain, CHAIN_X - SCORE_X - 6.0));
    let date = canvas.text(&score.date.to_string(), vec2(DATE_X, y), Style::new(11.5, MUTED).right());
    // The stage's name comes from a file, and may be anything.
    let stage: String = if score.won { "★ home".into() } else { score.stage.chars().take(10).collect() };
    let (reached, colour) =
        if score.speed < 100 { (format!("{stage} {}%", score.speed), ACCENT) } else { (stage, MUTED) };
    canvas.text(
        &reached,
        vec2(REACHED_X, y),
        Style::new(13.0, colour).fit(&reached, DATE_X - date.w - REACHED_X - 4.0),
    );
}
