//! Whatever is done to the Aquarium's dials, its sentence is true of the pool's counts.

use std::cell::RefCell;
use std::collections::BTreeSet;

use macroquad::input::KeyCode;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tidepool::KeyStats;
use tidepool::game::content::Start;
use tidepool::game::run::RunOptions;
use tidepool::game::sim::{KeyConfig, PoolKey};
use tidepool::game::ui::formatting::grouped;
use tidepool::game::view::Canvas;

use crate::test_app::{TestApp, options};

const DIALS: [&str; 5] = ["rate", "prewarm", "cap", "at-the-cap", "reuse"];
const KINDS_OF_SENTENCE: usize = 8;

fn aquarium(config: KeyConfig) -> TestApp {
    let mut run = RunOptions { start: Start::Aquarium, ..options() };
    run.pools[PoolKey::Bubble] = config;
    TestApp::playing(run)
}

fn bubbles(game: &mut TestApp) -> KeyStats {
    game.sim().pool_stats(PoolKey::Bubble)
}

/// Checks the sentence against the counts now and as of the last change to a dial, and returns which one it was.
fn check_sentence(game: &mut TestApp, at_change: KeyStats) -> &'static str {
    let mut canvas = Canvas::recording();
    game.app.draw_background(&mut canvas);
    let text = Vec::from_iter(canvas.texts().iter().map(|(text, _)| text.as_str())).join(" ");
    let (now, config) = (bubbles(game), game.sim().pool_config()[PoolKey::Bubble]);
    let says = |words: String| text.contains(&words);
    let (cap, reuses) = (config.max_live.unwrap_or(u32::MAX), config.max_idle != Some(0));
    let is_full = now.live >= cap as usize;
    let recycles = config.recycle_oldest && cap > 0;
    let names_cap = says(format!("At the cap of {}", grouped(cap)));
    let number_before = |words: &str| {
        let number = text.split_once(words).and_then(|(before, _)| before.split(' ').next_back());
        number.map_or(0, |number| number.replace(',', "").parse::<u64>().unwrap())
    };
    let (used, served) = (number_before(" entities have served"), || number_before(" bubbles."));

    let claims: [_; KINDS_OF_SENTENCE] = [
        (
            "takes the place of the oldest",
            recycles
                && names_cap
                && (is_full || now.recycled > at_change.recycled)
                && says(format!("Recycled so far: {}.", grouped(now.recycled))),
        ),
        (
            "the pool refuses",
            !recycles
                && names_cap
                && (is_full || now.refused > at_change.refused)
                && says(format!("Refused so far: {}.", grouped(now.refused))),
        ),
        (
            "Reuse is off",
            !reuses
                && now.idle == 0
                && now.reused == at_change.reused
                && says(format!("Made so far: {}.", grouped(now.grown - at_change.grown))),
        ),
        (
            "the pool grew",
            reuses
                && now.grown > at_change.grown
                && text.contains("a larger prewarm") == config.max_idle.is_none()
                && says(format!("Grown so far: {}.", grouped(now.grown - at_change.grown))),
        ),
        (
            "come out again",
            now.reused > at_change.reused
                && (2..=(now.taken - now.reused).min((now.live + now.idle) as u64)).contains(&used)
                && used >= now.live as u64
                && (used + now.reused - at_change.reused..=now.taken).contains(&served()),
        ),
        ("from the pool’s idle entities", now.idle > 0),
        ("No entity is idle", now.idle == 0 && now.live > 0 && !is_full),
        ("The pool is empty", now.idle + now.live == 0 && !is_full),
    ];
    let made = Vec::from_iter(claims.into_iter().filter(|(words, _)| text.contains(words)));
    assert!(matches!(made[..], [(_, true)]), "{made:?} in {text:?}, with {now:?} and {config:?}");
    made[0].0
}

fn turn(game: &mut TestApp, dial: &str, key: KeyCode) -> KeyStats {
    game.select(dial);
    game.key(key);
    bubbles(game)
}

#[test]
fn prewarmed_entities_that_were_never_taken_have_served_nothing() {
    let mut game = aquarium(KeyConfig { prewarm: 300, ..KeyConfig::default() });
    (0..3).for_each(|_| _ = turn(&mut game, "rate", KeyCode::Right));
    turn(&mut game, "reuse", KeyCode::Right);
    game.frames(30);
    let at_change = turn(&mut game, "reuse", KeyCode::Right);
    game.frames(30);
    assert_eq!(check_sentence(&mut game, at_change), "from the pool’s idle entities");
    game.frames(300);
    assert_eq!(check_sentence(&mut game, at_change), "come out again");
    assert!(bubbles(&mut game).created > bubbles(&mut game).taken);
}

#[test]
fn the_counts_are_of_the_pool_as_it_is_set_now() {
    let mut game = aquarium(KeyConfig { prewarm: 10_000, ..KeyConfig::default() });
    turn(&mut game, "reuse", KeyCode::Right);
    game.frames(144);
    assert!(game.all_texts().contains("Made so far: 8."));

    let mut game = aquarium(KeyConfig::default());
    (0..3).for_each(|_| _ = turn(&mut game, "rate", KeyCode::Right));
    for _ in 0..2 {
        turn(&mut game, "reuse", KeyCode::Right);
        game.frames(1200);
    }
    let KeyStats { live, idle, .. } = bubbles(&mut game);
    assert!((250..255).contains(&(live + idle)));
    assert!(game.all_texts().contains(&format!(" {} entities have served", live + idle)));
}

#[test]
fn every_sentence_is_true_of_the_counts() {
    let limit = || prop::option::weighted(0.3, prop::sample::select(vec![0, 1, 2, 9, 40]));
    let config = (prop::sample::select(vec![0, 0, 3, 12, 1000]), limit(), limit(), any::<bool>());
    let turns = prop::collection::vec((0..DIALS.len(), any::<bool>(), 0..8u32), 1..8);
    let seen = RefCell::new(BTreeSet::new());
    let settings = Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 60, ..Config::default() };
    let result =
        TestRunner::new(settings).run(&(config, turns), |((prewarm, max_live, max_idle, recycle_oldest), turns)| {
            let mut game = aquarium(KeyConfig { prewarm, max_live, max_idle, recycle_oldest, easy_prewarm: None });
            let mut at_change = bubbles(&mut game);
            for (dial, more, checks) in turns {
                for _ in 0..=checks {
                    seen.borrow_mut().insert(check_sentence(&mut game, at_change));
                    game.frames(37);
                }
                // A dial at its end changes nothing.
                let before = (game.sim().pool_config()[PoolKey::Bubble], at_change);
                let after = turn(&mut game, DIALS[dial], if more { KeyCode::Right } else { KeyCode::Left });
                at_change = if game.sim().pool_config()[PoolKey::Bubble] == before.0 { before.1 } else { after };
            }
            Ok(())
        });
    result.unwrap();
    assert_eq!(seen.into_inner().len(), KINDS_OF_SENTENCE);
}
