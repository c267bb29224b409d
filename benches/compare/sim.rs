//! The game's simulation: a crowded tick, a huge cascade, a rewind, and a whole run and its proof.

use std::hint::black_box;
use std::time::Instant;

use tidepool::game::bot::BotKind;
use tidepool::game::content::{CLAWS, Start};
use tidepool::game::platform;
use tidepool::game::replay::{Handling, Proof, Recording};
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::script::*;
use tidepool::game::sim::{Current, Difficulty, Input, PoolConfig, PoolKey, Rng, Setup, Sim};
use tidepool::game::store::pools;

use crate::table::{Table, Target, median, time};

/// For the rows whose baseline is a time limit.
const WITHIN_THE_LIMIT: Option<Target> = Some(Target { floor: 1.0, goal: 1.0 });
const FRAME_NS: f64 = 1e9 / 60.0;

pub fn rows(table: &mut Table) {
    let tick_target = Some(Target { floor: 0.33, goal: 0.67 });
    for (name, bullets, target) in [
        ("sim_tick", 100_000, tick_target),
        ("sim_tick_1k", 1_000, None),
        ("sim_tick_10k", 10_000, None),
        ("sim_tick_1m", 1_000_000, None),
    ] {
        if table.wants(name) {
            let mut sim = crowded(bullets);
            let mut plain = PlainBullets::like(&sim);
            let calls = (500_000 / bullets).max(1);
            table.compare(name, target, || time(calls, || sim.tick(Input::default())), || time(calls, || plain.tick()));
            assert_eq!((sim.pool_stats(PoolKey::Bullet).live, sim.frozen()), (bullets as usize, false));
        }
    }
    if table.wants("cascade_worst_tick") {
        table.record(
            "cascade_worst_tick",
            WITHIN_THE_LIMIT,
            median((0..9).map(|_| worst_cascade_tick()).collect()),
            FRAME_NS,
        );
    }
    if table.wants("rewind") {
        table.record("rewind", WITHIN_THE_LIMIT, rewind(), 250e6);
    }
    if table.wants("full_run") {
        let (ours, real_time) = full_run();
        table.record("full_run", Some(Target { floor: 100.0, goal: 1_000.0 }), ours, real_time);
    }
    if table.wants("verify") {
        let mut run = Run::new(expert(Start::default(), Difficulty::Normal));
        run.play_until(u64::MAX);
        let file = Recording::of(&run, Handling::default(), platform::today()).to_file();
        let verify = || assert!(Proof::of(Recording::read(&file).expect("it was just written")).holds());
        // As `simulate --inputs` does, so that no bot's time pads the baseline.
        let simulate = || assert!(run.replay().seek(u64::MAX, u32::MAX));
        table.compare("verify", Some(Target { floor: 0.5, goal: 0.9 }), || time(1, verify), || time(1, simulate));
    }
}

/// Bullets all over the field but for the player's surroundings, so slow that they stay through the benchmark.
fn crowded(bullets: u32) -> Sim {
    let pools = PoolConfig::default();
    let setup = Setup {
        seed: 1,
        difficulty: Difficulty::Normal,
        claw: CLAWS[0],
        place: Place::Kelp,
        shot_level: 1,
        invincible: true,
        snap_learnt: true,
        pools,
    };
    Sim::new(setup, async move |mut stage| {
        let rng = Rng::new(1);
        let places = std::iter::repeat_with(|| vec2(rng.between(0.0, WIDTH), rng.between(0.0, HEIGHT)));
        let player = stage.player();
        for at in places.filter(|at| at.distance(player) > 70.0).take(bullets as usize) {
            stage.fire(Volley::single().from(at).toward(rng.between(0.0, TAU)).speed(0.01));
        }
        stage.wait(f32::INFINITY).await;
    })
}

/// The bullet system's arithmetic at its best: a `Vec` for each number, and a loop with no branch, which vectorises.
#[derive(Default)]
struct PlainBullets {
    /// Position, last position, velocity, retention and push: x, then y.
    columns: [Vec<f32>; 10],
    /// Bit 0: gone from the field. Bit 1: near the player.
    flags: Vec<u32>,
    player: Vec2,
}

