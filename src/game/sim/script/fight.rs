//! A boss fight: the entrance, each attack against its timer, the bonuses and the defeat.

use super::{Actor, Script};
use crate::Handle;
use crate::game::sim::*;
use glam::{Vec2, vec2};

const HOME: Vec2 = vec2(WIDTH / 2.0, 130.0);
const ENTRANCE_SECONDS: f32 = 2.5;
const REST_SECONDS: f32 = 1.8;
const TIME_LIMIT: u32 = 45 * TICKS_PER_SECOND;
const FREEZE_TICKS: u32 = 6;
/// For each tick left. It has to outweigh what the same time would earn in cascades, or stalling would pay.
const SPEED_BONUS: u64 = 250;
const UNHIT_BONUS: u64 = 50_000;

/// A named attack. Its script loops until the fight stops it.
pub struct Attack {
    /// As `--start` takes it.
    pub name: &'static str,
    pub title: &'static str,
    pub health: u32,
    pub script: Script,
}

pub struct Boss {
    pub species: Species,
    pub title: &'static str,
    pub midboss: bool,
    pub attacks: &'static [Attack],
}

/// The fight under way.
pub(in crate::game::sim) struct Fight {
    boss: &'static Boss,
    body: Handle,
    round: Option<Round>,
    attacks_left: u32,
}

#[derive(Clone, Copy)]
struct Round {
    title: &'static str,
    deadline: u32,
    hits_before: u32,
}

impl Fight {
    pub fn status(&self, game: &Game) -> Option<BossStatus> {
        let (state, enemy, body) = (game.state(), game.get::<Enemy>(self.body)?, game.get::<Body>(self.body)?);
        let attack = self.round.map(|round| AttackStatus {
            title: round.title,
            health: enemy.health as f32 / enemy.full_health as f32,
            ticks_left: round.deadline.saturating_sub(state.now),
            unhit: state.tally.hits == round.hits_before,
        });
        let &Boss { species, title, midboss, .. } = self.boss;
        Some(BossStatus { species, title, midboss, pos: body.pos, attack, attacks_left: self.attacks_left })
    }
}

impl Actor {
    /// Fights through `attacks`, which are some or all of the boss's.
    pub async fn fight(&mut self, boss: &'static Boss, attacks: &'static [Attack]) {
        let Some(body) = self.co.with(|game| enter(game, boss, attacks.len() as u32)) else { return };
        self.co.wait(ENTRANCE_SECONDS).await;
        for (index, attack) in attacks.iter().enumerate() {
            let round = self.co.with(|game| begin(game, body, attack, (attacks.len() - index - 1) as u32));
            let script = self.animate(body, attack.name, attack.script);
            self.co.until(|game| is_over(game, body, round)).await;
            self.co.with(|game| {
                script.map(|script| game.stop(script));
                end(game, body, round);
                if index + 1 == attacks.len() {
                    defeat(game, body, boss);
                }
            });
            self.co.wait(REST_SECONDS).await;
        }
        self.look_again();
    }
}

fn go_home(game: &mut Game, body: Handle, seconds: f32) {
    if let Some((body, course)) = game.query_one::<(&Body, &mut Course)>(body) {
        *course = Course::Glide { from: body.pos, to: HOME, elapsed: 0, ticks: ticks(seconds) };
    }
}

fn enter(game: &mut Game, boss: &'static Boss, attacks_left: u32) -> Option<Handle> {
    let &Boss { species, title, midboss, .. } = boss;
    let body = enemies::spawn(game, species, vec2(HOME.x, -70.0))?;
    go_home(game, body, ENTRANCE_SECONDS - 0.3);
    let state = game.state_mut();
    state.fight = Some(Fight { boss, body, round: None, attacks_left });
    state.water.wanted_current = Current::STILL;
    state.events.push(Event::BossEntered { species, title, midboss });
    Some(body)
}

fn begin(game: &mut Game, body: Handle, attack: &Attack, attacks_left: u32) -> Round {
    let state = game.state_mut();
    let round = Round { title: attack.title, deadline: state.now + TIME_LIMIT, hits_before: state.tally.hits };
    if let Some(fight) = &mut state.fight {
        (fight.round, fight.attacks_left) = (Some(round), attacks_left);
    }
    state.events.push(Event::AttackBegan { title: attack.title });
    if let Some(enemy) = game.get_mut::<Enemy>(body) {
        (enemy.health, enemy.full_health, enemy.shielded) = (attack.health, attack.health, false);
    }
    round
}

/// Checked every tick, so it sounds the timer too.
fn is_over(game: &mut Game, body: Handle, round: Round) -> bool {
    let state = game.state_mut();
    let ticks_left = round.deadline - state.now;
    let seconds_left = ticks_left / TICKS_PER_SECOND;
    if ticks_left.is_multiple_of(TICKS_PER_SECOND) && (1..=5).contains(&seconds_left) {
        state.events.push(Event::TimerWarning { seconds_left });
    }
    ticks_left == 0 || game.get_mut::<Enemy>(body).is_none_or(|enemy| enemy.health == 0)
}

fn end(game: &mut Game, body: Handle, round: Round) {
    let beaten_at = game.query_one::<(&Body, &mut Enemy)>(body).and_then(|(body, enemy)| {
        enemy.shielded = true;
        (enemy.health == 0).then_some(body.pos)
    });
    let state = game.state_mut();
    state.fight.iter_mut().for_each(|fight| fight.round = None);
    state.warnings.clear();
    state.water.wanted_current = Current::STILL;
    // The boss is beaten, so a touch that could still be undone is forgiven.
    state.player.struck = None;
    state.player.safe_ticks = state.player.safe_ticks.max(ticks(REST_SECONDS));
    state.freeze = FREEZE_TICKS;
    if let Some(at) = beaten_at {
        let speed_bonus = SPEED_BONUS * u64::from(round.deadline - state.now);
        let unhit_bonus = if state.tally.hits == round.hits_before { UNHIT_BONUS } else { 0 };
        state.tally.add(speed_bonus + unhit_bonus);
        state.tally.attacks_beaten += 1;
        state.events.push(Event::AttackBeaten { at, speed_bonus, unhit_bonus });
        bullets::clear(game, |game, at, shape| bubbles::turn(game, Body::at(at), shape, Source::Spoils));
    } else {
        state.tally.attacks_timed_out += 1;
        state.events.push(Event::AttackTimedOut);
        bullets::fizzle(game);
    }
    go_home(game, body, REST_SECONDS - 0.3);
}

fn defeat(game: &mut Game, body: Handle, &Boss { species, midboss, .. }: &Boss) {
    game.state_mut().fight = None;
    if let Some(at) = game.get_mut::<Body>(body).map(|body| body.pos) {
        game.state_mut().events.push(Event::BossDefeated { at, species, midboss });
        enemies::kill(game, body, species, at);
    }
}
