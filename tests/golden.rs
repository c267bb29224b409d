//! Whole runs with their results written down, so that no rule can change unnoticed.
//!
//! When a rule changes on purpose, raise `RULES_VERSION` in the simulation, and write the new results here.
#![cfg(feature = "game")]

use std::process::Command;

use serde_json::Value;
use tidepool::game::sim::RULES_VERSION;

const RECORDED_UNDER_RULES: u32 = 3;

/// The options of `tidepool simulate`, then the ticks, score and checksum that it ends with.
const RUNS: &[(&str, u64, u64, &str)] = &[
    ("--seed 1", 35933, 41896680, "dade74f91f0a3e66"),
    ("--seed 2 --difficulty hard --claw needle --invincible", 38663, 42620620, "5d0b50f4eb082d08"),
    ("--seed 3 --difficulty easy --bot novice", 45776, 11698000, "9ab3f37f6ceed577"),
    ("--seed 4 --bot idle", 4363, 2800, "8230eccaa1d48a07"),
    ("--seed 5 --start riptide --ticks 18000", 18000, 14175130, "28fe50303456e316"),
    ("--seed 6 --start aquarium --ticks 3600", 3600, 0, "ab8653c71e14bb5a"),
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
