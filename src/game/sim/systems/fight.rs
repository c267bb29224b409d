//! The steps of a boss fight: the entrance, each attack against its timer, its score, and the boss's end.

use super::{bubbles, bullets, enemies, lure, player, water};
use crate::game::sim::state::*;
use crate::{Handle, Listener, Scope};
use glam::{Vec2, vec2};

/// Where a boss begins each attack.
pub const HOME: Vec2 = vec2(WIDTH / 2.0, 130.0);
/// Far enough out of the field for the boss to be collected.
const AWAY: Vec2 = vec2(WIDTH / 2.0, -200.0);
pub(crate) const ENTRANCE_SECONDS: f32 = 2.5;
/// From an attack's end until it is scored. Bubbles caught meanwhile still count, so a killing cascade can be chased.
pub(crate) const COLLECTING_SECONDS: f32 = 3.0;
/// From then until the next attack, which leaves time to read the score card.
pub const REST_SECONDS: f32 = 2.4;
/// The same after a boss's last, when no bullets follow at once.
const LAST_REST_SECONDS: f32 = 0.8;
const TIME_LIMIT: u32 = 45 * TICKS_PER_SECOND;
const FINALE_TIME_LIMIT: u32 = 60 * TICKS_PER_SECOND;
/// An attack is late once its timer shows this.
const LATE_TICKS_LEFT: u32 = 25 * TICKS_PER_SECOND;
/// An attack's health on easy, normal and hard, in percent. Thinner patterns make shorter chains, which hurt less.
const HEALTH_PERCENT: [u32; 3] = [80, 93, 100];
const HIT_STOP_TICKS: u32 = 6;

/// For beating an attack at all. The speed bonus multiplies it too.
const BEATEN_POINTS: u64 = 50_000;
/// The finale gives snaps for free, so finishing it has to be worth more than using them.
const FINALE_POINTS: u64 = 150_000;
/// The speed bonus is this many times the attack's score, times the square of the share of its time that was left. As
/// a multiplier, it grows with however much the attack pays. A hit forfeits it, so none is ever worth taking.
const SPEED_BONUS: u64 = 8;
const UNHIT_BONUS: u64 = 30_000;

pub(crate) fn rest_seconds(attacks_left: u32) -> f32 {
    if attacks_left > 0 { REST_SECONDS } else { LAST_REST_SECONDS }
}

/// In ticks.
pub(crate) fn time_limit(finale: bool) -> u32 {
    if finale { FINALE_TIME_LIMIT } else { TIME_LIMIT }
}

impl ActiveAttack {
    fn time_limit(&self) -> u32 {
        time_limit(self.info.finale)
    }

    fn is_unhit(&self, tally: &Tally) -> bool {
        tally.hits == self.hits_before
    }

    fn speed_bonus(&self, score: u64, tally: &Tally, now: u32) -> u64 {
        let (left, limit) = (u64::from(self.ticks_left(now)), u64::from(self.time_limit()));
        if self.is_unhit(tally) { score * SPEED_BONUS * left * left / (limit * limit) } else { 0 }
    }

    fn ticks_left(&self, now: u32) -> u32 {
        (self.began + self.time_limit()).saturating_sub(self.ended.unwrap_or(now))
    }
}

pub(crate) fn status(game: &Game) -> Option<BossStatus> {
    let state = game.state();
    let &Fight { boss: BossInfo { species, midboss }, body, attack, attacks_left } = state.fight.as_ref()?;
    let (enemy, pos) = (game.get::<Enemy>(body)?, game.get::<Body>(body)?.pos);
    let attack = attack.filter(|attack| attack.ended.is_none()).map(|attack| AttackStatus {
        name: attack.info.name,
        health: enemy.health as f32 / enemy.full_health as f32,
        ticks_left: attack.ticks_left(state.now),
        multiplier: 1.0 + attack.speed_bonus(1_000, &state.tally, state.now) as f32 / 1_000.0,
        late: is_late(state),
        unhit: attack.is_unhit(&state.tally),
    });
    let lure = state.in_finale().then_some(pos + lure::LURE_OFFSET);
    Some(BossStatus { species, midboss, pos, lure, lure_lit: state.lure_is_lit(), attack, attacks_left })
}

