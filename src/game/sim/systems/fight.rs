//! The steps of a boss fight: the entrance, each attack against its timer, the bonuses and the defeat.

use super::{bubbles, bullets, enemies};
use crate::Handle;
use crate::game::sim::state::*;
use glam::{Vec2, vec2};

const HOME: Vec2 = vec2(WIDTH / 2.0, 130.0);
pub(crate) const ENTRANCE_SECONDS: f32 = 2.5;
pub(crate) const REST_SECONDS: f32 = 1.8;
const TIME_LIMIT: u32 = 45 * TICKS_PER_SECOND;
const HIT_STOP_TICKS: u32 = 6;
/// For each tick left. It has to outweigh what the same time would earn in cascades, or stalling would pay.
const SPEED_BONUS: u64 = 250;
const UNHIT_BONUS: u64 = 50_000;

pub(crate) fn status(game: &Game) -> Option<BossStatus> {
    let state = game.state();
    let &Fight { boss: BossInfo { species, title, midboss }, body, attack, attacks_left } = state.fight.as_ref()?;
    let (enemy, pos) = (game.get::<Enemy>(body)?, game.get::<Body>(body)?.pos);
    let attack = attack.map(|attack| AttackStatus {
        title: attack.title,
        health: enemy.health as f32 / enemy.full_health as f32,
        ticks_left: attack.deadline.saturating_sub(state.now),
        unhit: state.tally.hits == attack.hits_before,
    });
    Some(BossStatus { species, title, midboss, pos, attack, attacks_left })
}

fn go_home(game: &mut Game, body: Handle, seconds: f32) {
    if let Some((body, movement)) = game.query_one::<(&Body, &mut Movement)>(body) {
        *movement = Movement::Glide { from: body.pos, to: HOME, elapsed: 0, ticks: ticks(seconds) };
    }
}

pub(crate) fn enter(game: &mut Game, boss: BossInfo, attacks_left: u32) -> Option<Handle> {
    let BossInfo { species, title, midboss } = boss;
    let body = enemies::spawn(game, species, vec2(HOME.x, -70.0))?;
    go_home(game, body, ENTRANCE_SECONDS - 0.3);
    let state = game.state_mut();
    state.fight = Some(Fight { boss, body, attack: None, attacks_left });
    state.water.target_current = Current::STILL;
    state.events.push(Event::BossEntered { species, title, midboss });
    Some(body)
}

pub(crate) fn begin(
    game: &mut Game,
    body: Handle,
    title: &'static str,
    health: u32,
    attacks_left: u32,
) -> ActiveAttack {
    let state = game.state_mut();
    let attack = ActiveAttack { title, deadline: state.now + TIME_LIMIT, hits_before: state.tally.hits };
    if let Some(fight) = &mut state.fight {
        (fight.attack, fight.attacks_left) = (Some(attack), attacks_left);
    }
    state.events.push(Event::AttackBegan { title });
    if let Some(enemy) = game.get_mut::<Enemy>(body) {
        (enemy.health, enemy.full_health, enemy.shielded) = (health, health, false);
    }
    attack
}

/// Checked every tick, so it sounds the timer too.
pub(crate) fn is_over(game: &mut Game, body: Handle, attack: ActiveAttack) -> bool {
    let state = game.state_mut();
    let ticks_left = attack.deadline - state.now;
    let seconds_left = ticks_left / TICKS_PER_SECOND;
    if ticks_left.is_multiple_of(TICKS_PER_SECOND) && (1..=5).contains(&seconds_left) {
        state.events.push(Event::TimerWarning { seconds_left });
    }
    ticks_left == 0 || game.get_mut::<Enemy>(body).is_none_or(|enemy| enemy.health == 0)
}

pub(crate) fn end(game: &mut Game, body: Handle, attack: ActiveAttack) {
    let beaten_at = game.query_one::<(&Body, &mut Enemy)>(body).and_then(|(body, enemy)| {
        enemy.shielded = true;
        (enemy.health == 0).then_some(body.pos)
    });
    let state = game.state_mut();
    state.fight.iter_mut().for_each(|fight| fight.attack = None);
    state.warnings.clear();
    state.water.target_current = Current::STILL;
    // The boss is beaten, so a touch that could still be undone is forgiven.
    state.player.undo_ticks = None;
    state.player.invulnerable_ticks = state.player.invulnerable_ticks.max(ticks(REST_SECONDS));
    state.hit_stop = HIT_STOP_TICKS;
    if let Some(at) = beaten_at {
        let speed_bonus = SPEED_BONUS * u64::from(attack.deadline - state.now);
        let unhit_bonus = if state.tally.hits == attack.hits_before { UNHIT_BONUS } else { 0 };
        state.tally.add(speed_bonus + unhit_bonus);
        state.tally.attacks_beaten += 1;
        state.events.push(Event::AttackBeaten { at, speed_bonus, unhit_bonus });
        bullets::clear(game, |game, at, shape| bubbles::spawn_from_bullet(game, Body::at(at), shape, Source::Cancel));
    } else {
        state.tally.attacks_timed_out += 1;
        state.events.push(Event::AttackTimedOut);
        bullets::fizzle(game);
    }
    go_home(game, body, REST_SECONDS - 0.3);
}

pub(crate) fn defeat(game: &mut Game, body: Handle, BossInfo { species, midboss, .. }: BossInfo) {
    game.state_mut().fight = None;
    if let Some(at) = game.get_mut::<Body>(body).map(|body| body.pos) {
        game.state_mut().events.push(Event::BossDefeated { at, species, midboss });
        enemies::kill(game, body, species, at);
    }
}
