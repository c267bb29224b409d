//! What one running game does with its settings and scores files.

use std::io::ErrorKind;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tidepool::game::input::{Action, Control, Key, PadButton};
use tidepool::game::platform::{MAX_FILE_BYTES, MemoryStorage, Storage};
use tidepool::game::sim::Difficulty;
use tidepool::game::store::{GameMode, RunId, Score, Settings, Store, TopTenKey, TrainerRecord};

use crate::temp_folder::*;

fn key(name: &str) -> Key {
    Key::from_name(name).unwrap()
}

fn in_memory() -> (MemoryStorage, MemoryStorage, impl Fn() -> Store) {
    let (settings, scores) = (MemoryStorage::new(SETTINGS), MemoryStorage::new(SCORES));
    (settings.clone(), scores.clone(), move || {
        Store::with_storage(Box::new(settings.clone()), Box::new(scores.clone()))
    })
}

#[test]
fn version_1_settings_are_read() {
    let mut store = TempFolder::with(SETTINGS, V1_SETTINGS).open_store();
    assert_eq!(store.take_notices(), [""; 0]);
    let defaults_of_newer_settings = [
        "claw = \"pistol\"\n",
        "quality = \"auto\"\n",
        "language = \"auto\"\n",
        "dead_zone = 20\n",
        "window_width = 1280\n",
        "window_height = 720\n",
    ];
    let rest = defaults_of_newer_settings.iter().fold(store.settings().to_toml(), |toml, line| toml.replace(line, ""));
    let [mut found, mut expected] =
        [&rest, V1_SETTINGS.split_once('\n').unwrap().1].map(|toml| Vec::from_iter(toml.lines()));
    // The settings above the first table may come in any order.
    [&mut found, &mut expected].into_iter().for_each(|lines| lines[..11].sort());
    assert_eq!(found, expected);
    assert_eq!((store.settings().music_volume, store.settings().game_speed), (35, 75));
    assert_eq!(store.settings().bindings.keys(Action::Snap), [key("Z"), key("Space")]);
}

#[test]
fn version_1_scores_are_read() {
    let mut store = TempFolder::with(SCORES, V1_SCORES).open_store();
    assert_eq!(store.take_notices(), [""; 0]);
    assert_eq!((old_scores(&store), top_scores(&store)), (vec![9_000_100, 51_200], vec![]));
    let date = "2026-03-22".parse().unwrap();
    let stage = "trench".to_owned();
    let best =
        Score { score: 9_000_100, best_chain: 412, stage, won: true, speed: 100, seed: u64::MAX, date, ..score(0) };
    let best_of =
        |mode, difficulty| &store.scores().top_tens.get(TopTenKey { rules: 1, mode, difficulty, tide: None })[0];
    assert_eq!(*best_of(GameMode::Story, Difficulty::Normal), best);
    assert_eq!(best_of(GameMode::Riptide, Difficulty::Hard).score, 730_450);
    assert_eq!(store.record("kelp", Difficulty::Easy), TrainerRecord { attempts: 12, clears: 5 });
}

#[test]
fn merely_starting_writes_nothing() {
    let folder = TempFolder::empty();
    let mut store = folder.open_store();
    change_settings(&mut store, |_| {});
    assert_eq!(store.take_notices(), [""; 0]);
    assert_eq!(folder.file_names(), [""; 0]);
}

#[test]
fn a_top_ten_keeps_the_best_ten_and_ties_go_to_the_earlier() {
    let folder = TempFolder::empty();
    let mut store = folder.open_store();
    store.save_score(RunId::fresh(), GameMode::Riptide, Difficulty::Hard, score(1));
    assert_eq!([51_200, 9_000_100].map(|points| add_score(&mut store, points)), [Some(0); 2]);
    for points in 1..=8 {
        assert_eq!(add_score(&mut store, points * 10), Some(2));
    }
    assert_eq!(add_score(&mut store, 5), None);
    assert_eq!(
        store.save_score(RunId::fresh(), GameMode::Story, Difficulty::Normal, Score { seed: 2, ..score(80) }),
        Some(3)
    );
    assert_eq!(add_score(&mut store, u64::MAX), Some(0));

    let reopened = folder.open_store();
    assert_eq!(top_scores(&reopened), [u64::MAX, 9_000_100, 51_200, 80, 80, 70, 60, 50, 40, 30]);
    assert_eq!(reopened.top_ten(GameMode::Riptide, Difficulty::Hard).len(), 1);
    assert_eq!(folder.text(SCORES).matches("[[run]]").count(), 11);
}

