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
    ("--seed 1", 42728, 18853070, "1e9ed134199c28fa"),
    ("--seed 2 --difficulty hard --claw needle --invincible", 46081, 20177630, "5159a3b82256e693"),
    ("--seed 3 --difficulty easy --bot novice", 45918, 8622620, "1d098f044305cdd3"),
    ("--seed 4 --bot idle", 4547, 2700, "9309791194adfbb8"),
    ("--seed 5 --start riptide --ticks 18000", 18000, 16093010, "970e69f666275b7a"),
    ("--seed 6 --start aquarium --ticks 3600", 3600, 0, "75f4fbc0ff427bef"),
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
