//! The command line's contract.

use std::process::Stdio;

use serde_json::json;

use crate::binary::*;
use crate::temp_folder::*;

#[test]
fn help_version_and_data_dir_work_everywhere() {
    let folder = TempFolder::empty();
    for command in ["", "play", "simulate", "screenshot", "list", "settings", "scores"] {
        assert_contains(&stdout_of(&folder, &format!("{command} --help")), &["Usage: tidepool", "--data-dir"]);
        assert_contains(&stdout_of(&folder, &format!("{command} --version")), &[env!("CARGO_PKG_VERSION")]);
    }
    assert_eq!(stdout_of(&folder, "--data-dir saves list"), stdout_of(&folder, "list --data-dir saves"));
}

#[test]
fn simulate_prints_the_documented_object_and_saves_nothing() {
    let folder = TempFolder::empty();
    let summary = json_of(&folder, "simulate --ticks 600");
    assert_eq!((&summary["seed"], &summary["ticks"], &summary["outcome"]), (&json!(1), &json!(600), &json!("running")));
    assert!(summary["score"].is_u64() && summary["hits"].is_u64());
    assert!(summary["coroutines"]["live"].as_u64() > Some(0) && summary["coroutines"]["started"].is_u64());
    let checksum = summary["checksum"].as_str().unwrap();
    assert!(checksum.len() == 16 && u64::from_str_radix(checksum, 16).is_ok());
    for key in ["shot", "bullet", "bubble", "effect", "footprint", "enemy", "pearl"] {
        for count in ["live", "idle", "peak", "taken", "reused", "created", "grown", "refused", "recycled"] {
            assert!(summary["pools"][key][count].is_u64(), "{key}.{count}");
        }
    }

    let explicit = "simulate --ticks 600 --seed 1 --difficulty normal --start shallows --bot expert --claw pistol";
    assert_eq!(json_of(&folder, explicit), summary);
    for other in ["--seed 18446744073709551615", "--start kelp", "--bot idle", "--claw needle"] {
        assert_ne!(json_of(&folder, &format!("simulate --ticks 600 {other}"))["checksum"], checksum, "{other}");
    }
    assert_contains(&stdout_of(&folder, "simulate --ticks 600"), &[checksum, "running after 600 ticks", "footprint"]);
    assert_eq!(json_of(&folder, "simulate --ticks 0")["ticks"], 0);
    assert_eq!(folder.file_names(), [""; 0]);
}

#[test]
fn simulate_reports_each_attack_that_it_met() {
    let folder = TempFolder::empty();
    assert_eq!(json_of(&folder, "simulate --ticks 60")["attacks"], json!([]));
    for (flags, outcome, has_medal) in
        [("", "beaten", true), ("--bot idle", "timed-out", false), ("--ticks 400", "unfinished", false)]
    {
        let summary = json_of(&folder, &format!("simulate --start kelp/slither --invincible {flags}"));
        let [attack] = summary["attacks"].as_array().unwrap().as_slice() else { panic!("{summary}") };
        let fields = Vec::from_iter(attack.as_object().unwrap().keys().map(String::as_str));
        assert_eq!(fields.len(), 7, "{fields:?}");
        assert_eq!((&attack["name"], &attack["outcome"]), (&json!("kelp/slither"), &json!(outcome)));
        assert_eq!((&attack["hits"], &attack["best_chain"]), (&summary["hits"], &summary["best_chain"]));
        assert_eq!(["bronze", "silver", "gold"].contains(&attack["medal"].as_str().unwrap()), has_medal);
        for field in ["ticks", "score"] {
            assert!(attack[field].as_u64().unwrap() <= summary[field].as_u64().unwrap(), "{field}");
        }
        assert!(attack["ticks"].as_u64() > Some(0));
    }
    assert_contains(&stdout_of(&folder, "simulate --start kelp/slither --bot idle --invincible"), &["timed-out"]);
}

