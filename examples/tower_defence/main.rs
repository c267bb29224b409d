//! A tower defence, with the overlay: `cargo run --example tower_defence`. This file has the rules.
//!
//! Crabs march on your pearl. Q, W and E choose a tower, a click builds it, Space pauses and R starts again.

mod draw;

use macroquad::prelude::*;
use tidepool::overlay::{Mode, Overlay};
use tidepool::{Co, Ease, Event, Handle, Key, Parts, Prefab, ReleaseReason, Runtime, Scope, Settings, Winner};

type Game = Runtime<State>;

const CRAB: Key<(Vec2, Crab)> = Key::new("crab");
const TOWER: Key<(Vec2, Tower)> = Key::new("tower");
const SPINE: Key<(Vec2, Target)> = Key::new("spine");
const RIPPLE: Key<(Vec2, Ripple)> = Key::new("ripple");
const COIN: Key<(Vec2, Coin)> = Key::new("coin");

// Distances are in pixels, and times in seconds.
const PATH: [Vec2; 6] =
    [vec2(-20., 140.), vec2(600., 140.), vec2(600., 310.), vec2(120., 310.), vec2(120., 520.), PEARL];
const PEARL: Vec2 = vec2(600.0, 520.0);
const WAVES: u32 = 6;
const RANGE: f32 = 125.0;
const TOWER_COST: u32 = 25;

#[derive(Default)]
struct State {
    level: Option<Scope>,
    bitten: Event<u32>,
    pearl: u32,
    gold: u32,
    wave: u32,
    outcome: Option<&'static str>,
}

#[derive(Clone, Default)]
struct Crab {
    walked: f32,
    health: f32,
    full_health: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Tower {
    Urchin,
    Jelly,
    Anemone,
}

#[derive(Clone)]
struct Target(Handle);

#[derive(Clone)]
struct Ripple(f32, Color);

#[derive(Clone)]
struct Coin;

fn prewarmed<C: Clone + Send + Sync + 'static>(part: C) -> Prefab<(Vec2, C), State> {
    Prefab::new((Vec2::ZERO, part)).settings(Settings::default().prewarm(24))
}

/// Takes an object and puts it in the level, so that it pauses and ends with the level.
fn spawn<T: Parts>(game: &mut Game, key: Key<T>, parts: T) -> Handle {
    let object = game.take(key, parts).expect("no key has a cap");
    game.put_in(game.state().level.expect("a level has begun"), object).expect("both are live");
    object
}

fn restart(game: &mut Game) -> Scope {
    if let Some(old) = game.state().level {
        game.end(old);
    }
    let level = game.new_scope("level");
    *game.state_mut() = State { level: Some(level), pearl: 10, gold: 2 * TOWER_COST, ..State::default() };
    game.start_in(level, "referee", async move |mut co| {
        let won =
            matches!(co.race((co.start_child("waves", waves), co.start_child("pearl", pearl))).await, Winner::First(_));
        co.with(|game| {
            game.state_mut().outcome = Some(if won { "The pearl is safe!" } else { "The crabs have the pearl" });
            game.pause(level);
        });
    })
    .expect("the level is new");
    level
}

async fn waves(mut co: Co<Game>) {
    for wave in 1..=WAVES {
        co.with(|game| game.state_mut().wave = wave);
        co.wait(3.0).await;
        let health = (4 + 2 * wave * wave) as f32;
        for _ in 0..4 + 2 * wave {
            co.with(|game| spawn(game, CRAB, (PATH[0], Crab { walked: 0.0, health, full_health: health })));
            co.wait(0.55).await;
        }
        co.until(|game| game.pool().stats(CRAB).is_ok_and(|crabs| crabs.live == 0)).await;
    }
    // Time for the last coin to land.
    co.wait(1.0).await;
}

/// Ends when the pearl is lost. A listener misses nothing, even when several crabs bite in one tick.
async fn pearl(mut co: Co<Game>) {
    let mut bites = co.with(|game| game.state().bitten.listen());
    while co.with(|game| game.state().pearl > 0)
        && let Some(damage) = co.receive(&mut bites).await
    {
        co.with(|game| {
            game.state_mut().pearl = game.state().pearl.saturating_sub(damage);
            ripple(game, PEARL, 70.0, RED);
        });
    }
}

/// A crab's script keeps the crab's own time, so a stun holds its bites and a slow spaces them out.
async fn bite(mut co: Co<Game>, me: Handle) {
    co.until(|game| position(game, me) == PEARL).await;
    loop {
        co.with(|game| game.state().bitten.send(1));
        co.wait(1.5).await;
    }
}

/// Only a kill pays. The crabs that go when the level ends have the reason `Scope`.
fn drop_loot(game: &mut Game, crab: Handle) {
    if game.release_reason(crab) == Some(ReleaseReason::Call) {
        spawn(game, COIN, (position(game, crab), Coin));
    }
}

async fn fly_to_purse(mut co: Co<Game>, me: Handle) {
    let from = co.with(|game| position(game, me));
    co.tween(0.8, Ease::InBack, |game, t| *game.get_mut(me).unwrap() = from.lerp(draw::PURSE, t)).await;
    co.with(|game| {
        game.state_mut().gold += 4;
        game.release(me).expect("a script runs only while its object is live");
    });
}

