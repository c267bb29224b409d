//! Random operations, run on the library and on a slow and simple model of its rules, which must agree.

mod actual;
mod flat_memory;
mod reference;
mod scenario;
mod standalone_pool;
mod strict_waker;
mod timers;
mod twin_worlds;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use scenario::{Mix, Scenario};
use tidepool::{Settings, WhenFull};

/// The same cases every time. `PROPTEST_CASES` asks for more.
fn seeded(cases: u32) -> Config {
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { Config::default().cases } else { cases };
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn any_settings() -> impl Strategy<Value = Settings> {
    let limit = || proptest::option::of(0..6_usize);
    (0..6_usize, limit(), any::<bool>(), limit()).prop_map(|(prewarm, max_live, recycles, max_idle)| {
        let mut settings = Settings::default().prewarm(prewarm);
        (settings.max_live, settings.max_idle) = (max_live, max_idle);
        settings.when_full(if recycles { WhenFull::RecycleOldest } else { WhenFull::Refuse })
    })
}

fn agree(scenario: &Scenario) -> Result<(), TestCaseError> {
    let (mut actual, mut reference) = (actual::new(scenario), reference::Model::new(scenario));
    for turn in &scenario.turns {
        actual::run_turn(&mut actual, turn);
        reference.run_turn(turn);
        prop_assert_eq!(actual::observe(&mut actual), reference.observe(), "after {:?}", turn);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_pool_and_its_hooks_follow_the_model(scenario in scenario::any_scenario(Mix::Pool)) {
        agree(&scenario)?;
    }

    #[test]
    fn the_scheduler_follows_the_model(scenario in scenario::any_scenario(Mix::Scheduler)) {
        agree(&scenario)?;
    }

    #[test]
    fn scopes_follow_the_model(scenario in scenario::any_scenario(Mix::Scopes)) {
        agree(&scenario)?;
    }

    #[test]
    fn both_together_follow_the_model(scenario in scenario::any_scenario(Mix::Both)) {
        agree(&scenario)?;
    }
}
