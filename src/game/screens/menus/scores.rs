//! The top tens.

use glam::vec2;
use macroquad::math::Rect;

use crate::game::content::CLAWS;
use crate::game::locale::{names, tr};
use crate::game::sim::{Difficulty, RULES_VERSION};
use crate::game::store::{GameMode, RunId, Score, TopTenKey};
use crate::game::ui::menu::{BODY_WIDTH, Change, Menu, Page, Row};
use crate::game::ui::{Command, Context, formatting};
use crate::game::view::palette::{ACCENT, FAINT, GOLD, MUTED, TEXT};
use crate::game::view::{Canvas, Style};

const RANKS: usize = 10;
const LINE_HEIGHT: f32 = 28.0;
/// The right edges of the rank, score, chain and date columns, and the left edges of the others.
const RANK_X: f32 = 20.0;
const SCORE_X: f32 = 110.0;
const CHAIN_X: f32 = 152.0;
const REACHED_X: f32 = 161.0;
const CLAW_X: f32 = 236.0;
const DATE_X: f32 = BODY_WIDTH - 4.0;

pub struct Scores {
    table: TopTenKey,
    /// The run that just ended.
    highlighted: Option<RunId>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Mode,
    Difficulty,
    Rules,
}

impl Scores {
    /// It opens at the difficulty last chosen or, if that has no score, where the latest score is.
    pub fn new(cx: &Context) -> Self {
        let top_tens = &cx.store.scores().top_tens;
        let chosen = GameMode::ALL.map(|mode| TopTenKey::current(mode, cx.difficulty));
        let latest = top_tens.latest().filter(|key| key.rules == RULES_VERSION);
        let table = chosen.into_iter().chain(latest).find(|&key| !top_tens.get(key).is_empty());
        Self { table: table.unwrap_or(chosen[0]), highlighted: None }
    }

    pub fn of_run(mode: GameMode, difficulty: Difficulty, id: RunId) -> Self {
        Self { table: TopTenKey::current(mode, difficulty), highlighted: Some(id) }
    }
}

/// The current version of the rules, and then each other that has a score.
fn rules_on_offer(cx: &Context) -> Vec<u32> {
    let others = cx.store.scores().top_tens.rules().into_iter().filter(|&rules| rules != RULES_VERSION);
    [RULES_VERSION].into_iter().chain(others).collect()
}

impl Menu for Scores {
    type Id = Id;
    const NAME: &'static str = "scores";

    fn page(&self, cx: &Context) -> Page<Id> {
        let TopTenKey { rules, mode, difficulty } = self.table;
        let mut rows = vec![
            Row::choice(Id::Mode, "mode", if mode == GameMode::Story { tr("mode.story") } else { tr("riptide") }),
            Row::choice(Id::Difficulty, "difficulty", names::difficulty(difficulty)),
        ];
        let (age, subtitle) = match rules {
            RULES_VERSION => (tr("rules.current"), tr("rules-current")),
            ..RULES_VERSION => (tr("rules.earlier"), tr("rules-earlier")),
            _ => (tr("rules.later"), tr("rules-later")),
        };
        let has_others = rules_on_offer(cx).len() > 1;
        rows.extend(
            has_others.then(|| Row::choice(Id::Rules, "rules", tr!("rules.version", age = age, version = rules))),
        );
        let page = Page::new(tr("top-ten"), rows).body((RANKS + 1) as f32 * LINE_HEIGHT + 6.0);
        if has_others { page.subtitle(subtitle) } else { page }
    }

    fn change(&mut self, id: Id, change: Change, cx: &mut Context) -> Command {
        let table = &mut self.table;
        match id {
            Id::Mode => table.mode = change.cycle(&GameMode::ALL, table.mode),
            Id::Difficulty => table.difficulty = change.cycle(&Difficulty::ALL, table.difficulty),
            Id::Rules => table.rules = change.cycle(&rules_on_offer(cx), table.rules),
        }
        Command::Stay
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, cx: &Context) {
        let heading = Style::new(12.0, MUTED);
        for (text, x) in [(tr("column-score"), SCORE_X), (tr("column-chain"), CHAIN_X), (tr("column-date"), DATE_X)] {
            canvas.text(text, vec2(x, LINE_HEIGHT / 2.0), heading.right());
        }
        for (text, x) in [(tr("column-reached"), REACHED_X), (tr("claw"), CLAW_X)] {
            canvas.text(text, vec2(x, LINE_HEIGHT / 2.0), heading);
        }
        let scores = cx.store.scores().top_tens.get(self.table);
        let own_place = self.highlighted.and_then(|id| cx.store.scores().top_tens.place(self.table, id));
        if scores.is_empty() {
            let middle = vec2(BODY_WIDTH / 2.0, 5.5 * LINE_HEIGHT - 1.0);
            canvas.text(tr("no-scores-yet"), middle, Style::new(15.0, MUTED).centered());
        }
        for rank in 0..RANKS {
            let line = Rect::new(0.0, (rank + 1) as f32 * LINE_HEIGHT, BODY_WIDTH, LINE_HEIGHT - 2.0);
            let highlighted = own_place == Some(rank);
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
    canvas.text(&chain, vec2(CHAIN_X, y), plain.right().fit(&chain, CHAIN_X - SCORE_X - 9.0));
    let date = canvas.text(&score.date.short(), vec2(DATE_X, y), Style::new(11.0, MUTED).right());
    // The names of the stage and the claw come from a file, and may be anything.
    let cut = |name: &str| String::from_iter(name.chars().take(10));
    let known = CLAWS.into_iter().find(|claw| claw.name == score.claw);
    let claw = known.map_or_else(|| cut(&score.claw), |claw| names::claw(claw).to_lowercase());
    canvas.text(&claw, vec2(CLAW_X, y), Style::new(11.5, MUTED).fit(&claw, date.x - CLAW_X - 4.0));
    let end = match (score.tide, score.won) {
        (Some(tide), true) => format!("★ {}", tr!("reached-tide", tide = tide)),
        (Some(tide), false) => tr!("reached-tide", tide = tide),
        (None, true) => tr("reached-home").into(),
        (None, false) => tr!("reached-stage", stage = cut(&score.stage)),
    };
    let (reached, colour) = if score.speed < 100 { (format!("{end} {}%", score.speed), ACCENT) } else { (end, MUTED) };
    canvas.text(&reached, vec2(REACHED_X, y), Style::new(13.0, colour).fit(&reached, CLAW_X - REACHED_X - 4.0));
}
