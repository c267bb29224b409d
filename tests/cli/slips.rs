//! One slip in a hand-typed settings file costs that line at most, and never silently.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tidepool::game::platform::{MemoryStorage, Storage};
use tidepool::game::store::{Settings, Store};

use crate::temp_folder::*;

/// The settings and the notices. It also checks that a save keeps the settings and the comments.
#[track_caller]
fn read(text: &str) -> (Settings, Vec<String>) {
    let file = MemoryStorage::new(SETTINGS);
    file.write(text.as_bytes()).unwrap();
    let open = || Store::with_storage(Box::new(file.clone()), Box::new(MemoryStorage::new(SCORES)));
    let mut store = open();
    let found = (store.settings().clone(), store.take_notices());
    change_settings(&mut store, |settings| settings.dim_backdrop ^= true);
    assert_eq!(open().settings(), store.settings(), "{text}");
    let saved = String::from_utf8(file.read().unwrap().unwrap()).unwrap();
    assert_eq!(saved.matches("# mine").count(), text.matches("# mine").count(), "{saved}");
    found
}

#[test]
fn a_slip_whose_meaning_is_clear_costs_nothing() {
    let clean = read("music_volume = 40\n[keys]\nfire = [\"J\", \"L\"]\nsnap = [\"K\"]\n[buttons]\nsnap = [\"Y\"]\n");
    assert_ne!(clean.0.bindings, Settings::default().bindings);
    for tables in [
        "[keys]\nfire = [\n    J, # mine\n    L,\n]\nsnap = K\n[buttons]\nsnap = Y",
        "[keys]\nfire = [\n  \"J\"\n  \"L\"\n]\nsnap = K\n[buttons]\nsnap = Y",
        "[keys]\nfire = [\"J\", \"L\"\n# mine\nsnap = [\"K\"\n\n[buttons]\nsnap = \"Y\"]",
        "[keys]\nfire = [J, L]\n\n[keys] # mine\nsnap = [\"K\"]\n[buttons]\nsnap = Y",
        "[keys]\nfire = [J, L]\n[buttons]\nsnap = Y\n[keys]\n# mine\nsnap = K",
        "[keys]\nfire = [\"J\", \"L\"]\n[buttons]\nsnap = \"Y\"\n[Keys]\nsnap = \"K\"",
        "[keys\nfire = [J, L]\nsnap = K\nbuttons] # mine\nsnap = Y",
    ] {
        assert_eq!(read(&format!("version = 1\nmusic_volume = 40\n\n{tables}\n")), clean, "{tables}");
    }
}

#[test]
fn a_line_that_is_passed_over_is_named_by_its_number_as_typed() {
    let lines =
        ["music_volume = 40", "[keys]", "fire = J", "[buttons]", "snap = Y", "[keys]", "snap = K", "muted = true"];
    let clean = read(&lines[..7].join("\n")).0;
    for (at, slip) in [
        (1, "shake: false # mine"),
        (1, "shake"),
        (1, "keys = 3"),
        (1, "musik_volume = 5"),
        (3, "fire = [\n\"V\",\n]"),
        (3, "focus = [V, \",\"]"),
        (5, "what was this for?"),
        (7, "focus = Banana"),
        (7, lines[7]),
    ] {
        let text = [&lines[..at], &[slip], &lines[at..7]].concat().join("\n");
        let (settings, notices) = read(&text);
        assert_eq!((&settings, notices.len()), (&clean, 1), "{slip}: {notices:?}");
        assert_contains(&notices[0], &[&format!("settings.toml, line {}:", at + 1)]);
    }
    let (settings, notices) = read(&lines[..7].join("\n").replace("[buttons]", "[buttons] for the pad"));
    assert_eq!((settings, notices.len()), (clean, 1));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 1000, ..Config::default() })]

    #[test]
    fn one_mistyped_character_changes_no_other_line(
        line in 0..7usize,
        at in any::<prop::sample::Index>(),
        typed in prop::option::of(prop::sample::select(Vec::from_iter("[]{}\"'=,.:;\\ x“\u{7}".chars()))),
        replaces in any::<bool>(),
    ) {
        let mut lines = [
            "music_volume = 40", "shake = false", "claw = \"needle\"", "fire = [\"J\", \"L\"]", "snap = [\"K\"]",
            "focus = [\"RS\"]", "rewind = [\"LS\"]",
        ].map(str::to_owned);
        let file = |lines: &[String; 7]| {
            let [top, keys, buttons] = [&lines[..3], &lines[3..5], &lines[5..]].map(|part| part.join("\n"));
            format!("version = 1\n{top}\n[keys]\n{keys}\n[buttons]\n{buttons}\n")
        };
        let clean = read(&file(&lines)).0.to_toml();
        let name = lines[line].split(' ').next().unwrap().to_owned();
        let at = at.index(lines[line].len());
        let end = at + usize::from(replaces || typed.is_none());
        lines[line].replace_range(at..end, &String::from_iter(typed));

        let (settings, notices) = read(&file(&lines));
        let settings = settings.to_toml();
        for (found, expected) in settings.lines().zip(clean.lines()).filter(|(found, expected)| found != expected) {
            prop_assert!(expected.starts_with(&name), "{:?} changed {} to {}", lines[line], expected, found);
            // What is left may be a good value of its own, such as a volume of 4.
            let is_default = Settings::default().to_toml().lines().any(|default| default == found);
            prop_assert!(!is_default || !notices.is_empty(), "{:?} was passed over in silence", lines[line]);
        }
    }
}
