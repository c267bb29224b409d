//! Each attack by itself: it can be dodged, it can't be ignored, and timing a snap matters.

use crate::targets::Targets;
use crate::trials;
use tidepool::game::bot::{Bot, BotKind, PlayStyle};
use tidepool::game::content::Start;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{Difficulty, Event, Place, PoolKey, TICKS_PER_SECOND};

const SEEDS: u64 = 10;

pub fn fairness(targets: &mut Targets) {
    println!(
        "| Attack | Seconds to beat | Most bullets | Expert unhit, no snaps | Novice on easy, at most one hit | Chain: 10th, 50th, 90th percentile |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for attack in Start::attacks() {
        let normal = |seed| trials::options(attack, Difficulty::Normal, seed);
        let mut fighting_ticks = 0;
        for seed in 1..=SEEDS {
            trials::watch(&normal(seed), Bot::new(BotKind::Expert, seed), |sim| {
                let ending = sim.events().iter().any(|event| matches!(event, Event::AttackBeaten { .. }));
                fighting_ticks += u64::from(ending || sim.boss().is_some_and(|boss| boss.attack.is_some()));
            });
        }
        let seconds = fighting_ticks / SEEDS / u64::from(TICKS_PER_SECOND);

        let dodge = |seed| trials::play_with(&normal(seed), PlayStyle { snaps: false, ..PlayStyle::BOLD });
        let dodged: Vec<_> = (1..=SEEDS).map(dodge).collect();
        let unhit = dodged.iter().filter(|sim| sim.tally().hits == 0).count();
        let bullets = dodged.iter().map(|sim| sim.pool_stats(PoolKey::Bullet).peak).max().unwrap_or(0);

        let easy = |seed| RunOptions { invincible: true, ..trials::options(attack, Difficulty::Easy, seed) };
        let coped = (1..=SEEDS).filter(|&seed| trials::play(&easy(seed), BotKind::Novice).tally().hits <= 1).count();

        let chains = trials::sampled_chains(attack, 100);
        let [low, middle, high] = [10, 50, 90].map(|percent| trials::percentile(&chains, percent));
        println!("| `{attack}` | {seconds} | {bullets} | {unhit} | {coped} | {low}, {middle}, {high} |");

        targets.expect(unhit >= 5, format!("{attack}: the expert dodges it on half of the seeds"));
        targets.expect(attack.place() != Place::Shallows || coped >= 8, format!("{attack}: the novice copes on easy"));
        targets.expect(high > 0 && high >= 3 * low, format!("{attack}: timing a snap pays"));
    }
}

pub fn safe_spots(targets: &mut Targets) {
    let mut total = 0;
    for attack in Start::attacks() {
        let spots = trials::safe_spots(attack, 1..=SEEDS, 1);
        targets.expect(spots.is_empty(), format!("{attack}: standing still is safe at {spots:?}"));
        total += spots.len();
    }
    println!("Places where standing still is safe on all {SEEDS} seeds, over every attack: {total}.");
}
