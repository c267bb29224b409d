//! A tower defence, with the overlay: `cargo run --example tower_defence`. Distances are in pixels, times in seconds.

mod draw;

use macroquad::prelude::*;
use tidepool::overlay::{Mode, Overlay};
use tidepool::{Co, Ease, Event, Handle, Key, Prefab, ReleaseReason, Runtime, Scope, Settings, Winner};

type Game = Runtime<State>;

const CRAB: Key<(Vec2, Health)> = Key::new("crab");
const TOWER: Key<(Vec2, Tower)> = Key::new("tower");
/// It homes on the crab whose handle it holds.
const SPINE: Key<(Vec2, Handle)> = Key::new("spine");

const PATH: [Vec2; 6] = [vec2(0., 140.), vec2(600., 140.), vec2(600., 330.), vec2(120., 330.), vec2(120., 540.), PEARL];
const PEARL: Vec2 = vec2(600.0, 540.0);
const WAVES: u32 = 6;
const RANGE: f32 = 125.0;
const SPLASH: f32 = 50.0;
const TOWER_COST: u32 = 25;

#[derive(Default)]
struct State {
    /// Everything is inside this scope, so one call pauses the whole game, or clears it away.
    level: Scope,
    bitten: Event<()>,
    pearl: u32,
    gold: u32,
    wave: u32,
    outcome: Option<&'static str>,
}

#[derive(Clone)]
struct Health(f32);

#[derive(Clone, Copy, PartialEq)]
enum Tower {
    Urchin,
    Jelly,
}

fn restart(game: &mut Game) {
    game.end(game.state().level);
    let level = game.new_scope("level");
    *game.state_mut() = State { level, pearl: 10, gold: 2 * TOWER_COST, ..State::default() };
    let referee = async move |mut co: Co<Game>| {
        let outcome = match co.race((co.start_child("waves", waves), co.start_child("pearl", pearl))).await {
            Winner::First(_) => "The pearl is safe!",
            Winner::Second(_) => "The crabs have the pearl",
        };
        co.with(|game| game.state_mut().outcome = Some(outcome));
        co.with(|game| game.pause(level));
    };
    game.start_in(level, "referee", referee).unwrap();
}

async fn waves(mut co: Co<Game>) {
    for wave in 1..=WAVES {
        co.with(|game| game.state_mut().wave = wave);
        co.wait(3.0).await;
        for _ in 0..4 + 2 * wave {
            co.with(|game| game.take_in(game.state().level, CRAB, (PATH[0], Health(1.0)))).unwrap();
            co.wait(0.55).await;
        }
        co.until(|game| game.pool().stats(CRAB).unwrap().live == 0).await;
    }
}

/// Ends when the pearl is lost. A listener misses nothing, even when several crabs bite in one tick.
async fn pearl(mut co: Co<Game>) {
    let mut bites = co.with(|game| game.state().bitten.listen());
    while co.with(|game| game.state().pearl > 0) {
        co.receive(&mut bites).await;
        co.with(|game| game.state_mut().pearl -= 1);
    }
}

/// A crab's script keeps the crab's own time, so a stun or a slow acts on its walk and its bites with no code here.
async fn march(mut co: Co<Game>, me: Handle) {
    for &[from, to] in PATH.array_windows() {
        co.tween(from.distance(to) / 80.0, Ease::Linear, |game, t| *game.get_mut(me).unwrap() = from.lerp(to, t)).await;
    }
    loop {
        co.with(|game| game.state().bitten.send(()));
        co.wait(1.5).await;
    }
}

/// Only a kill pays. The crabs that go when the level ends have the reason `Scope`.
fn pay_bounty(game: &mut Game, crab: Handle) {
    if game.release_reason(crab) == Some(ReleaseReason::Call) {
        game.state_mut().gold += 4;
    }
}

