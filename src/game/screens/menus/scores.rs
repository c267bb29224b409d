//! The top tens.

use std::collections::BTreeSet;

use glam::vec2;
use macroquad::math::Rect;

use super::replays::TopTenReplays;
use super::share::tide_name;
use crate::game::content::{CLAWS, Day, Start};
use crate::game::locale::{names, tr};
use crate::game::sim::{Difficulty, RULES_VERSION};
use crate::game::store::{GameMode, RunId, Score, TopTenKey};
use crate::game::ui::menu::{self, BODY_WIDTH, Change, Menu, Page, Row, Value};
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
    Replays,
}

impl Scores {
    /// It opens at the difficulty last chosen or, if that has no score, where the latest score is.
    pub fn new(cx: &Context) -> Self {
        let top_tens = &cx.store.scores().top_tens;
        let chosen = GameMode::ALL.map(|mode| TopTenKey::current(mode, cx.difficulty, cx.seed_for(Start::Riptide)));
        let latest = top_tens.latest().filter(|key| key.rules == RULES_VERSION);
        let table = chosen.into_iter().chain(latest).find(|&key| !top_tens.get(key).is_empty());
        Self { table: table.unwrap_or(chosen[0]), highlighted: None }
    }

    pub fn of_run(table: TopTenKey, id: RunId) -> Self {
        Self { table, highlighted: Some(id) }
    }
}

/// The current version of the rules, and then each other that has a score.
fn rules_on_offer(cx: &Context) -> Vec<u32> {
    let others = cx.store.scores().top_tens.rules().into_iter().filter(|&rules| rules != RULES_VERSION);
    [RULES_VERSION].into_iter().chain(others).collect()
}

/// The story, today's tide, and then each other tide that has a score on any difficulty, the latest first.
fn modes_on_offer(rules: u32, cx: &Context) -> Vec<(GameMode, Option<u64>)> {
    let todays = GameMode::ALL.map(|mode| TopTenKey::new(rules, mode, cx.difficulty, cx.seed_for(Start::Riptide)));
    let saved = cx.store.scores().top_tens.all().map(|(key, _)| key).filter(|key| key.rules == rules);
    let others = BTreeSet::from_iter(saved.filter_map(|key| key.tide).filter(|&seed| Some(seed) != todays[1].tide));
    let others = others.into_iter().rev().map(|seed| (GameMode::Riptide, Some(seed)));
    todays.map(|key| (key.mode, key.tide)).into_iter().chain(others).collect()
}

/// A line with a day's twist and par, which is starred once `score` has reached it.
pub fn draw_par(canvas: &mut Canvas, day: Day, difficulty: Difficulty, score: u64, y: f32) {
    let (twist, par) = (tr(&names::twist_id(day.twist)), day.par(difficulty));
    let (star, colour) = if score >= par { ("★ ", GOLD) } else { ("", MUTED) };
    let line = format!("{twist} · {star}{}", tr!("par", score = par));
    canvas.text(&line, vec2(BODY_WIDTH / 2.0, y), Style::new(14.0, colour).centered().fit(&line, BODY_WIDTH));
}

impl Menu for Scores {
    type Id = Id;
    const NAME: &'static str = "scores";

    fn page(&self, cx: &Context) -> Page<Id> {
        let TopTenKey { rules, mode, difficulty, tide } = self.table;
        let mode = match (mode, tide) {
            (GameMode::Story, _) => tr("mode.story").into(),
            (GameMode::Riptide, None) => tr("riptide").into(),
            (GameMode::Riptide, Some(seed)) => format!("{} {}", tr("riptide"), tide_name(seed)),
        };
        let mut rows = vec![
            Row::choice(Id::Mode, "mode", mode),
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
        let kept = TopTenReplays::of(self.table, cx).map_or(0, |replays| replays.count());
        rows.push(Row::with(Id::Replays, "watch-race-share", Value::Note(tr!("replays-kept", count = kept))));
        let page = Page::new(tr("top-ten"), rows).body((RANKS + 1) as f32 * LINE_HEIGHT + 20.0);
        if has_others { page.subtitle(subtitle) } else { page }
    }

    fn change(&mut self, id: Id, change: Change, cx: &mut Context) -> Command {
        let table = &mut self.table;
        match id {
            Id::Mode => {
                (table.mode, table.tide) = change.cycle(&modes_on_offer(table.rules, cx), (table.mode, table.tide))
            }
            Id::Difficulty => table.difficulty = change.cycle(&Difficulty::ALL, table.difficulty),
            Id::Replays => return TopTenReplays::of(*table, cx).map_or(Command::Stay, |it| menu::push(it, cx)),
            Id::Rules => {
                let rules = change.cycle(&rules_on_offer(cx), table.rules);
                *table = TopTenKey::new(rules, table.mode, table.difficulty, cx.seed_for(Start::Riptide));
            }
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
        if let Some(seed) = self.table.tide.filter(|_| self.table.rules == RULES_VERSION) {
            let best = scores.first().map_or(0, |best| best.score);
            draw_par(canvas, Day::of(seed), self.table.difficulty, best, (RANKS + 1) as f32 * LINE_HEIGHT + 8.0);
        }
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