fn active(state: &State) -> Option<ActiveAttack> {
    state.fight.as_ref()?.attack
}

pub(crate) fn is_late(state: &State) -> bool {
    active(state).is_some_and(|attack| !attack.info.finale && attack.ticks_left(state.now) <= LATE_TICKS_LEFT)
}

fn glide(game: &mut Game, body: Handle, to: Vec2, seconds: f32) {
    if let Some((body, movement)) = game.query_one::<(&Body, &mut Movement)>(body) {
        *movement = Movement::Glide { from: body.pos, to, elapsed: 0, ticks: ticks(seconds) };
    }
}

pub(crate) fn enter(game: &mut Game, stage: Scope, boss: BossInfo, attacks_left: u32) -> Option<Handle> {
    let BossInfo { species, midboss } = boss;
    let body = enemies::spawn(game, species, vec2(HOME.x, -70.0))?;
    game.put_in(stage, body).ok()?;
    game.world_mut().insert_one(body.entity(), BossHurt::default()).ok()?;
    glide(game, body, HOME, ENTRANCE_SECONDS - 0.3);
    water::set_current(game, Current::STILL);
    let state = game.state_mut();
    state.fight = Some(Fight { boss, body, attack: None, attacks_left });
    state.boss_escaped = false;
    player::make_safe(state, ENTRANCE_SECONDS);
    state.events.push(Event::BossEntered { species, midboss });
    Some(body)
}

/// The run's score, less that of the cascades from before an attack's first snap.
fn score_without_earlier_cascades(state: &State, first_snap: u32) -> u64 {
    let earlier = state.cascades.list.iter().filter(|cascade| cascade.id < first_snap);
    state.tally.score.saturating_sub(earlier.map(|cascade| cascade.points).sum())
}

/// An attack begins the same whatever came before it, in the story as in the trainer.
pub(crate) fn begin(game: &mut Game, body: Handle, info: AttackInfo, attacks_left: u32) {
    bullets::fizzle(game);
    let (state, AttackInfo { name, health, targets, .. }) = (game.state_mut(), info);
    let player = &mut state.player;
    (player.charge, player.shield, player.invulnerable_ticks, player.jammed_ticks) = (STARTING_CHARGE, false, 0, 0);
    let health = health * HEALTH_PERCENT[state.setup.difficulty as usize] / 100;
    let Tally { hits: hits_before, snaps: snaps_before, .. } = state.tally;
    let score_before = score_without_earlier_cascades(state, snaps_before);
    if let Some(fight) = &mut state.fight {
        let began = state.now;
        fight.attack =
            Some(ActiveAttack { info, began, ended: None, lure_lit: false, score_before, hits_before, snaps_before });
        fight.attacks_left = attacks_left;
    }
    state.attacks.push(AttackResult {
        place: state.water.place,
        name,
        targets,
        outcome: AttackOutcome::Unfinished,
        ticks: 0,
        score: 0,
        speed_bonus: 0,
        unhit_bonus: 0,
        hits: 0,
        best_chain: 0,
        bubbles: 0,
        bubbles_caught: 0,
    });
    state.prompt = None;
    state.events.push(Event::AttackBegan { name });
    if let Some(enemy) = game.get_mut::<Enemy>(body) {
        (enemy.health, enemy.full_health, enemy.shielded, enemy.link) = (health, health, false, None);
    }
}