async fn guard(mut co: Co<Game>, me: Handle) {
    let (at, tower) = co.with(|game| (*game.get::<Vec2>(me).unwrap(), *game.get::<Tower>(me).unwrap()));
    loop {
        co.wait(if tower == Tower::Urchin { 0.7 } else { 2.5 }).await;
        co.until(|game| !crabs_near(game, at).is_empty()).await;
        co.with(|game| match (tower, crabs_near(game, at)) {
            // Handles sort in the order of taking, so the least is the oldest crab. The spine is the tower's own.
            (Tower::Urchin, crabs) => _ = game.take_in(me, SPINE, (at, *crabs.iter().min().unwrap())),
            (Tower::Jelly, crabs) => crabs.into_iter().for_each(|crab| sting(game, crab)),
        });
    }
}

fn crabs_near(game: &mut Game, centre: Vec2) -> Vec<Handle> {
    let mut crabs = Vec::new();
    game.each_of(CRAB, |_, row, (at, _)| crabs.extend((at.distance(centre) < RANGE).then(|| row.handle())));
    crabs
}

/// A stun, and a slow that outlasts it.
fn sting(game: &mut Game, crab: Handle) {
    game.pause_for(crab, 0.6);
    game.slow_for(crab, 0.5, 1.5);
}

/// No scope pauses a system. It asks for each object's time scale, which is 0 during a pause.
fn fly_spines(game: &mut Game, dt: f32) {
    let scales = game.time_scales();
    game.each_of(SPINE, |pass, row, (at, target)| {
        let Some(goal) = pass.others.get::<Vec2>(*target).map(|goal| *goal) else { return pass.release(row.handle()) };
        *at += (goal - *at).clamp_length_max(420.0 * dt * scales.of(row.handle()));
        if at.distance(goal) < 1.0 {
            let damage = 1.5 / (2 + pass.state.wave.pow(2)) as f32;
            pass.others.each_of(CRAB, |_, (at, health)| health.0 -= damage * f32::from(at.distance(goal) < SPLASH));
            pass.release(row.handle());
        }
    });
    game.each_of(CRAB, |pass, row, (_, health)| {
        if health.0 <= 0.0 {
            pass.release(row.handle());
        }
    });
}

fn can_build(game: &Game, at: Vec2) -> bool {
    let mut clear = PATH.array_windows().all(|&[a, b]| at.distance(at.clamp(a.min(b), a.max(b))) > 42.0);
    game.each::<(&Vec2, &Tower)>(|_, (other, _)| clear &= at.distance(*other) > 38.0);
    clear && draw::FIELD.contains(at) && game.state().gold >= TOWER_COST && game.state().outcome.is_none()
}

fn window() -> Conf {
    Conf { window_title: "Tower defence".into(), window_width: 1120, window_height: 720, ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() {
    let (mut game, mut overlay, prewarm) = (Game::default(), Overlay::new(), Settings::default().prewarm(24));
    let crab = Prefab::new((Vec2::ZERO, Health(1.0))).behaviour("march", march).on_release(pay_bounty);
    game.register(CRAB, crab.settings(prewarm)).unwrap();
    game.register(TOWER, Prefab::new((Vec2::ZERO, Tower::Urchin)).behaviour("guard", guard).settings(prewarm)).unwrap();
    game.register(SPINE, Prefab::new((Vec2::ZERO, Handle::DANGLING)).settings(prewarm)).unwrap();
    overlay.set_mode(Mode::Full);
    restart(&mut game);
    loop {
        let (level, mouse, dt) = (game.state().level, Vec2::from(mouse_position()), get_frame_time().min(0.1));
        for (button, tower) in [(MouseButton::Left, Tower::Urchin), (MouseButton::Right, Tower::Jelly)] {
            if is_mouse_button_pressed(button) && can_build(&game, mouse) {
                game.state_mut().gold -= TOWER_COST;
                game.take_in(level, TOWER, (mouse, tower)).unwrap();
            }
        }
        if is_key_pressed(KeyCode::R) {
            restart(&mut game);
        } else if is_key_pressed(KeyCode::Space) && game.state().outcome.is_none() {
            _ = if game.is_paused(level) { game.resume(level) } else { game.pause(level) };
        }
        fly_spines(&mut game, dt);
        game.tick(dt);
        draw::frame(&game, mouse);
        overlay.show(&game);
        next_frame().await;
    }
}
