//! The trainer's menus: what to practise, and how.

use glam::vec2;
use macroquad::math::Rect;

use super::claw_row::{change_claw, claw_row};
use super::menus::open_kept;
use super::play::Play;
use crate::game::content::Start;
use crate::game::locale::{names, tr};
use crate::game::run::RunOptions;
use crate::game::sim::{Difficulty, GOLD_CHAIN, MAX_SHOT_LEVEL, Medal, MedalTargets};
use crate::game::store::{AttackRecord, TrainerRecord};
use crate::game::ui::menu::{self, BODY_WIDTH, Change, Menu, Page, Row, Value};
use crate::game::ui::{Command, Context, TrainerSettings, formatting};
use crate::game::view::palette::{ACCENT, MUTED, TEXT};
use crate::game::view::{Canvas, Style, medal};

/// In percent.
const MIN_SPEED: u8 = 25;
const TARGETS_HEIGHT: f32 = 112.0;

fn record(start: Start, cx: &Context) -> TrainerRecord {
    cx.store.record(&start.to_string(), cx.difficulty)
}

fn bests(start: Start, cx: &Context) -> AttackRecord {
    cx.store.attack_record(&start.to_string(), cx.difficulty)
}

fn earlier_medal(start: Start, cx: &Context) -> Option<Medal> {
    cx.store.scores().medals.earlier(&start.to_string(), cx.difficulty)
}

/// The list of stages and their attacks.
pub struct TrainerList;

#[derive(Clone, Copy, PartialEq)]
pub enum ListId {
    Difficulty,
    Practise(Start),
}

fn list_row(start: Start, cx: &Context) -> Row<ListId> {
    let TrainerRecord { attempts, clears } = record(start, cx);
    let counts = formatting::clears(clears, attempts);
    let row = |note| Row::with(ListId::Practise(start), &names::start_id(start), Value::Note(note));
    let Some((boss, targets)) = start.boss().zip(start.medal_targets(cx.difficulty)) else {
        return row(tr("whole-stage").into()).help(tr!(
            "two-sentences",
            first = tr("whole-stage.help"),
            second = counts
        ));
    };
    let AttackRecord { best_score, best_chain, medal } = bests(start, cx);
    let note = if best_score > 0 { formatting::grouped(best_score) } else { String::new() };
    let earlier = earlier_medal(start, cx);
    let detail = match earlier {
        Some(_) => tr("medal-of-earlier-rules").into(),
        None => names::next_target(medal, targets).unwrap_or_else(|| tr!("best-chain-of", chain = best_chain)),
    };
    Row {
        medal: earlier.or(Some(medal)),
        ..row(note).detail(detail).help(tr!("two-sentences", first = names::boss(boss), second = counts))
    }
}

impl Menu for TrainerList {
    type Id = ListId;
    const NAME: &'static str = "trainer";

    fn page(&self, cx: &Context) -> Page<ListId> {
        let mut rows = vec![
            Row::choice(ListId::Difficulty, "difficulty", names::difficulty(cx.difficulty))
                .help(tr("trainer-difficulty-help")),
        ];
        rows.extend(Start::practice().into_iter().map(|start| list_row(start, cx)));
        let medals = Vec::from_iter(rows.iter().filter_map(|row| row.medal));
        let at_least = |least| medals.iter().filter(|&&medal| medal >= least).count();
        let (won, gold, difficulty) =
            (at_least(Medal::Bronze), at_least(Medal::Gold), names::difficulty_in_a_sentence(cx.difficulty));
        Page::new(tr("trainer"), rows).subtitle(tr!(
            "trainer-medals",
            won = won,
            all = medals.len(),
            difficulty = difficulty,
            gold = gold
        ))
    }

    fn initial_row(&self, cx: &Context) -> Option<ListId> {
        Some(ListId::Practise(cx.trainer.start))
    }

    fn change(&mut self, id: ListId, change: Change, cx: &mut Context) -> Command {
        match id {
            ListId::Difficulty => {
                cx.choose_difficulty(change.cycle(&Difficulty::ALL, cx.difficulty));
                Command::Stay
            }
            ListId::Practise(start) => {
                cx.trainer.start = start;
                menu::push(TrainerSetup, cx)
            }
        }
    }
}

/// How to practise the chosen stage or attack.
pub struct TrainerSetup;

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Begin,
    Difficulty,
    Claw,
    ShotLevel,
    Invincible,
    Speed,
    Best,
}

impl Menu for TrainerSetup {
    type Id = Id;
    const NAME: &'static str = "practice";