#[test]
fn scores_and_records_can_be_added_in_any_order() {
    let folder = TempFolder::empty();
    let mut store = folder.open_store();
    for round in 1..=3 {
        store.count_attempt("kelp/\"odd\" name", Difficulty::Hard);
        add_score(&mut store, round);
        store.count_clear("trench", Difficulty::Easy);
    }
    let reopened = folder.open_store();
    assert_eq!(top_scores(&reopened), [3, 2, 1]);
    assert_eq!(reopened.record("kelp/\"odd\" name", Difficulty::Hard), TrainerRecord { attempts: 3, clears: 0 });
    assert_eq!(reopened.record("trench", Difficulty::Easy), TrainerRecord { attempts: 0, clears: 3 });
}

#[test]
fn a_file_with_no_readable_line_is_set_aside_and_reported() {
    let damage: [(&str, &[u8]); 5] = [
        (SETTINGS, b"this is not TOML = = ["),
        (SETTINGS, &[0; 512]),
        (SETTINGS, b"\x89PNG\r\n\x1a\n\x00\xff"),
        (SCORES, &[0; 512]),
        (SCORES, b"{\"scores\": []}"),
    ];
    for (name, bytes) in damage {
        let folder = TempFolder::with(name, bytes);
        folder.write(&format!("{name}.damaged-1"), "an earlier one");
        let mut store = folder.open_store();
        assert_one_notice(&mut store, &[name, "damaged-2"]);
        add_score(&mut store, 7);
        change_settings(&mut store, |settings| settings.shake = false);

        assert_eq!(folder.bytes(&format!("{name}.damaged-2")), bytes);
        assert_eq!(folder.text(&format!("{name}.damaged-1")), "an earlier one");
        assert_eq!((top_scores(&folder.open_store()), folder.open_store().settings().shake), (vec![7], false));
    }
}

#[test]
fn a_file_damaged_during_play_is_set_aside_too() {
    let folder = TempFolder::with(SETTINGS, V1_SETTINGS);
    let mut store = folder.open_store();
    folder.write(SETTINGS, "[[[");
    change_settings(&mut store, |settings| settings.music_volume = 5);
    assert_one_notice(&mut store, &["settings.toml.damaged-1"]);
    assert_eq!(folder.text("settings.toml.damaged-1"), "[[[");
    assert_eq!(folder.open_store().settings(), store.settings());
}

#[test]
fn a_newer_or_oversized_file_is_left_untouched() {
    let oversized = format!("version = 1\n#{}", "x".repeat(MAX_FILE_BYTES));
    for (contents, cause) in [
        ("version = 2\nmusic_volume = 5\n", "newer"),
        ("# Later\r\nVersion = \"3\" # on\r\n<a syntax yet to come>", "newer"),
        (oversized.as_str(), "1 MB"),
    ] {
        for name in [SETTINGS, SCORES] {
            let folder = TempFolder::with(name, contents);
            let mut store = folder.open_store();
            assert_eq!(*store.settings(), Settings::default());
            assert_eq!(add_score(&mut store, 7), Some(0));
            change_settings(&mut store, |settings| settings.muted = true);
            assert_one_notice(&mut store, &[name, cause]);
            assert_eq!(folder.text(name), contents);
            assert_eq!(folder.file_names(), [SCORES, SETTINGS]);
        }
    }
}

#[test]
fn unknown_keys_and_comments_survive_a_save() {
    let before = "# Mine\nversion = 1\n\n# Quiet, please\nMusic_Volume  = 10 # at night\nrumble = true\n\n\
                  [keys] # left hand\nfire = [\"V\"] # easier\ndance = [\"B\"]\n\n[later]\nx = 1\n# The end\n";
    let folder = TempFolder::with(SETTINGS, before);
    let mut store = folder.open_store();
    change_settings(&mut store, |settings| {
        settings.music_volume = 20;
        settings.bindings.rebind(Action::Fire, 0, Control::Key(key("N")));
    });
    assert_contains(&store.take_notices().concat(), &["`rumble`", "`keys.dance`", "`later`"]);
    assert_eq!(folder.text(SETTINGS), before.replace("= 10", "= 20").replace("\"V\"", "\"N\""));

    let before = V1_SCORES.replace("won = true", "won = true # at last\nreplay = 4") + "\n[later]\nx = 1\n";
    folder.write(SCORES, &before);
    add_score(&mut store, 7);
    store.count_attempt("kelp", Difficulty::Easy);
    let kept = ["# A scores file", "won = true # at last\nreplay = 4", "[later]\nx = 1", "attempts = 13"];
    assert_contains(&folder.text(SCORES), &kept);
}