/// Each tick of an attack: keeps its result up to date, and sounds its timer.
pub(crate) fn update(state: &mut State) {
    let Some(attack) = active(state) else { return };
    let score = score_without_earlier_cascades(state, attack.snaps_before);
    let Some(result) = state.attacks.last_mut() else { return };
    result.ticks = attack.time_limit() - attack.ticks_left(state.now);
    result.score = score.saturating_sub(attack.score_before);
    result.hits = state.tally.hits - attack.hits_before;
    let own = || state.cascades.list.iter().filter(|cascade| cascade.id >= attack.snaps_before);
    let longest = own().filter(|cascade| cascade.scoring).map(|cascade| cascade.chain).max();
    result.best_chain = result.best_chain.max(longest.unwrap_or(0));
    result.bubbles = own().map(|cascade| cascade.chain).sum();
    result.bubbles_caught = own().map(|cascade| cascade.caught).sum();
    if attack.ended.is_some() {
        return;
    }
    let ticks_left = attack.ticks_left(state.now);
    let seconds_left = ticks_left / TICKS_PER_SECOND;
    if ticks_left.is_multiple_of(TICKS_PER_SECOND) && (1..=5).contains(&seconds_left) {
        state.events.push(Event::TimerWarning { seconds_left });
    }
}

/// Hears the share of its health that a boss has left, each time that it is hurt.
pub(crate) fn listen_to_health(game: &mut Game, body: Handle) -> Option<Listener<f32>> {
    game.listen(body, |BossHurt(event)| event)
}

/// Clears the field. After its last attack, the boss dies if that was beaten, and otherwise swims off.
pub(crate) fn end(game: &mut Game, body: Handle) {
    let beaten_at = game.query_one::<(&Body, &mut Enemy)>(body).and_then(|(body, enemy)| {
        enemy.shielded = true;
        (enemy.health == 0).then_some(body.pos)
    });
    let state = game.state_mut();
    let (Some(fight), Some(result)) = (&mut state.fight, state.attacks.last_mut()) else { return };
    let (Some(attack), BossInfo { species, midboss, .. }) = (&mut fight.attack, fight.boss) else { return };
    attack.ended = Some(state.now);
    let rest = rest_seconds(fight.attacks_left);
    let (last, points) = (fight.attacks_left == 0, if attack.info.finale { FINALE_POINTS } else { BEATEN_POINTS });
    result.outcome = if beaten_at.is_some() { AttackOutcome::Beaten } else { AttackOutcome::TimedOut };
    state.warnings.clear();
    state.prompt = None;
    player::make_safe(state, COLLECTING_SECONDS + rest);
    if let Some(at) = beaten_at {
        state.hit_stop = HIT_STOP_TICKS;
        state.tally.add(points);
        state.events.push(Event::AttackBeaten { at });
        bullets::clear(game, |game, at, shape| bubbles::spawn_from_bullet(game, Body::at(at), shape, Source::Cancel));
    } else {
        state.events.push(Event::AttackTimedOut);
        bullets::fizzle(game);
    }
    water::calm(game);
    match (last, beaten_at) {
        (false, _) => glide(game, body, HOME, ENTRANCE_SECONDS),
        (true, None) => {
            game.state_mut().boss_escaped = true;
            game.state_mut().events.push(Event::BossEscaped { species, midboss });
            glide(game, body, AWAY, ENTRANCE_SECONDS);
        }
        (true, Some(at)) => {
            game.state_mut().events.push(Event::BossDefeated { at, species, midboss });
            enemies::kill(game, body, species, at, Source::Kill);
        }
    }
}

/// Pays the bonuses of the attack that has ended.
pub(crate) fn score(state: &mut State) {
    let Some(fight) = &mut state.fight else { return };
    let (Some(attack), Some(result)) = (fight.attack.take(), state.attacks.last_mut()) else { return };
    if result.outcome == AttackOutcome::Beaten {
        // In whole tens, as every other score is.
        result.speed_bonus = attack.speed_bonus(result.score, &state.tally, state.now) / 10 * 10;
        result.unhit_bonus = if result.hits == 0 { UNHIT_BONUS } else { 0 };
        result.score += state.tally.add(result.speed_bonus + result.unhit_bonus);
    }
    let AttackResult { score, speed_bonus, unhit_bonus, .. } = *result;
    state.events.push(Event::AttackScored { score, speed_bonus, unhit_bonus, medal: result.medal() });
    if fight.attacks_left == 0 {
        // The boss's own points come after the attack's, so that the last attack is judged like any other.
        state.tally.add(if state.boss_escaped { 0 } else { fight.boss.species.stats().points.into() });
        state.fight = None;
    }
}