    fn page(&self, cx: &Context) -> Page<Id> {
        let TrainerSettings { start, shot_level, invincible, speed } = cx.trainer;
        let shot_level =
            shot_level.map_or_else(|| tr!("shot-level.usual", level = start.shot_level()), |level| level.to_string());
        let mut rows = vec![
            Row::button(Id::Begin, "begin").help(tr("begin.help")),
            Row::choice(Id::Difficulty, "difficulty", names::difficulty(cx.difficulty))
                .help(tr("practice-difficulty-help")),
            Row::choice(Id::ShotLevel, "shot-level", shot_level).help(tr("shot-level.help")),
            Row::toggle(Id::Invincible, "invincible", invincible).help(tr("invincible.help")),
            Row::slider(Id::Speed, "speed", speed.unwrap_or(cx.settings().game_speed), MIN_SPEED..=100, 5)
                .help(tr("speed.help")),
        ];
        if cx.can_choose_claw() {
            rows.insert(2, claw_row(Id::Claw, cx));
        }
        let best = cx.store.replays().best_of(start, cx.difficulty);
        let note = best.map_or("–".into(), |(_, score)| formatting::grouped(score));
        rows.push(Row::with(Id::Best, "watch-race-share", Value::Note(note)).help(tr("watch-race-share.practice")));
        let TrainerRecord { attempts, clears } = record(start, cx);
        let boss = start.boss().map(|boss| format!("{} · ", names::boss(boss))).unwrap_or_default();
        let body_height = if start.boss().is_some() { TARGETS_HEIGHT } else { 0.0 };
        Page::new(names::start(start), rows).subtitle(boss + &formatting::clears(clears, attempts)).body(body_height)
    }

    fn change(&mut self, id: Id, change: Change, cx: &mut Context) -> Command {
        let practice = &mut cx.trainer;
        match (id, change) {
            (Id::Begin, _) => {
                let TrainerSettings { start, shot_level, invincible, speed } = *practice;
                let options = RunOptions { shot_level, invincible, ..cx.run_options(start) };
                return Command::push(Play::new(options, cx).at_speed(speed));
            }
            (Id::Best, _) => {
                let best = cx.store.replays().best_of(practice.start, cx.difficulty);
                return best.map_or(Command::Stay, |(name, _)| open_kept(&name, cx));
            }
            (Id::Difficulty, _) => cx.choose_difficulty(change.cycle(&Difficulty::ALL, cx.difficulty)),
            (Id::Claw, _) => change_claw(change, cx),
            (Id::ShotLevel, _) => {
                let levels = Vec::from_iter([None].into_iter().chain((1..=MAX_SHOT_LEVEL).map(Some)));
                practice.shot_level = change.cycle(&levels, practice.shot_level);
            }
            (Id::Invincible, _) => practice.invincible ^= true,
            (Id::Speed, Change::Set(percent)) => practice.speed = Some(percent),
            (Id::Speed, _) => {}
        }
        Command::Stay
    }

    fn draw_body(&self, canvas: &mut Canvas, _: f32, cx: &Context) {
        if let Some(targets) = cx.trainer.start.medal_targets(cx.difficulty) {
            draw_targets(canvas, targets, bests(cx.trainer.start, cx), earlier_medal(cx.trainer.start, cx));
        }
    }
}

/// A tile for each medal: filled once it is won, and outlined if it is the next.
fn draw_targets(canvas: &mut Canvas, targets: MedalTargets, bests: AttackRecord, earlier: Option<Medal>) {
    let gold_condition = tr!("target-gold-condition", chain = GOLD_CHAIN);
    let tiles = [
        (Medal::Bronze, tr("target-bronze").to_owned(), tr("target-bronze.condition")),
        (Medal::Silver, formatting::grouped(targets.silver), tr("target-points")),
        (Medal::Gold, formatting::grouped(targets.gold), gold_condition.as_str()),
    ];
    let pitch = (BODY_WIDTH + 8.0) / tiles.len() as f32;
    for (index, (kind, target, condition)) in tiles.into_iter().enumerate() {
        let (tile, won) = (Rect::new(index as f32 * pitch, 2.0, pitch - 8.0, 78.0), bests.medal >= kind);
        canvas.panel(tile, 10.0, ACCENT.with_alpha(if won { 0.14 } else { 0.04 }));
        if Medal::ALL[index] == bests.medal {
            canvas.outline(tile, 10.0, 1.2, MUTED);
        }
        let at = |y| vec2(tile.center().x, tile.y + y);
        let won_earlier = !won && earlier >= Some(kind);
        canvas.faded(if won || won_earlier { 1.0 } else { 0.45 }, |canvas| medal(canvas, kind, at(20.0), 15.0));
        canvas.text(&target, at(46.0), Style::new(15.0, TEXT).bold().centered().fit(&target, tile.w - 8.0));
        let (caption, colour) = match (won, won_earlier) {
            (true, _) => (tr("target-won"), ACCENT),
            // Gold's conditions can't be guessed, so they stay in view.
            (_, true) if kind != Medal::Gold => (tr("target-won-earlier"), MUTED),
            _ => (condition, MUTED),
        };
        canvas.text(caption, at(64.0), Style::new(12.5, colour).centered().fit(caption, tile.w - 6.0));
    }
    let line = match bests {
        AttackRecord { best_score: 0, .. } => tr("no-score-yet").to_owned(),
        AttackRecord { best_score, best_chain, .. } => {
            tr!("bests", score = formatting::grouped(best_score), chain = best_chain)
        }
    };
    canvas.text(&line, vec2(BODY_WIDTH / 2.0, 96.0), Style::new(14.0, MUTED).centered().fit(&line, BODY_WIDTH));
}
