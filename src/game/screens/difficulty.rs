//! The choice of difficulty and claw, which begins a story or a Riptide.

use glam::vec2;

use super::claw_row::{change_claw, claw_row};
use super::menus::{open_kept, tide_name};
use super::start_run::start_run;
use crate::game::content::{Day, Start};
use crate::game::locale::{names, tr};
use crate::game::sim::Difficulty;
use crate::game::store::{GameMode, ReplayName, Score, TopTenKey};
use crate::game::ui::menu::{BODY_WIDTH, Change, Menu, Page, Row, Value};
use crate::game::ui::{Command, Context, formatting};
use crate::game::view::palette::{ACCENT, MUTED, TEXT};
use crate::game::view::{Canvas, Style, portrait};

pub struct DifficultyMenu(pub GameMode);

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Begin(Difficulty),
    Claw,
    Best(Difficulty),
}

fn todays_best(difficulty: Difficulty, cx: &Context) -> Option<&Score> {
    cx.store.scores().top_tens.best_riptide(cx.seed_for(Start::Riptide), difficulty)
}

fn todays_replay(difficulty: Difficulty, cx: &Context) -> Option<ReplayName> {
    let key = TopTenKey::current(GameMode::Riptide, difficulty, cx.seed_for(Start::Riptide));
    let kept = cx.store.replays().of_top_ten(key, cx.store.scores());
    kept.into_iter().find_map(|(place, name)| (place == 0).then_some(name))
}

impl DifficultyMenu {
    fn day(&self, cx: &Context) -> Option<Day> {
        (self.0 == GameMode::Riptide).then(|| Day::of(cx.seed_for(Start::Riptide)))
    }

    fn row(&self, difficulty: Difficulty, cx: &Context) -> Row<Id> {
        let best = match self.0 {
            GameMode::Story => cx.store.top_ten(self.0, difficulty).first(),
            GameMode::Riptide => todays_best(difficulty, cx),
        };
        let note = best.map(|best| format!("★ {}", formatting::grouped(best.score))).unwrap_or_default();
        let value = if best.is_some() { Value::Note(note) } else { Value::None };
        let par = self.day(cx).map(|day| tr!("par", score = day.par(difficulty)));
        let reached = best.and_then(|best| best.tide).map(|tide| tr!("todays-best", tide = tide));
        let detail = Vec::from_iter(par.into_iter().chain(reached)).join(" · ");
        let help = difficulty.pick(tr("easy-help"), tr("normal-help"), tr("hard-help"));
        Row::with(Id::Begin(difficulty), names::difficulty_id(difficulty), value).detail(detail).help(help)
    }
}

impl Menu for DifficultyMenu {
    type Id = Id;
    const NAME: &'static str = "difficulty";

    fn page(&self, cx: &Context) -> Page<Id> {
        let mut rows = Vec::from(Difficulty::ALL.map(|difficulty| self.row(difficulty, cx)));
        let lends_a_claw = self.day(cx).is_some_and(|day| day.twist.claw.is_some());
        rows.extend((!lends_a_claw).then(|| claw_row(Id::Claw, cx)));
        if self.0 == GameMode::Story {
            return Page::new(tr("descent"), rows).subtitle(tr("descent.subtitle")).body(116.0);
        }
        // The difficulty last played if it has a score today, and otherwise the hardest that has.
        let mut by_preference = [cx.difficulty].into_iter().chain(Difficulty::ALL.into_iter().rev());
        rows.extend(by_preference.find(|&difficulty| todays_replay(difficulty, cx).is_some()).map(|difficulty| {
            let help = tr!("watch-race-share.today", difficulty = names::difficulty_in_a_sentence(difficulty));
            Row::button(Id::Best(difficulty), "watch-race-share").help(help)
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
            Id::Best(difficulty) => todays_replay(difficulty, cx).map_or(Command::Stay, |name| open_kept(&name, cx)),
        }
    }

    fn draw_body(&self, canvas: &mut Canvas, age: f32, cx: &Context) {
        let Some(Day { twist, stages }) = self.day(cx) else {
            return portrait::shrimp_with_claw(canvas, cx.claw(), vec2(BODY_WIDTH / 2.0, 70.0), 1.5, age);
        };
        const LEFT: f32 = 92.0;
        let (id, width) = (names::twist_id(twist), BODY_WIDTH - LEFT);
        portrait::shrimp_with_claw(canvas, twist.claw.unwrap_or(cx.claw()), vec2(42.0, 56.0), 1.2, age);
        canvas.text(tr(&id), vec2(LEFT, 18.0), Style::new(20.0, ACCENT).bold().fit(tr(&id), width));
        canvas.paragraph(tr(&(id + ".rule")), vec2(LEFT, 34.0), width, Style::new(15.0, TEXT));
        let order = stages.map(|stage| names::place(stage.place)).join(" → ");
        canvas.text(&order, vec2(BODY_WIDTH / 2.0, 102.0), Style::new(13.0, MUTED).centered().fit(&order, BODY_WIDTH));
    }
}
