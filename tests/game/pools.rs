//! What the game asks of the pool, and how it takes a refusal.

use crate::scene::*;
use crate::trials;
use tidepool::game::bot::BotKind;
use tidepool::game::content::{Start, VentRate};
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::{Difficulty, KeyConfig, Outcome, PoolConfig, PoolKey};

#[test]
fn the_shipped_prewarms_fit_a_full_run() {
    let full = |difficulty, bot| {
        trials::play(&RunOptions { invincible: true, ..trials::options(Start::default(), difficulty, 1) }, bot)
    };
    let runs = [
        full(Difficulty::Easy, BotKind::Expert),
        full(Difficulty::Hard, BotKind::Expert),
        full(Difficulty::Hard, BotKind::Idle),
    ];
    // Riptide's overlapping waves bring the most creatures, pearls and bubbles.
    let riptide = RunOptions { invincible: true, ..trials::options(Start::Riptide, Difficulty::Hard, 1) };
    let riptide = trials::play(&riptide, BotKind::Expert);
    for key in PoolKey::ALL {
        let peak = runs.iter().chain([&riptide]).map(|run| run.pool_stats(key).peak).max().unwrap_or(0);
        let prewarm = riptide.pool_config()[key].prewarm as usize;
        assert!((peak..=2 * peak).contains(&prewarm), "{key:?}: prewarm {prewarm}, peak {peak}");
    }
    for run in &runs {
        let bullets = run.pool_stats(PoolKey::Bullet);
        assert!(bullets.reused * 10 >= bullets.taken * 9 && bullets.grown == 0, "{bullets:?}");
    }
}

#[test]
fn a_prewarm_in_a_pools_file_holds_on_easy_too_unless_easy_has_its_own() {
    use tidepool::game::store::pools::{shipped, with_overrides};
    for (fields, expected) in [("prewarm = 7", [7, 7, 7]), ("prewarm = 7\neasy_prewarm = 3", [3, 7, 7])] {
        let pools = with_overrides(shipped(), "", format!("[bullet]\n{fields}").as_bytes()).unwrap();
        let made = |difficulty| {
            RunOptions { difficulty, ..RunOptions::new(pools) }.simulation().pool_stats(PoolKey::Bullet).created
        };
        assert_eq!(Difficulty::ALL.map(made), expected);
    }
}

#[test]
fn a_restart_keeps_nothing_of_the_last_run() {
    let options = RunOptions { bot: Some(BotKind::Expert), ..trials::options(Start::default(), Difficulty::Normal, 1) };
    let state = |run: &Run| {
        (run.sim().checksum(), PoolKey::ALL.map(|key| live(run.sim(), key)), run.sim().runtime().coroutine_stats().live)
    };
    let mut run = Run::new(options);
    let fresh = state(&run);
    run.play_until(4_000);
    assert_ne!(state(&run), fresh);
    assert_eq!(state(&run.continued()), fresh);
}

#[test]
fn any_tight_limit_is_survived_and_marks_the_run() {
    for key in PoolKey::ALL {
        for (max_live, recycle_oldest) in [(0, false), (0, true), (1, true), (2, false)] {
            let mut options = trials::options(Start::default(), Difficulty::Normal, 1);
            options.pools = PoolConfig::default();
            options.pools[key] = KeyConfig { max_live: Some(max_live), recycle_oldest, ..KeyConfig::default() };
            let mut run = Run::unrecorded(RunOptions { bot: Some(BotKind::Novice), invincible: true, ..options });
            run.play_until(4_500);
            assert_eq!(run.sim().altered_by_pools(), !key.is_decoration(), "{key:?}");
        }
    }
}

#[test]
fn the_aquarium_makes_200_bubbles_of_9_entities() {
    let mut sim = RunOptions { start: Start::Aquarium, ..RunOptions::new(PoolConfig::default()) }.simulation();
    hold(&mut sim, STILL, 17);
    assert_eq!(live(&sim, PoolKey::Bubble), 0);
    hold(&mut sim, STILL, 3_600 - 17);
    let bubbles = sim.pool_stats(PoolKey::Bubble);
    assert_eq!((bubbles.taken, bubbles.created, sim.outcome()), (200, 9, Outcome::Running));
}

#[test]
fn the_aquarium_goes_up_to_100_000_bubbles() {
    let rate = VentRate::default();
    let mut run = Run::aquarium(RunOptions::new(PoolConfig::default()), rate.clone());
    rate.set(40_000.0);
    run.play_until(200);
    let bubbles = live(run.sim(), PoolKey::Bubble);
    assert!((99_000..101_000).contains(&bubbles), "{bubbles}");
}

#[test]
fn suggested_prewarms_stop_the_growth() {
    let attack = RunOptions { start: "kelp/lunge".parse().unwrap(), ..RunOptions::new(PoolConfig::default()) };
    let pools = trials::play(&attack, BotKind::Expert).suggested_pools();
    let sim = trials::play(&RunOptions { pools, ..attack }, BotKind::Expert);
    assert_eq!(PoolKey::ALL.map(|key| sim.pool_stats(key).grown), [0; 7]);
}
