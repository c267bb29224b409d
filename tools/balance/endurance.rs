//! What long runs ask of the pool and the scheduler.

use crate::targets::Targets;
use tidepool::game::bot::{Bot, BotKind};
use tidepool::game::content::Start;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{Difficulty, PoolKey, Sim};
use tidepool::game::{store, trials};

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
    const QUARTER: u64 = trials::AN_HOUR / 4;
    println!(
        "| Minutes | Level | Most live objects | Most coroutines | Entities at the end | Score |\n|---|--:|--:|--:|--:|--:|"
    );
    let options = RunOptions { invincible: true, ..trials::options(Start::Riptide, Difficulty::Normal, 1) };
    let (mut objects, mut coroutines) = ([0; 4], [0; 4]);
    let end = trials::watch(&options, Bot::new(BotKind::Expert, 1), |sim| {
        let quarter = ((sim.ticks() - 1) / QUARTER) as usize;
        objects[quarter] = objects[quarter].max(PoolKey::ALL.iter().map(|&key| sim.pool_stats(key).live).sum());
        coroutines[quarter] = coroutines[quarter].max(sim.runtime().coroutine_stats().live);
        if sim.ticks().is_multiple_of(QUARTER) {
            println!(
                "| {} to {} | {} | {} | {} | {} | {} M |",
                15 * quarter,
                15 * (quarter + 1),
                sim.tide().unwrap_or(0),
                objects[quarter],
                coroutines[quarter],
                sim.runtime().world().len(),
                sim.tally().score / 1_000_000,
            );
        }
    });
    targets.expect(end.ticks() == trials::AN_HOUR, "riptide lasts the hour");
    targets.expect(objects[3] <= 2 * objects[0] && coroutines[3] <= 2 * coroutines[0], "riptide stays bounded");
}