#[test]
fn a_lost_run_ends_with_status_0_and_an_invincible_one_goes_on() {
    let folder = TempFolder::empty();
    let lost = json_of(&folder, "simulate --bot idle --difficulty hard");
    assert_eq!(lost["outcome"], "lost");
    let ticks = lost["ticks"].as_u64().unwrap() + 1;
    let invincible = json_of(&folder, &format!("simulate --bot idle --difficulty hard --invincible --ticks {ticks}"));
    assert_eq!((&invincible["outcome"], &invincible["ticks"]), (&json!("running"), &json!(ticks)));
    assert!(invincible["hits"].as_u64() > Some(0));
}

#[test]
fn start_takes_every_name_that_list_prints() {
    let folder = TempFolder::empty();
    let list = stdout_of(&folder, "list");
    for name in ["shallows", "kelp", "trench", "riptide", "aquarium"] {
        assert!(list.lines().any(|line| line == name), "{name}");
    }
    assert!(list.lines().any(|line| line.starts_with("shallows/")));
    for name in list.lines() {
        assert_eq!(json_of(&folder, &format!("simulate --ticks 1 --start {name}"))["start"], name);
    }
}

#[test]
fn suggested_pools_are_accepted_and_stop_all_growth() {
    let keys = ["shot", "bullet", "bubble", "effect", "footprint", "enemy", "pearl"];
    let folder = TempFolder::with("none.toml", keys.map(|key| format!("[{key}]\nprewarm = 0\n")).concat());
    let grown = |file: &str| {
        let summary = json_of(&folder, &format!("simulate --ticks 1200 --pools {file}"));
        keys.iter().map(|key| summary["pools"][key]["grown"].as_u64().unwrap()).sum::<u64>()
    };
    assert!(grown("none.toml") > 0);
    folder.write("suggested.toml", stdout_of(&folder, "simulate --ticks 1200 --pools none.toml --suggest-pools"));
    assert_eq!(grown("suggested.toml"), 0);
}

#[test]
fn wrong_arguments_are_named_and_end_with_status_2() {
    let folder = TempFolder::with("file", "");
    for (line, cause) in [
        ("--frobnicate", "--frobnicate"),
        ("swim", "swim"),
        ("simulate --sede 3", "--seed"),
        ("simulate --start atlantis", "atlantis"),
        ("play --start kelp/nothing", "kelp/nothing"),
        ("simulate --seed -1", "whole number"),
        ("simulate --seed 18446744073709551616", "whole number"),
        ("simulate --ticks 1.5", "--ticks"),
        ("simulate --difficulty lunatic", "easy, normal, hard"),
        ("simulate --bot me", "idle, newcomer, novice, expert"),
        ("play --claw hook", "pistol, needle"),
        ("simulate --inputs file --bot idle", "--inputs"),
        ("play --inputs file --bot idle", "--inputs"),
        ("simulate --json --suggest-pools", "--suggest-pools"),
        ("play --overlay half", "off, compact, full"),
        ("screenshot", "OUT.png"),
        ("screenshot no/such/folder.png", "no/such/folder.png"),
        ("screenshot .", "can't write"),
        ("screenshot out.png --size 0x9", "1280x720"),
        ("scores --data-dir file", "not a folder"),
    ] {
        assert_fails(&mut tidepool(&folder, line), 2, &[cause]);
    }
    assert_eq!(folder.file_names(), ["file"]);
}

