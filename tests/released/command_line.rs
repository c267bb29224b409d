//! Every command, flag and JSON field.

use std::process::{Command, Output};

use serde_json::{Value, json};

const SAVES: &str = "tests/fixtures/v1";
const RUN_FLAGS: &str =
    "--seed 7 --difficulty hard --start kelp --bot novice --invincible --pools tests/fixtures/v1/pools.toml";
const POOL_KEYS: &str = "shot bullet bubble effect footprint enemy pearl";
const STARTS: &str = "shallows kelp trench riptide aquarium \
    shallows/puff shallows/hiccups shallows/pincers shallows/whorl shallows/sandcastle shallows/moving-house \
    kelp/pincushion kelp/dandelion kelp/slither kelp/second-jaw kelp/undertow kelp/lunge \
    trench/colony trench/stinging-net trench/lure trench/searchlight trench/black-smokers trench/maelstrom";

fn run(line: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tidepool")).args(line.split(' ')).output().unwrap()
}

#[track_caller]
fn text(line: &str) -> String {
    let output = run(line);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn json(line: &str) -> Value {
    let text = text(line);
    assert_eq!(text.lines().count(), 1, "one object on one line");
    serde_json::from_str(&text).unwrap()
}

/// Later releases may add fields to any object.
#[track_caller]
fn assert_includes(actual: &Value, expected: &Value) {
    match expected {
        Value::Object(fields) => fields.iter().for_each(|(name, field)| assert_includes(&actual[name], field)),
        Value::Array(items) => {
            assert_eq!(actual.as_array().map(Vec::len), Some(items.len()), "{actual} is not like {expected}");
            items.iter().enumerate().for_each(|(index, item)| assert_includes(&actual[index], item));
        }
        _ => assert_eq!(actual, expected),
    }
}

/// `--help` at the end stops the command after its other flags are read, so no window opens.
#[test]
fn the_commands_that_need_a_window_take_their_flags() {
    for overlay in ["off", "compact", "full"] {
        text(&format!("play {RUN_FLAGS} --overlay {overlay} --mute --data-dir {SAVES} --help"));
        text(&format!("screenshot out.png {RUN_FLAGS} --ticks 5 --overlay {overlay} --size 640x360 --help"));
    }
    for wrong in ["play --no-such-flag --help", "play --overlay wrong --mute --help"] {
        assert_eq!(run(wrong).status.code(), Some(2), "{wrong}");
    }
}

#[test]
fn every_command_has_help_and_a_version() {
    for command in ["", "play ", "simulate ", "screenshot ", "list ", "settings ", "scores "] {
        assert!(text(&format!("{command}--help")).contains("--data-dir"));
        assert!(text(&format!("{command}--version")).starts_with("tidepool"));
    }
}

#[test]
fn simulate_reports_every_field() {
    let report = json(&format!("simulate {RUN_FLAGS} --ticks 60 --json"));
    let expected = json!({
        "seed": 7, "start": "kelp", "difficulty": "hard", "bot": "novice", "ticks": 60, "outcome": "running",
    });
    assert_includes(&report, &expected);
    for field in ["score", "hits", "best_chain", "grazes", "snaps"] {
        assert!(report[field].is_u64(), "{field}");
    }
    let checksum = report["checksum"].as_str().unwrap();
    assert!(checksum.len() == 16 && u64::from_str_radix(checksum, 16).is_ok());
    for key in POOL_KEYS.split(' ') {
        for count in ["live", "idle", "peak", "taken", "reused", "created", "grown", "refused", "recycled"] {
            assert!(report["pools"][key][count].is_u64(), "{key}.{count}");
        }
    }
    assert!(report["coroutines"]["live"].is_u64() && report["coroutines"]["started"].is_u64());
}

#[test]
fn simulate_takes_every_value_and_keeps_its_defaults() {
    let defaults = json!({ "seed": 1, "start": "shallows", "difficulty": "normal", "bot": "expert" });
    assert_includes(&json("simulate --ticks 1 --json"), &defaults);
    let listed = text("list");
    for (flag, values) in [("difficulty", "easy normal hard"), ("bot", "idle novice expert"), ("start", STARTS)] {
        for value in values.split(' ') {
            assert_eq!(json(&format!("simulate --{flag} {value} --ticks 1 --json"))[flag], value);
            assert!(flag != "start" || listed.lines().any(|line| line == value), "{value} is not listed");
        }
    }
    assert_eq!(json("simulate --seed 18446744073709551615 --ticks 1 --json")["seed"], u64::MAX);
    assert_eq!(json("simulate --bot idle --json")["outcome"], "lost");
    assert_eq!(json("simulate --start shallows/puff --invincible --json")["outcome"], "won");
}

#[test]
fn suggested_pools_have_a_table_for_each_key() {
    let file = text("simulate --ticks 60 --suggest-pools");
    for key in POOL_KEYS.split(' ') {
        assert!(file.contains(&format!("[{key}]\nprewarm = ")), "{key}");
    }
}

#[test]
fn settings_reports_every_field() {
    let expected = json!({
        "version": 1, "music_volume": 35, "effects_volume": 60, "muted": true, "auto_fire": true, "game_speed": 75,
        "shake": false, "reduce_flashes": true, "dim_backdrop": true, "colour_blind": true, "fullscreen": true,
        "keys": {
            "up": ["I", "Up"], "down": ["K", "Down"], "left": ["J", "Left"], "right": ["L", "Right"], "fire": ["X"],
            "snap": ["Z", "Space"], "focus": ["Ctrl"], "pause": ["Esc", "Tab"], "restart": ["Page Up"],
            "rewind": ["Num 0"], "overlay": ["Backquote"], "mute": [], "fullscreen": ["F"],
        },
        "buttons": {
            "up": ["Up"], "down": ["Down"], "left": ["Left"], "right": ["Right"], "fire": ["RT"], "snap": ["A", "B"],
            "focus": ["LT"], "pause": ["Start"], "restart": ["Y"], "rewind": ["X"], "overlay": ["RS"], "mute": ["LS"],
            "fullscreen": [],
        },
    });
    assert_includes(&json(&format!("settings --json --data-dir {SAVES}")), &expected);
    assert!(text(&format!("settings --data-dir {SAVES}")).contains("music_volume = 35"));
}

#[test]
fn scores_reports_every_field() {
    let expected = json!({
        "version": 1,
        "scores": [
            {
                "mode": "story", "difficulty": "normal", "place": 1, "score": 9_000_100, "best_chain": 412,
                "stage": "trench", "won": true, "speed": 100, "seed": u64::MAX, "date": "2026-03-22",
            },
            { "mode": "story", "difficulty": "normal", "place": 2, "score": 51_200, "won": false, "speed": 75 },
            { "mode": "riptide", "difficulty": "hard", "place": 1, "score": 730_450, "seed": 20_260_323 },
        ],
        "trainer": [{ "start": "kelp", "difficulty": "easy", "attempts": 12, "clears": 5 }],
    });
    assert_includes(&json(&format!("scores --json --data-dir {SAVES}")), &expected);
    assert!(text(&format!("scores --data-dir {SAVES}")).contains("9000100"));
}
