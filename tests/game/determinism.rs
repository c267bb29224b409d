//! A run is a pure function of its options and inputs.

use crate::trials;
use tidepool::game::bot::BotKind;
use tidepool::game::content::Start;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Difficulty, KeyConfig, Outcome, PoolKey};

fn played(mut options: RunOptions, ticks: u64, change: impl Fn(PoolKey, &mut KeyConfig)) -> Run {
    PoolKey::ALL.into_iter().for_each(|key| change(key, &mut options.pools[key]));
    let mut run = Run::unrecorded(options);
    run.play_until(ticks);
    run
}

fn options(bot: BotKind, start: Start, seed: u64) -> RunOptions {
    RunOptions { bot: Some(bot), ..trials::options(start, Difficulty::Normal, seed) }
}

#[test]
fn the_pool_never_shows_in_the_result() {
    for (bot, start) in [(BotKind::Expert, Start::default()), (BotKind::Novice, Start::Riptide)] {
        let checksum =
            |change: fn(PoolKey, &mut KeyConfig)| played(options(bot, start, 1), 7_200, change).sim().checksum();
        let shipped = checksum(|_, _| ());
        assert_eq!(checksum(|_, config| config.max_idle = Some(0)), shipped, "reuse off");
        assert_eq!(checksum(|_, config| config.prewarm = 0), shipped, "no prewarm");
        assert_eq!(
            checksum(|key, config| config.max_live = key.is_decoration().then_some(0)),
            shipped,
            "no decoration"
        );
    }
}

#[test]
fn a_full_run_is_the_same_with_reuse_off() {
    let full = |change: fn(PoolKey, &mut KeyConfig)| {
        played(options(BotKind::Expert, Start::default(), 1), trials::AN_HOUR, change)
    };
    let (pooled, fresh) = (full(|_, _| ()), full(|_, config| config.max_idle = Some(0)));
    assert_eq!(pooled.sim().outcome(), Outcome::Won);
    assert_eq!(fresh.sim().pool_stats(PoolKey::Bullet).reused, 0);
    assert_eq!(pooled.sim().checksum(), fresh.sim().checksum());
}

#[test]
fn another_seed_is_another_run() {
    let checksum = |seed| played(options(BotKind::Idle, Start::default(), seed), 600, |_, _| ()).sim().checksum();
    assert_eq!(checksum(1), checksum(1));
    assert_ne!(checksum(1), checksum(2));
}