impl PlainBullets {
    fn like(sim: &Sim) -> Self {
        let mut plain = Self { player: sim.player().body.pos, ..Self::default() };
        sim.each_bullet(|body, _, motion| {
            let numbers =
                [body.pos, body.prev, motion.velocity, motion.retention, motion.push].map(|pair| pair.to_array());
            plain.columns.iter_mut().zip(numbers.as_flattened()).for_each(|(column, &number)| column.push(number));
            plain.flags.push(0);
        });
        plain
    }

    fn tick(&mut self) {
        let [x, y, last_x, last_y, vx, vy, keep_x, keep_y, push_x, push_y] = &mut self.columns;
        let (player, current) = black_box((self.player, Current::STILL));
        black_box(fly(
            x,
            y,
            last_x,
            last_y,
            vx,
            vy,
            [keep_x, keep_y, push_x, push_y],
            &mut self.flags,
            player,
            current,
        ));
    }
}

/// Separate arguments tell the compiler that the columns don't overlap.
#[expect(clippy::too_many_arguments)]
#[inline(never)]
fn fly(
    x: &mut [f32],
    y: &mut [f32],
    last_x: &mut [f32],
    last_y: &mut [f32],
    vx: &mut [f32],
    vy: &mut [f32],
    steering: [&[f32]; 4],
    flags: &mut [u32],
    player: Vec2,
    current: Current,
) -> u32 {
    let count = flags.len();
    let [x, y, last_x, last_y, vx, vy] = [x, y, last_x, last_y, vx, vy].map(|column| &mut column[..count]);
    let [keep_x, keep_y, push_x, push_y] = steering.map(|column| &column[..count]);
    let shear = (current.bottom - current.top) / HEIGHT;
    let mut any = 0;
    for at in 0..count {
        (last_x[at], last_y[at]) = (x[at], y[at]);
        (vx[at], vy[at]) = (
            keep_x[at] * vx[at] - keep_y[at] * vy[at] + push_x[at],
            keep_y[at] * vx[at] + keep_x[at] * vy[at] + push_y[at],
        );
        x[at] += vx[at] + (current.top + shear * y[at]);
        y[at] += vy[at];
        let gone = ((last_x[at] - WIDTH / 2.0).abs() > WIDTH / 2.0 + 44.0)
            | ((last_y[at] - HEIGHT / 2.0).abs() > HEIGHT / 2.0 + 44.0);
        let (dx, dy) = (last_x[at] - player.x, last_y[at] - player.y);
        flags[at] = u32::from(gone) | u32::from(dx * dx + dy * dy < 64.0 * 64.0) << 1;
        any |= flags[at];
    }
    any
}

/// The slowest tick of one cascade through 5,000 bullets, with a pool that has to grow for the bubbles.
fn worst_cascade_tick() -> f64 {
    let mut sim = crowded(5_000);
    let mut worst = time(1, || sim.tick(Input { snap: true, ..Input::default() }));
    while sim.cascades()[0].ended.is_none() {
        worst = worst.max(time(1, || sim.tick(Input::default())));
    }
    assert!(sim.cascades()[0].chain > 4_500);
    worst
}

fn expert(start: Start, difficulty: Difficulty) -> RunOptions {
    RunOptions { start, difficulty, bot: Some(BotKind::Expert), invincible: true, ..RunOptions::new(pools::shipped()) }
}

/// Three seconds back from three minutes into the busiest stage, on hard.
fn rewind() -> f64 {
    const THREE_MINUTES: u64 = 3 * 60 * 60;
    let mut run = Run::new(expert(Start::Story(Place::Trench), Difficulty::Hard));
    let samples = (0..9).map(|_| {
        run.play_until(THREE_MINUTES);
        assert_eq!(run.sim().ticks(), THREE_MINUTES);
        time(1, || run.rewind_to(THREE_MINUTES - 180))
    });
    median(samples.collect())
}

/// The time that the expert's whole run on normal takes to simulate, bot included, and to play.
fn full_run() -> (f64, f64) {
    let mut ticks = 0;
    let samples = (0..3).map(|_| {
        let began = Instant::now();
        let mut run = Run::unrecorded(expert(Start::default(), Difficulty::Normal));
        run.play_until(u64::MAX);
        ticks = run.sim().ticks();
        began.elapsed().as_nanos() as f64
    });
    (median(samples.collect()), ticks as f64 * FRAME_NS)
}
