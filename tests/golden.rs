//! Whole runs with their results written down, so that no rule can change unnoticed.
//!
//! When a rule changes on purpose, raise `RULES_VERSION` in the simulation, and write the new results here.
#![cfg(feature = "game")]

use std::process::Command;

use serde_json::Value;
use tidepool::game::sim::RULES_VERSION;

const RECORDED_UNDER_RULES: u32 = 2;

/// The options of `tidepool simulate`, then the ticks, score and checksum that it ends with.
const RUNS: &[(&str, u64, u64, &str)] = &[
    ("--seed 1", 40559, 20305980, "d5d5d218870a096d"),
    ("--seed 2 --difficulty hard --claw needle --invincible", 43849, 22200500, "26281a25e7b3a1ff"),
    ("--seed 3 --difficulty easy --bot novice", 48642, 7701520, "bf14dcc0b8468e40"),
    ("--seed 4 --bot idle", 4558, 2700, "e6af5dba6c4645ad"),
    ("--seed 5 --start riptide --ticks 18000", 18000, 11657230, "d49ca5d7c432afb5"),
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
