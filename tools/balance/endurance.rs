//! What long runs ask of the pool and the scheduler.

use crate::targets::Targets;
use crate::trials;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Difficulty, Input, PoolKey, Sim};
use tidepool::game::store;

/// Every bot plays invincibly, so that each sees the whole game.
pub fn pools(targets: &mut Targets) {
    let mut runs: Vec<Sim> = Vec::new();
    for difficulty in Difficulty::ALL {
        for (kind, seeds) in [(BotKind::Expert, 8), (BotKind::Novice, 8), (BotKind::Idle, 2)] {
            let options = |seed| RunOptions { invincible: true, ..trials::options(Start::default(), difficulty, seed) };
            runs.extend((1..=seeds).map(|seed| trials::play(&options(seed), kind)));
        }
    }
    println!("| Key | Prewarm | Highest peak | Grown | Least share reused |\n|---|--:|--:|--:|--:|");
    for key in PoolKey::ALL {
        let stats = || runs.iter().map(|run| run.pool_stats(key));
        let (name, prewarm) = (key.name(), store::pools::shipped()[key].prewarm as usize);
        let peak = stats().map(|stats| stats.peak).max().unwrap_or(0);
        let grown: u64 = stats().map(|stats| stats.grown).sum();
        let reused = stats().filter_map(|stats| (100 * stats.reused).checked_div(stats.taken)).min().unwrap_or(0);
        println!("| `{name}` | {prewarm} | {peak} | {grown} | {reused}% |");
        targets.expect(grown == 0, format!("{name} never grows"));
        targets.expect(prewarm <= 2 * peak, format!("{name}'s prewarm is at most twice its peak"));
        targets.expect(key != PoolKey::Bullet || reused >= 90, "90% of bullet takes are reuses");
    }
}

pub fn riptide(targets: &mut Targets) {
    println!("| Minutes | Level | Most live objects | Most coroutines | Entities | Heap growth | Score |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let options = trials::options(Start::Riptide, Difficulty::Normal, 1);
    let mut run = Run::unrecorded(RunOptions { bot: Some(BotKind::Expert), invincible: true, ..options });
    let prewarmed = run.sim().runtime().world().len();
    for quarter in 1..=4 {
        let (mut objects, mut coroutines) = (0, 0);
        let heap = allocation_counter::measure(|| {
            for _ in 0..trials::AN_HOUR / 4 {
                run.tick(Input::default());
                objects = objects.max(PoolKey::ALL.iter().map(|&key| run.sim().pool_stats(key).live).sum());
                coroutines = coroutines.max(run.sim().runtime().coroutine_stats().live);
            }
        });
        let (sim, grown_kb) = (run.sim(), heap.bytes_current / 1_000);
        let (entities, level) = (sim.runtime().world().len(), sim.tide().unwrap_or(0));
        let (from, to, millions) = (15 * (quarter - 1), 15 * quarter, sim.tally().score / 1_000_000);
        println!("| {from} to {to} | {level} | {objects} | {coroutines} | {entities} | {grown_kb} kB | {millions} M |");
        targets.expect(entities == prewarmed && coroutines <= prewarmed as usize, "riptide's counts stay bounded");
        // By then every attack has had its turn, and has sized its coroutines' storage.
        targets.expect(quarter < 4 || grown_kb < 200, "riptide's memory levels off");
    }
    targets.expect(run.sim().ticks() == trials::AN_HOUR, "riptide lasts the hour");
}