#[test]
fn an_unusable_pools_file_is_named_and_ends_with_status_2() {
    let folder = TempFolder::empty();
    let oversized = "#".repeat(1_000_001);
    assert_fails(&mut tidepool(&folder, "simulate --pools p.toml"), 2, &["can't read", "p.toml"]);
    for (contents, cause) in [
        ("bubble", "line 1"),
        ("[whale]\n", "whale"),
        ("[bubble]\ncolour = 3\n", "colour"),
        ("[bubble]\nprewarm = 1000001\n", "1000000"),
        (oversized.as_str(), "1 MB"),
    ] {
        folder.write("p.toml", contents);
        for command in ["simulate", "play", "screenshot out.png"] {
            assert_fails(&mut tidepool(&folder, &format!("{command} --pools p.toml")), 2, &["p.toml", cause]);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_is_named_and_ends_with_status_1() {
    let folder = TempFolder::empty();
    for line in ["", "--language zh-Hant", "play", "screenshot out.png"] {
        assert_fails(&mut tidepool(&folder, line), 1, &["no display"]);
        // Not a display's name at all, so that no server is asked.
        assert_fails(tidepool(&folder, line).env("DISPLAY", "nonsense"), 1, &["tidepool: can't open"]);
    }
    assert!(!folder.file("out.png").exists());
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = TempFolder::empty();
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    for line in ["list", "--help", "settings --data-dir .", "scores --data-dir .", "simulate --ticks 1"] {
        assert_eq!(run(tidepool(&folder, line).stdout(closed())), (0, String::new(), String::new()), "{line}");
    }
    assert_eq!(run(tidepool(&folder, "--frobnicate").stderr(closed())).0, 2);
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_ends_with_status_1() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    assert_fails(tidepool(&TempFolder::empty(), "list").stdout(full), 1, &["standard output"]);
}

#[test]
fn settings_prints_a_whole_file_that_reads_back_the_same() {
    let folder = TempFolder::with(SETTINGS, "game_speed = 60\n[keys]\nfire = \"V\"\n");
    let settings = json_of(&folder, "settings --data-dir .");
    assert_eq!((&settings["game_speed"], &settings["shake"]), (&json!(60), &json!(true)));
    assert_eq!((&settings["keys"]["fire"], &settings["buttons"]["pause"]), (&json!(["V"]), &json!(["Start"])));
    folder.write(SETTINGS, stdout_of(&folder, "settings --data-dir ."));
    assert_eq!(json_of(&folder, "settings --data-dir ."), settings);
}

#[test]
fn settings_and_scores_report_problems_and_change_nothing() {
    for (command, name, contents, expected, words) in [
        ("settings", SETTINGS, "shake = 7\nmusic_volme = 1\n", 0, ["line 1: shake", "line 2: unknown setting"]),
        ("settings", SETTINGS, "[[[", 2, ["damaged", "line 1"]),
        ("settings", SETTINGS, "version = 2", 2, ["newer", SETTINGS]),
        ("scores", SCORES, "[[[", 2, ["damaged", SCORES]),
    ] {
        let folder = TempFolder::with(name, contents);
        let (status, output, errors) = run(&mut tidepool(&folder, &format!("{command} --json --data-dir .")));
        assert_eq!(status, expected, "{errors}");
        assert_contains(&errors, &words);
        assert_eq!(output, stdout_of(&TempFolder::empty(), &format!("{command} --json --data-dir .")));
        assert_eq!((folder.file_names(), folder.text(name)), (vec![name.to_owned()], contents.to_owned()));
    }
}

#[test]
fn scores_prints_what_is_saved() {
    assert_eq!(stdout_of(&TempFolder::empty(), "scores --data-dir ."), "No scores yet.\n");
    let folder = TempFolder::with(SCORES, V1_SCORES);
    assert_contains(
        &stdout_of(&folder, "scores --data-dir ."),
        &["story, normal, under earlier rules", "at 75% speed", "cleared 5 of 12"],
    );
    let saved = json_of(&folder, "scores --data-dir .");
    let second = json!({"mode": "story", "difficulty": "normal", "place": 2, "score": 51200, "best_chain": 88,
        "stage": "kelp", "won": false, "speed": 75, "seed": 7, "date": "2026-03-21", "claw": "pistol", "tide": null,
        "rules": 1});
    assert_eq!(saved["scores"][1], second);
    assert_eq!(saved["trainer"], json!([{"start": "kelp", "difficulty": "easy", "attempts": 12, "clears": 5}]));
}

#[cfg(target_os = "linux")]
#[test]
fn saves_are_looked_for_in_the_usual_folders() {
    let home = TempFolder::empty();
    for (folder, name, contents) in [(".config", SETTINGS, V1_SETTINGS), (".local/share", SCORES, V1_SCORES)] {
        std::fs::create_dir_all(home.file(&format!("{folder}/tidepool"))).unwrap();
        home.write(&format!("{folder}/tidepool/{name}"), contents);
    }
    assert_eq!(json_of(&home, "settings")["game_speed"], 75);
    assert_eq!(json_of(&home, "scores")["scores"][0]["score"], 9_000_100);
}
