//! `--record`, `verify` and `replay`, as far as they go with no window.

use tidepool::game::replay::{Recording, code_of};

use crate::binary::*;
use crate::temp_folder::*;

const RUN: &str = "simulate --start kelp/lunge --seed 7 --record run.tidepool";

#[test]
fn verify_prints_what_simulate_printed_from_a_file_a_code_or_a_link() {
    let folder = TempFolder::with("keys.txt", "80 up fire\n300 left fire snap");
    folder.write("few.toml", "[bullet]\nmax_live = 20");
    for (flags, aids) in [
        ("", "aids: bot\n"),
        ("--inputs keys.txt --ticks 500 --invincible", "aids: inputs-file, invincible\n"),
        ("--pools few.toml --claw needle --difficulty hard", "aids: bot, pools\n"),
    ] {
        let text = stdout_of(&folder, &format!("{RUN} {flags}"));
        assert_contains(&text, &[aids]);
        let code = code_of(&folder.bytes("run.tidepool"));
        for source in ["run.tidepool".into(), format!("https://example.com/#replay={code}."), code] {
            assert_eq!(stdout_of(&folder, &format!("verify {source}")), text);
        }
        assert_eq!(json_of(&folder, &format!("{RUN} {flags}")), json_of(&folder, "verify run.tidepool"));
    }
    let text = stdout_of(&folder, RUN);
    let shared = Recording::read(&folder.bytes("run.tidepool")).unwrap().label.score;
    assert_contains(text.lines().nth(1).unwrap(), &[&format!("({shared} without the boss's own")]);
    assert_eq!(folder.file_names(), ["few.toml", "keys.txt", "run.tidepool"]);
}

#[test]
fn a_replay_that_cannot_be_proved_names_the_cause() {
    let folder = TempFolder::with("notes.txt", "nothing here");
    stdout_of(&folder, RUN);
    let file = folder.bytes("run.tidepool");
    let with = |name: &str, change: fn(&mut Recording)| {
        let mut recording = Recording::read(&file).unwrap();
        change(&mut recording);
        folder.write(name, recording.to_file());
    };
    with("boast.tidepool", |it| it.label.score = 99_999_999);
    with("old.tidepool", |it| it.label.rules = 2);
    with("new.tidepool", |it| it.label.format = 2);
    folder.write("cut.tidepool", &file[..100]);
    folder.write("bad.tidepool", [&file[..100], b"?", &file[101..]].concat());
    for (line, words) in [
        ("verify boast.tidepool --json", &["has been altered", "score 99999999"][..]),
        ("verify old.tidepool", &["version 2 of the rules", "kelp/lunge on normal, seed 7"]),
        ("verify new.tidepool", &["newer Tidepool"]),
        ("verify cut.tidepool", &["cut.tidepool", "cut short"]),
        ("verify bad.tidepool", &["damaged"]),
        ("verify notes.txt", &["no Tidepool replay"]),
        ("verify absent.tidepool", &["can't read absent.tidepool"]),
        ("verify .", &["can't read ."]),
        ("replay cut.tidepool --race", &["cut short"]),
        (&format!("replay {}", &code_of(&file)[..300]), &["the link or code", "cut short"]),
        ("simulate --record absent/run.tidepool", &["can't write absent/run.tidepool"]),
        ("play --record absent/run.tidepool", &["can't write absent/run.tidepool"]),
        ("play --start aquarium --record run.tidepool", &["aquarium"]),
        ("play --inputs notes.txt", &["notes.txt, line 1"]),
    ] {
        assert_fails(&mut tidepool(&folder, line), 2, words);
    }
    assert_eq!(folder.bytes("run.tidepool"), file);
}
