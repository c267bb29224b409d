//! The choice of difficulty, which begins a run.

use glam::vec2;

use super::start_run::start_run;
use crate::game::content::Start;
use crate::game::platform;
use crate::game::sim::Difficulty;
use crate::game::store::Mode;
use crate::game::ui::menu::{BODY_WIDTH, Change, Menu, Page, Row, Value};
use crate::game::ui::{Command, Context, formatting};
use crate::game::view::{Canvas, portrait};

pub struct DifficultyMenu(pub Mode);

impl Menu for DifficultyMenu {
    type Id = Difficulty;
    const NAME: &'static str = "difficulty";

    fn page(&self, cx: &Context) -> Page<Difficulty> {
        let row = |difficulty: Difficulty| {
            let best = cx
                .store
                .top_ten(self.0, difficulty)
                .first()
                .map(|best| format!("★ {}", formatting::grouped(best.score)));
            let value = best.map_or(Value::None, Value::Note);
            Row::with(difficulty, formatting::difficulty(difficulty), value).help(difficulty.pick(
                "Fewer, slower bullets, and longer to undo a hit. Start here if bullet hell is new to you.",
                "A fair fight, where bold snaps pay.",
                "Dense, fast and unforgiving, with the longest chains of all.",
            ))
        };
        let rows = Difficulty::ALL.map(row).into();
        match self.0 {
            Mode::Story => Page::new("The descent", rows).subtitle("Three stages, about ten minutes"),
            Mode::Riptide => Page::new("Riptide", rows).subtitle(format!("The tide of {}", platform::today())),
        }
        .body(116.0)
    }

    fn initial_row(&self, cx: &Context) -> Option<Difficulty> {
        Some(cx.difficulty)
    }

    fn change(&mut self, difficulty: Difficulty, _: Change, cx: &mut Context) -> Command {
        cx.difficulty = difficulty;
        let start = if self.0 == Mode::Story { Start::default() } else { Start::Riptide };
        Command::Replace(start_run(cx.run_options(start), cx))
    }

    fn draw_body(&self, canvas: &mut Canvas, age: f32, _: &Context) {
        portrait::shrimp(canvas, vec2(BODY_WIDTH / 2.0, 62.0), 1.7, age);
    }
}
