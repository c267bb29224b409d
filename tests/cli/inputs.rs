//! `--inputs` and its files.

use serde_json::Value;
use tidepool::game::run::{Run, RunOptions};
use tidepool::game::sim::Input;
use tidepool::game::store::{InputScript, pools};

use crate::binary::*;
use crate::temp_folder::*;

const SAMPLE: &str = "30 up left\n20\n100 fire focus snap\n10 down right\n";

fn simulate(contents: impl AsRef<[u8]>) -> Value {
    json_of(&TempFolder::with("in.txt", contents), "simulate --inputs in.txt --ticks 300")
}

#[test]
fn each_line_is_held_for_its_ticks_and_then_nothing_is() {
    let (nothing, firing) = (Input::default(), Input { fire: true, focus: true, ..Input::default() });
    let expected = [
        (30, Input { x: -127, y: -127, ..nothing }),
        (20, nothing),
        (1, Input { snap: true, ..firing }),
        (99, firing),
        (10, Input { x: 127, y: 127, ..nothing }),
        (140, nothing),
    ];
    let script = InputScript::parse("in.txt", SAMPLE).unwrap();
    let mut run = Run::new(RunOptions::new(pools::shipped()));
    for input in expected.into_iter().flat_map(|(ticks, input)| std::iter::repeat_n(input, ticks)) {
        assert_eq!(script.at(run.sim().ticks()), input, "at tick {}", run.sim().ticks());
        run.tick(input);
    }
    let summary = simulate(SAMPLE);
    assert_eq!(summary["checksum"], format!("{:016x}", run.sim().checksum()));
    assert!(summary["bot"].is_null() && summary["snaps"] == 1);
}

#[test]
fn an_empty_file_plays_as_the_idle_bot_does() {
    let idle = json_of(&TempFolder::empty(), "simulate --bot idle --ticks 300");
    for contents in ["", "# Nothing\n\n", "50 left right up down\n0 fire"] {
        assert_eq!(simulate(contents)["checksum"], idle["checksum"], "{contents:?}");
    }
}

#[test]
fn a_file_as_people_type_it_reads_like_a_clean_one() {
    let utf_16: Vec<u8> = "\u{feff}".encode_utf16().chain(SAMPLE.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let typed = [
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.to_uppercase().replace(' ', "\t"),
        SAMPLE.replace(' ', ", ").replace('\n', " # why, 2 times\n\n  "),
        SAMPLE.replace(' ', "\u{a0}").replace("30", "３０"),
        format!("```text\n{SAMPLE}```"),
    ];
    let expected = simulate(SAMPLE);
    for contents in typed.map(String::into_bytes).into_iter().chain([utf_16]) {
        assert_eq!(simulate(&contents), expected, "{}", String::from_utf8_lossy(&contents));
    }
}

#[test]
fn a_bad_line_gets_its_number_and_cause() {
    let folder = TempFolder::empty();
    assert_fails(&mut tidepool(&folder, "simulate --inputs in.txt"), 2, &["can't read", "in.txt"]);
    for (line, causes) in [
        ("10 jump", ["`jump`", "up, down, left, right, focus, fire, snap"]),
        ("fire", ["number of ticks", "`fire`"]),
        ("-5 up", ["number of ticks", "`-5`"]),
        ("1.5 up", ["number of ticks", "`1.5`"]),
        ("9.000 up", ["number of ticks", "`9.000`"]),
        ("9,000 up", ["second number", "`000`"]),
        ("1000000001 up", ["1000000000", "`1000000001`"]),
        ("0 snap", ["snap", "1 tick"]),
    ] {
        folder.write("in.txt", format!("80 up\n\n{line}\n5 fire\n"));
        for command in ["simulate", "screenshot out.png"] {
            let words = ["in.txt, line 3", causes[0], causes[1]];
            assert_fails(&mut tidepool(&folder, &format!("{command} --inputs in.txt")), 2, &words);
        }
    }
    folder.write("in.txt", "1 up\n".repeat(200_001));
    assert_fails(&mut tidepool(&folder, "simulate --inputs in.txt"), 2, &["in.txt", "1 MB"]);
}
