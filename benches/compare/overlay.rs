//! The full overlay's CPU time for a frame, with 100,000 objects and 10,000 coroutines, against a limit of 0.5 ms.
//!
//! That is reading, laying out and handing the vertices to macroquad. It stops short of the draw calls, in which a
//! software driver does the GPU's work. The game ticks between frames, so the overlay finds the caches as it would.

use macroquad::prelude::*;
use tidepool::overlay::{Mode, Overlay};
use tidepool::{Co, Handle, Key, Prefab, Runtime, Settings};

use crate::table::{Table, Target, median, time};
use crate::window;

const LIMIT_NANOSECONDS: f64 = 500_000.0;
/// The overlay spreads its reading over several frames, so their costs differ. The worst is the slowest of a sample.
const FRAMES_PER_SAMPLE: usize = 30;
const SAMPLES: usize = 15;
const ROWS: [&str; 3] = ["overlay_full_mean", "overlay_full_worst", "overlay_off"];

/// Position, velocity, and a component that gives the key an archetype of its own.
type Parts<const KIND: usize> = (Vec2, [f32; 2], [u8; KIND]);

pub fn rows(table: &mut Table) {
    let rows = ROWS.map(|name| (name, Some(Target { floor: 1.0, goal: 2.0 })));
    window::rows(table, "overlay", &rows, |_| {
        macroquad::Window::from_config(Conf { window_width: 400, window_height: 720, ..Conf::default() }, measure());
    });
}

async fn measure() {
    let (mut game, mut overlay, mut off) = (busy_game(), Overlay::new().with_controls(), Overlay::new());
    overlay.set_mode(Mode::Full);
    let mut frames = Vec::new();
    // Ten seconds fill the history, and the graph of frames.
    let warm_up = 600;
    for frame in 0..warm_up + SAMPLES * FRAMES_PER_SAMPLE {
        game.each_mut::<(&mut Vec2, &[f32; 2])>(|_, _, (at, &velocity)| *at += Vec2::from(velocity));
        game.tick(1.0 / 60.0);
        let cost = time(1, || {
            overlay.record_frame(0.002, 0.003);
            overlay.lay_out(&game, Rect::new(0.0, 0.0, 400.0, 720.0));
            if frame + 1 >= warm_up {
                overlay.draw();
            }
        });
        if frame >= warm_up {
            frames.push(cost);
            next_frame().await;
        }
    }
    assert!(overlay.texts().any(|(text, _)| text == "10,000 running"), "the tree is on show");
    let each = |of: fn(&[f64]) -> f64| median(frames.chunks(FRAMES_PER_SAMPLE).map(of).collect());
    let mean = each(|frames| frames.iter().sum::<f64>() / frames.len() as f64);
    let worst = each(|frames| frames.iter().copied().fold(0.0, f64::max));
    let off = time(10_000, || off.show(std::hint::black_box(&game)));
    ROWS.iter().zip([mean, worst, off]).for_each(|(name, ours)| window::report(name, ours, LIMIT_NANOSECONDS));
}

/// Seven keys with 100,000 live objects between them, and 2,000 trees of five coroutines that keep replacing some.
fn busy_game() -> Runtime {
    let mut game = Runtime::new(());
    let mut owners = fill::<1>(&mut game, "bullet", 40_000);
    fill::<2>(&mut game, "bubble", 30_000);
    fill::<3>(&mut game, "effect", 10_000);
    fill::<4>(&mut game, "shot", 5_000);
    fill::<5>(&mut game, "footprint", 5_000);
    fill::<6>(&mut game, "pearl", 5_000);
    let enemies = fill::<7>(&mut game, "enemy", 5_000);
    for (index, &enemy) in enemies[..2_000].iter().enumerate() {
        let (name, bullets) = (["crab", "eel", "ray", "squid"][index % 4], owners.split_off(owners.len() - 4));
        game.start_in(enemy, name, async move |co| {
            for (gun, bullet) in bullets.into_iter().enumerate() {
                let period = 0.1 + (index * 4 + gun) as f32 % 191.0 / 100.0;
                co.start_child(["left gun", "right gun"][gun % 2], move |co| fire(co, bullet, period));
            }
            co.wait(f32::INFINITY).await;
        })
        .expect("the enemy is live");
    }
    game
}

async fn fire(mut co: Co<Runtime>, mut bullet: Handle, period: f32) {
    loop {
        co.wait(period).await;
        co.with(|game| {
            game.release(bullet).expect("only this gun has it");
            bullet = game.take(Key::<Parts<1>>::new("bullet"), (Vec2::ZERO, [1.0; 2], [0])).expect("there is no cap");
        });
    }
}

fn fill<const KIND: usize>(game: &mut Runtime, name: &'static str, live: usize) -> Vec<Handle> {
    let (key, parts) = (Key::<Parts<KIND>>::new(name), (Vec2::ZERO, [1.0; 2], [0; KIND]));
    let settings = Settings::default().prewarm(live + live / 10);
    game.register(key, Prefab::new(parts).settings(settings)).expect("the key is new");
    game.take_batch(key, (0..live).map(|_| parts)).expect("the key is registered").handles.to_vec()
}