#[test]
fn an_edit_made_while_the_game_runs_survives_a_save() {
    let folder = TempFolder::with(SETTINGS, "version = 1\n");
    let mut store = folder.open_store();
    folder.write(SETTINGS, "version = 1\ngame_speed = 60\n");
    change_settings(&mut store, |settings| settings.muted = true);
    assert_eq!(folder.text(SETTINGS), "version = 1\ngame_speed = 60\nmuted = true\n");
}

#[test]
fn one_bad_value_costs_only_that_setting() {
    for (line, name) in [
        ("music_volume = 101", "music_volume"),
        ("music_volume = -1", "music_volume"),
        ("music_volume = 0.5", "music_volume"),
        ("music_volume = nan", "music_volume"),
        ("music_volume = 99999999999999999999999", "music_volume"),
        ("music_volume = very loud", "music_volume"),
        ("music_volume =", "music_volume"),
        ("game_speed = 10", "game_speed"),
        ("claw = \"hook\"", "claw"),
        ("shake = maybe", "shake"),
        ("shake = [true]", "shake"),
        ("version = 0", "version"),
        ("muted = false", "muted"),
        ("MUTED = false", "MUTED"),
        ("keys = 3", "keys"),
        ("keys.fire = [\"Banana\"]", "keys.fire"),
        ("keys.fire = []", "keys.fire"),
        ("keys.fire = [\"Esc\"]", "keys.fire"),
        ("buttons.snap = [\"A\", \"B\", \"X\"]", "buttons.snap"),
    ] {
        let folder = TempFolder::with(SETTINGS, format!("muted = true\n{line}\neffects_volume = 5\n"));
        let mut store = folder.open_store();
        assert_one_notice(&mut store, &["settings.toml, line 2", name]);
        assert_eq!(*store.settings(), Settings { muted: true, effects_volume: 5, ..Settings::default() }, "{line}");
        change_settings(&mut store, |settings| settings.auto_fire = true);
        assert_eq!(folder.open_store().settings(), store.settings(), "{line}");
    }
}

#[test]
fn a_save_copes_with_every_shape_that_toml_allows() {
    for contents in [
        "# Mine\nkeys = 3 # three\n",
        "# Mine\nkeys.snap = [\"X\"]\n",
        "# Mine\nkeys = { snap = \"X\" }\n",
        "# Mine\n[[keys]]\nfire = 1\n",
        "# Mine\n[keys.fire]\nx = 1\n",
        "# Mine\n[keys.other]\nx = 1\n",
        "# Mine\n[muted]\nx = 1\n",
        "# Mine\nmuted.x = 1\n",
        "[keys]\nfire = [\n  \"V\", # Mine\n]\n",
        "# Mine",
    ] {
        let folder = TempFolder::with(SETTINGS, contents);
        let mut store = folder.open_store();
        change_settings(&mut store, |settings| {
            settings.muted = true;
            settings.bindings.rebind(Action::Fire, 0, Control::Key(key("N")));
        });
        assert_eq!(folder.open_store().settings(), store.settings(), "{contents}");
        assert_contains(&folder.text(SETTINGS), &["# Mine"]);
    }
}

#[test]
fn one_bad_score_costs_only_that_score_and_stays_in_the_file() {
    let folder = TempFolder::with(SCORES, V1_SCORES.replace("score = 51200", "score = \"lots\""));
    let mut store = folder.open_store();
    assert_one_notice(&mut store, &["scores.toml, line 7", "score.score", "lots"]);
    add_score(&mut store, 7);
    assert_eq!((old_scores(&store), top_scores(&store)), (vec![9_000_100], vec![7]));
    assert_contains(&folder.text(SCORES), &["\"lots\""]);
}

