//! What long runs ask of the pool, and how long Riptide lasts.

use crate::sweep::Sweep;
use crate::trials;
use tidepool::game::bot::BotKind;
use tidepool::game::content::{Day, Start, TWISTS};
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{Difficulty, Outcome, PoolKey, Sim, TICKS_PER_SECOND};
use tidepool::game::store;

const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;

/// Every bot plays invincibly, so that each sees the whole story and the whole of Riptide.
pub fn pools(sweep: &mut Sweep) {
    let mut runs: Vec<Sim> = Vec::new();
    for &claw in sweep.claws() {
        for (start, difficulty) in
            [Start::default(), Start::Riptide].into_iter().flat_map(|start| Difficulty::ALL.map(|it| (start, it)))
        {
            for (kind, seeds) in [(BotKind::Expert, 3), (BotKind::Novice, 2), (BotKind::Idle, 1)] {
                let options = |seed| RunOptions { invincible: true, claw, ..trials::options(start, difficulty, seed) };
                runs.extend(sweep.seeds(seeds).map(|seed| trials::play(&options(seed), kind)));
            }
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
        sweep.expect(grown == 0, format!("{name} never grows"));
        sweep.expect(prewarm <= 2 * peak, format!("{name}'s prewarm is at most twice its peak"));
        sweep.expect(key != PoolKey::Bullet || reused >= 90, "90% of bullet takes are reuses");
    }
}

pub fn riptide(sweep: &mut Sweep) {
    println!("| Claw | Bot | Minutes: least, median, most | Median tide | Lasted to the end |\n|---|---|--:|--:|--:|");
    for &claw in sweep.claws() {
        for kind in [BotKind::Novice, BotKind::Expert] {
            let options = |seed| RunOptions { claw, ..trials::options(Start::Riptide, Difficulty::Normal, seed) };
            let runs: Vec<Sim> = sweep.seeds(20).map(|seed| trials::play(&options(seed), kind)).collect();
            let ticks: Vec<u64> = runs.iter().map(Sim::ticks).collect();
            let tides: Vec<u32> = runs.iter().filter_map(Sim::tide).collect();
            let [least, median, most] = [0, 50, 100].map(|it| trials::percentile(&ticks, it) as f32 / MINUTE as f32);
            let lasted = runs.iter().filter(|run| run.outcome() == Outcome::Won).count();
            let (who, tide) = (format!("{} | {}", claw.name, kind.name()), trials::percentile(&tides, 50));
            println!("| {who} | {least:.1}, {median:.1}, {most:.1} | {tide} | {lasted} |");
            sweep.expect(most <= 10.0, format!("{who}: Riptide is over in ten minutes"));
            // Its own end would bound the median anyway, so most runs have to be lost before it.
            let lost_in_time = median >= 5.0 && 2 * lasted < runs.len();
            sweep.expect(
                kind != BotKind::Expert || lost_in_time,
                format!("{who}: is usually lost after 5 to 10 minutes"),
            );
        }
    }
}

/// A twist's par is the novice's median score with it. Consecutive seeds give it each order of stages in turn.
pub fn days(sweep: &mut Sweep) {
    println!(
        "| Twist | The novice's median in thousands: easy, normal, hard | Its middle half on normal, against par |"
    );
    println!("|---|--:|--:|");
    for twist in &TWISTS {
        let seeds = sweep.seeds(12 * TWISTS.len() as u64).filter(|&seed| Day::of(seed).twist == twist);
        let scores = Difficulty::ALL.map(|difficulty| {
            let play = |seed| trials::play(&trials::options(Start::Riptide, difficulty, seed), BotKind::Novice);
            Vec::from_iter(seeds.clone().map(|seed| play(seed).tally().score / 1_000))
        });
        let medians = scores.each_ref().map(|scores| trials::percentile(scores, 50));
        let [low, high] = [25, 75].map(|it| trials::percentile(&scores[1], it) as f32 / twist.par[1] as f32);
        println!("| `{}` | {medians:?} | {low:.1} to {high:.1} |", twist.name);
        let is_near = medians.iter().zip(twist.par).all(|(&median, par)| (par / 2..=2 * par).contains(&median));
        sweep.expect(is_near, format!("{}: the novice's median is within a factor of two of par", twist.name));
    }
}