async fn guard(mut co: Co<Game>, me: Handle) {
    let (at, tower) = co.with(|game| (position(game, me), *game.get::<Tower>(me).unwrap()));
    loop {
        co.wait(if tower == Tower::Urchin { 0.7 } else { 2.5 }).await;
        co.until(|game| !crabs_near(game, at).is_empty()).await;
        co.with(|game| {
            let crabs = crabs_near(game, at);
            match tower {
                // Handles sort in the order of taking, so the least is the oldest crab.
                Tower::Urchin => _ = spawn(game, SPINE, (at, Target(*crabs.iter().min().unwrap()))),
                Tower::Jelly => crabs.iter().for_each(|&crab| _ = game.pause_for(crab, 0.9)),
                Tower::Anemone => crabs.iter().for_each(|&crab| _ = game.start_in(crab, "slow", |co| slow(co, crab))),
            }
            if tower != Tower::Urchin {
                ripple(game, at, RANGE, tower.color());
            }
        });
    }
}

/// A slow that wears off. The tween is unscaled, or it would slow itself.
async fn slow(co: Co<Game>, crab: Handle) {
    co.tween_unscaled(2.5, Ease::InCubic, |game, t| _ = game.set_time_scale_of(crab, 0.45_f32.lerp(1.0, t))).await;
}

fn ripple(game: &mut Game, at: Vec2, radius: f32, color: Color) {
    let me = spawn(game, RIPPLE, (at, Ripple(0.0, color)));
    let spread = move |game: &mut Game, t| *game.get_mut(me).unwrap() = Ripple(radius * t, color.with_alpha(1.0 - t));
    game.start_in(me, "spread", async move |co| co.tween(0.5, Ease::OutQuad, spread).await).expect("it is new");
    game.release_after(me, 0.5).expect("it is new");
}

fn position(game: &Game, object: Handle) -> Vec2 {
    *game.get::<Vec2>(object).expect("it is live")
}

fn crabs_near(game: &Game, centre: Vec2) -> Vec<Handle> {
    let mut crabs = Vec::new();
    game.each::<(&Vec2, &Crab)>(|crab, (at, _)| crabs.extend((at.distance(centre) < RANGE).then_some(crab)));
    crabs
}

/// The systems. Each object moves at its own time scale, which is 0 while it is stunned or the level is paused.
fn advance(game: &mut Game, dt: f32) {
    let scales = game.time_scales();
    game.each_of(SPINE, |pass, row, (at, target)| {
        let Some(goal) = pass.others.get::<Vec2>(target.0).map(|goal| *goal) else {
            return pass.release(row.handle());
        };
        let step = 420.0 * dt * scales.of(row.handle());
        if at.distance(goal) >= step {
            *at += (goal - *at).clamp_length_max(step);
            return;
        }
        pass.others.each_of(CRAB, |_, (at, crab)| crab.health -= if at.distance(goal) < 50.0 { 3.0 } else { 0.0 });
        pass.release(row.handle());
        pass.defer(move |game| ripple(game, goal, 50.0, Tower::Urchin.color()));
    });
    game.each_of(CRAB, |pass, row, (at, crab)| {
        crab.walked += 80.0 * dt * scales.of(row.handle());
        *at = along_path(crab.walked);
        if crab.health <= 0.0 {
            pass.release(row.handle());
        }
    });
    game.tick(dt);
}

fn along_path(mut distance: f32) -> Vec2 {
    for leg in PATH.windows(2) {
        let length = leg[0].distance(leg[1]);
        if distance < length {
            return leg[0].lerp(leg[1], distance / length);
        }
        distance -= length;
    }
    PEARL
}

fn can_build(game: &Game, at: Vec2) -> bool {
    let mut clear = PATH.windows(2).all(|leg| at.distance(at.clamp(leg[0].min(leg[1]), leg[0].max(leg[1]))) > 42.0);
    game.each::<(&Vec2, &Tower)>(|_, (other, _)| clear &= at.distance(*other) > 38.0);
    clear && draw::FIELD.contains(at) && game.state().gold >= TOWER_COST && game.state().outcome.is_none()
}

#[macroquad::main(window)]
async fn main() -> Result<(), tidepool::PoolError> {
    let mut game = Game::default();
    game.register(CRAB, prewarmed(Crab::default()).behaviour("bite", bite).on_release(drop_loot))?;
    game.register(TOWER, prewarmed(Tower::Urchin).behaviour("guard", guard))?;
    game.register(SPINE, prewarmed(Target(Handle::DANGLING)))?;
    game.register(RIPPLE, prewarmed(Ripple(0.0, BLANK)))?;
    game.register(COIN, prewarmed(Coin).behaviour("fly", fly_to_purse))?;
    let (mut level, mut chosen, mut overlay) = (restart(&mut game), Tower::Urchin, Overlay::new());
    overlay.set_mode(Mode::Full);
    loop {
        let (mouse, clicked) = (Vec2::from(mouse_position()), is_mouse_button_pressed(MouseButton::Left));
        for tower in [Tower::Urchin, Tower::Jelly, Tower::Anemone] {
            if is_key_pressed(tower.key()) || clicked && tower.button().contains(mouse) {
                chosen = tower;
            }
        }
        if clicked && can_build(&game, mouse) {
            game.state_mut().gold -= TOWER_COST;
            spawn(&mut game, TOWER, (mouse, chosen));
        }
        if is_key_pressed(KeyCode::R) {
            (level, chosen) = (restart(&mut game), Tower::Urchin);
        } else if is_key_pressed(KeyCode::Space) && game.state().outcome.is_none() {
            _ = if game.is_paused(level) { game.resume(level) } else { game.pause(level) };
        }
        advance(&mut game, get_frame_time().min(0.1));
        draw::frame(&game, chosen, mouse, game.is_paused(level));
        overlay.show(&game);
        next_frame().await;
    }
}

fn window() -> Conf {
    let window_title = "Tower defence".to_owned();
    Conf {
        window_title,
        window_width: 1120,
        window_height: 720,
        window_resizable: false,
        sample_count: 4,
        ..Conf::default()
    }
}