#[test]
fn what_could_not_be_saved_is_saved_once_there_is_room() {
    let (settings, scores, open) = in_memory();
    let mut store = open();
    scores.fail_with(Some(ErrorKind::StorageFull));
    assert_eq!((add_score(&mut store, 1), add_score(&mut store, 2)), (Some(0), Some(0)));
    assert_one_notice(&mut store, &["Can't save scores.toml"]);
    settings.fail_with(Some(ErrorKind::StorageFull));
    change_settings(&mut store, |settings| settings.muted = true);
    assert_one_notice(&mut store, &["Can't save settings.toml"]);

    scores.fail_with(None);
    settings.fail_with(None);
    add_score(&mut store, 3);
    change_settings(&mut store, |settings| settings.shake = false);
    assert_eq!(top_scores(&open()), [3, 2, 1]);
    assert_eq!(*open().settings(), Settings { muted: true, shake: false, ..Settings::default() });
}

#[test]
fn a_damaged_file_that_cannot_be_moved_is_not_overwritten() {
    let (_, scores, open) = in_memory();
    scores.write(b"[[[").unwrap();
    scores.fail_with(Some(ErrorKind::PermissionDenied));
    let mut store = open();
    add_score(&mut store, 1);
    assert_one_notice(&mut store, &["damaged", "can't be set aside"]);
    assert_eq!(scores.read().unwrap().unwrap(), b"[[[");
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let (elsewhere, folder) = (TempFolder::with("mine.toml", "version = 1\n"), TempFolder::empty());
    std::os::unix::fs::symlink(elsewhere.file("mine.toml"), folder.file(SETTINGS)).unwrap();
    change_settings(&mut folder.open_store(), |settings| settings.muted = true);
    assert_eq!(elsewhere.text("mine.toml"), "version = 1\nmuted = true\n");
}

#[cfg(unix)]
#[test]
fn a_link_outlives_a_missing_or_damaged_target() {
    for contents in [None, Some("[[[")] {
        let folder = TempFolder::empty();
        std::fs::create_dir(folder.file("dotfiles")).unwrap();
        contents.iter().for_each(|contents| folder.write("dotfiles/mine.toml", contents));
        std::os::unix::fs::symlink("mine.toml", folder.file("dotfiles/current")).unwrap();
        std::os::unix::fs::symlink("dotfiles/current", folder.file(SETTINGS)).unwrap();
        let mut store = folder.open_store();
        change_settings(&mut store, |settings| settings.muted = true);
        assert!(folder.file(SETTINGS).is_symlink() && folder.file("dotfiles/current").is_symlink());
        assert_contains(&folder.text("dotfiles/mine.toml"), &["muted = true"]);
        if let Some(contents) = contents {
            assert_one_notice(&mut store, &["dotfiles/mine.toml.damaged-1"]);
            assert_eq!(folder.text("dotfiles/mine.toml.damaged-1"), contents);
        }
    }
}

fn corrupted(text: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(b"[]\"=#\n.,{} ".to_vec())];
    prop::collection::vec((0..text.len(), byte), 0..4).prop_map(move |changes| {
        let mut bytes = text.as_bytes().to_vec();
        changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        bytes
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_rebinding_reads_back_the_same(changes in prop::collection::vec((0..13usize, 0..2usize, 0..42usize), 1..12)) {
        let (_, _, open) = in_memory();
        let mut store = open();
        let controls: Vec<_> = PadButton::ALL.map(Control::Button).into_iter().chain(Key::all().map(Control::Key)).collect();
        for (action, slot, control) in changes {
            change_settings(&mut store, |settings| _ = settings.bindings.rebind(Action::ALL[action], slot, controls[control]));
        }
        let mut reopened = open();
        prop_assert_eq!(reopened.take_notices(), [""; 0]);
        prop_assert_eq!(reopened.settings(), store.settings());
    }

    #[test]
    fn corrupted_files_never_stop_play(settings_bytes in corrupted(V1_SETTINGS), scores_bytes in corrupted(V1_SCORES)) {
        let (settings, scores, open) = in_memory();
        settings.write(&settings_bytes).unwrap();
        scores.write(&scores_bytes).unwrap();
        let mut store = open();
        change_settings(&mut store, |settings| {
            settings.effects_volume = 1;
            settings.bindings.rebind(Action::Fire, 0, Control::Key(key("B")));
        });
        store.count_attempt("kelp", Difficulty::Easy);
        prop_assert_eq!(add_score(&mut store, u64::MAX), Some(0));
        let unsaved = store.take_notices().iter().any(|notice| notice.starts_with("Can't"));
        prop_assert!(unsaved || (open().settings().effects_volume, top_scores(&open())[0]) == (1, u64::MAX));
    }
}
