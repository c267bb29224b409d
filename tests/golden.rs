//! Whole runs with their results written down, so that no rule can change unnoticed.
//!
//! When a rule changes on purpose, raise `RULES_VERSION` in the simulation, and write the new results here.
#![cfg(feature = "game")]

use std::process::Command;

use serde_json::Value;
use tidepool::game::sim::RULES_VERSION;

const RECORDED_UNDER_RULES: u32 = 1;

/// The options of `tidepool simulate`, then the ticks, score and checksum that it ends with.
const RUNS: &[(&str, u64, u64, &str)] = &[
    ("--seed 1", 40942, 15938130, "b67dfad379c63603"),
    ("--seed 2 --difficulty hard --invincible", 46034, 18553420, "a6d8e63edffd959e"),
    ("--seed 3 --difficulty easy --bot novice", 35873, 10591860, "5ae8cd2fde536c90"),
    ("--seed 4 --bot idle", 2153, 2000, "74ee89c2d3bc505b"),
    ("--seed 5 --start riptide --ticks 18000", 18000, 4669510, "b4d4d6775e2d86e2"),
    ("--seed 6 --start aquarium --ticks 3600", 3600, 0, "abf73e9ad008d474"),
];

#[test]
fn whole_runs_end_as_recorded() {
    assert_eq!(RULES_VERSION, RECORDED_UNDER_RULES, "the rules have a new version: record the runs again");
    let (mut played, mut recorded) = (String::new(), String::new());
    for (options, ticks, score, checksum) in RUNS {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tidepool"));
        let output = command.args(["simulate", "--json"]).args(options.split(' ')).output().unwrap();
        let run: Value = serde_json::from_slice(&output.stdout).unwrap();
        played += &format!("({options:?}, {}, {}, {}),\n", run["ticks"], run["score"], run["checksum"]);
        recorded += &format!("({options:?}, {ticks}, {score}, {checksum:?}),\n");
    }
    assert!(played == recorded, "a rule has changed. If that is meant, raise RULES_VERSION and record:\n{played}");
}
