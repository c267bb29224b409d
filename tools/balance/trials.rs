//! The experiments behind the game's balance. `./build.sh balance` runs them all, and `tests/game` a sample.

use glam::{Vec2, vec2};
use tidepool::game::bot::{Bot, BotKind, PlayStyle};
use tidepool::game::content::Start;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::*;
use tidepool::game::store;

pub const AN_HOUR: u64 = 3_600 * TICKS_PER_SECOND as u64;
/// The spacing of the places tried for standing still, in px.
const SPOT_GRID: usize = 16;

/// A run with the shipped pools.
pub fn options(start: Start, difficulty: Difficulty, seed: u64) -> RunOptions {
    RunOptions { start, difficulty, seed, ..RunOptions::new(store::pools::shipped()) }
}

/// Lets a bot play to the end, or for an hour, and shows `watch` every tick.
pub fn watch(options: &RunOptions, mut bot: Bot, mut watch: impl FnMut(&Sim)) -> Sim {
    let mut sim = options.simulation();
    while sim.outcome() == Outcome::Running && sim.ticks() < AN_HOUR {
        sim.tick(bot.play(&sim));
        watch(&sim);
    }
    sim
}

pub fn play(options: &RunOptions, kind: BotKind) -> Sim {
    watch(options, Bot::new(kind, options.seed), |_| ())
}

/// Plays invincibly, so that a reckless way of playing is judged at its best.
pub fn play_with(options: &RunOptions, style: PlayStyle) -> Sim {
    watch(&RunOptions { invincible: true, ..options.clone() }, Bot::expert_with(style), |_| ())
}

/// An invincible player who has walked to a place during the boss's entrance. No prewarm, as most trials are short.
fn standing_at(attack: Start, seed: u64, place: Vec2) -> Sim {
    let mut sim =
        RunOptions { start: attack, seed, invincible: true, ..RunOptions::new(PoolConfig::default()) }.simulation();
    while sim.boss().is_some_and(|boss| boss.attack.is_none()) {
        sim.tick(Input::steering((place - sim.player().body.pos) / WALK_SPEED));
    }
    sim
}

/// Every `stride`th place of a 16 px grid where standing and firing goes unhit through an attack, on normal, on all
/// of these seeds.
pub fn safe_spots(attack: Start, seeds: std::ops::RangeInclusive<u64>, stride: usize) -> Vec<Vec2> {
    let along = |length: f32| (0..=length as u32).step_by(SPOT_GRID).map(|px| px as f32);
    let spots = along(HEIGHT).flat_map(|y| along(WIDTH).map(move |x| vec2(x, y))).step_by(stride);
    let unhit = |spot: Vec2, seed: u64| {
        let mut sim = standing_at(attack, seed, spot);
        let hits_on_the_way = sim.tally().hits;
        while sim.outcome() == Outcome::Running && sim.tally().hits == hits_on_the_way {
            sim.tick(Input { fire: true, ..Input::default() });
        }
        sim.tally().hits == hits_on_the_way
    };
    spots.filter(|&spot| seeds.clone().all(|seed| unhit(spot, seed))).collect()
}

/// The chains of real snaps at random moments (3 to 15 s into an attack, on normal) and places (the lower three
/// quarters of the field), shortest first.
pub fn sampled_chains(attack: Start, samples: u64) -> Vec<u32> {
    let rng = Rng::new(0);
    let snap = |seed| {
        let place = vec2(rng.between(30.0, WIDTH - 30.0), rng.between(HEIGHT / 4.0, HEIGHT - 30.0));
        let mut sim = standing_at(attack, seed, place);
        (0..ticks(rng.between(3.0, 15.0))).for_each(|_| sim.tick(Input::default()));
        sim.tick(Input { snap: true, ..Input::default() });
        while sim.cascades().first().is_none_or(|cascade| cascade.ended.is_none()) {
            sim.tick(Input::default());
        }
        sim.cascades()[0].chain
    };
    let mut chains: Vec<u32> = (1..=samples).map(snap).collect();
    chains.sort_unstable();
    chains
}

/// Of a sorted list.
pub fn percentile(sorted: &[u32], percent: usize) -> u32 {
    sorted[(sorted.len() - 1) * percent / 100]
}
