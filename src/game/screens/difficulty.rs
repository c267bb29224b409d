//! The choice of difficulty and claw, which begins a story or a Riptide.

use glam::vec2;

use super::claw_row::{change_claw, claw_row};
use super::menus::{Share, tide_name};
use super::start_run::start_run;
use crate::game::content::Start;
use crate::game::locale::{names, tr};
use crate::game::sim::Difficulty;
use crate::game::store::{GameMode, Score};
use crate::game::ui::menu::{self, BODY_WIDTH, Change, Menu, Page, Row, Value};
use crate::game::ui::{Command, Context, formatting};
use crate::game::view::{Canvas, portrait};

pub struct DifficultyMenu(pub GameMode);

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Begin(Difficulty),
    Claw,
    Share(Difficulty),
}

fn todays_best(difficulty: Difficulty, cx: &Context) -> Option<&Score> {
    cx.store.scores().top_tens.best_riptide(cx.seed_for(Start::Riptide), difficulty)
}

impl DifficultyMenu {
    fn row(&self, difficulty: Difficulty, cx: &Context) -> Row<Id> {
        let best = match self.0 {
            GameMode::Story => cx.store.top_ten(self.0, difficulty).first(),
            GameMode::Riptide => todays_best(difficulty, cx),
        };
        let note = best.map(|best| format!("★ {}", formatting::grouped(best.score))).unwrap_or_default();
        let value = if best.is_some() { Value::Note(note) } else { Value::None };
        let detail = best.and_then(|best| best.tide).map(|tide| tr!("todays-best", tide = tide));
        let help = difficulty.pick(tr("easy-help"), tr("normal-help"), tr("hard-help"));
        Row::with(Id::Begin(difficulty), names::difficulty_id(difficulty), value)
            .detail(detail.unwrap_or_default())
            .help(help)
    }
}

impl Menu for DifficultyMenu {
    type Id = Id;
    const NAME: &'static str = "difficulty";

    fn page(&self, cx: &Context) -> Page<Id> {
        let mut rows = Vec::from(Difficulty::ALL.map(|difficulty| self.row(difficulty, cx)));
        rows.push(claw_row(Id::Claw, cx));
        if self.0 == GameMode::Story {
            return Page::new(tr("descent"), rows).subtitle(tr("descent.subtitle")).body(116.0);
        }
        // The difficulty last played if it has a score today, and otherwise the hardest that has.
        let mut by_preference = [cx.difficulty].into_iter().chain(Difficulty::ALL.into_iter().rev());
        rows.extend(by_preference.find(|&difficulty| todays_best(difficulty, cx).is_some()).map(|difficulty| {
            let help = tr!("share-todays-best.help", difficulty = names::difficulty_in_a_sentence(difficulty));
            Row::button(Id::Share(difficulty), "share-todays-best").help(help)
        }));
        Page::new(tr("riptide"), rows)
            .subtitle(tr!("tide-of", day = tide_name(cx.seed_for(Start::Riptide))))
            .body(116.0)
    }

    fn initial_row(&self, cx: &Context) -> Option<Id> {
        Some(Id::Begin(cx.difficulty))
    }

    fn change(&mut self, id: Id, change: Change, cx: &mut Context) -> Command {
        match id {
            Id::Begin(difficulty) => {
                cx.choose_difficulty(difficulty);
                let start = if self.0 == GameMode::Story { Start::default() } else { Start::Riptide };
                Command::Replace(start_run(cx.run_options(start), cx))
            }
            Id::Claw => {
                change_claw(change, cx);
                Command::Stay
            }
            Id::Share(difficulty) => match todays_best(difficulty, cx) {
                Some(best) => menu::push(Share::new(best, difficulty), cx),
                None => Command::Stay,
            },
        }
    }

    fn draw_body(&self, canvas: &mut Canvas, age: f32, cx: &Context) {
        portrait::shrimp_with_claw(canvas, cx.claw(), vec2(BODY_WIDTH / 2.0, 70.0), 1.5, age);
    }
}
