//! Damage to a scores file costs the records that it touches, at most.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use tidepool::game::content::Start;
use tidepool::game::platform::{MemoryStorage, Storage};
use tidepool::game::sim::{Difficulty, RULES_VERSION};
use tidepool::game::store::{GameMode, Milestone, Store};

use crate::temp_folder::*;

/// The top of a full file, and then each of its records, as the game writes them.
fn paragraphs() -> Vec<String> {
    let mut all = vec!["version = 1\nstory_cleared = true\nlast_difficulty = \"hard\"\n".to_owned()];
    for difficulty in Difficulty::ALL.map(Difficulty::name) {
        for (mode, place) in GameMode::ALL.into_iter().flat_map(|mode| (1..=10).map(move |place| (mode, place))) {
            let (id, tide) = (all.len(), if mode == GameMode::Riptide { "tide = 4\n" } else { "" });
            all.push(format!(
                "[[run]]\nrules = {RULES_VERSION}\nmode = \"{}\"\ndifficulty = \"{difficulty}\"\nclaw = \"needle\"\n\
                 score = {place}310400\nbest_chain = 9\nstage = \"kelp\"\nwon = false\nspeed = 75\nseed = {id}\n\
                 date = \"2026-03-21\"\n{tide}id = {id}\n",
                mode.name()
            ));
        }
        for start in Start::attacks() {
            let (number, key) = (all.len(), format!("start = \"{start}\"\ndifficulty = \"{difficulty}\""));
            all.push(format!(
                "[[attack]]\nrules = {RULES_VERSION}\n{key}\nbest_score = {number}400\nbest_chain = 61\nmedal = \"gold\"\n"
            ));
            all.push(format!("[[trainer]]\n{key}\nattempts = {number}\nclears = 15\n"));
        }
        all.push(format!(
            "[[score]]\nmode = \"story\"\ndifficulty = \"{difficulty}\"\nscore = 5\nbest_chain = 8\nstage = \"kelp\"\n\
             won = false\nspeed = 100\nseed = 7\ndate = \"2026-03-21\"\n"
        ));
    }
    all
}

pub fn full_file() -> String {
    paragraphs().join("\n")
}

/// Every record, in full.
pub fn records(store: &Store) -> BTreeSet<String> {
    let scores = store.scores();
    let runs = scores.top_tens.all().flat_map(|(key, list)| list.iter().map(move |score| format!("{key:?} {score:?}")));
    let medals = scores.medals.all().map(|record| format!("{record:?}"));
    let trainer = scores.trainer.all().map(|record| format!("{record:?}"));
    let top = store.has_reached(Milestone::StoryCleared).then(|| format!("cleared {:?}", scores.last_difficulty));
    runs.chain(medals).chain(trainer).chain(top).collect()
}

fn open(file: &MemoryStorage) -> Store {
    Store::with_storage(Box::new(MemoryStorage::new(SETTINGS)), Box::new(file.clone()))
}

fn file_with(text: &str) -> MemoryStorage {
    let file = MemoryStorage::new(SCORES);
    file.write(text.as_bytes()).unwrap();
    file
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    Value(&'static str),
    Line(&'static str),
    Stray(&'static str),
    Doubled,
    Deleted,
    Header(&'static str),
    Conflict,
    CutShort,
    TrailingZeros,
}

fn any_damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        3 => select(&["False", "gold", "310,400", "075", "", "\"kelp", "[", "\"\"\"", "{"][..]).prop_map(Damage::Value),
        1 => select(&["\0\0\0\0\0\0", "won", "]]"][..]).prop_map(Damage::Line),
        2 => select(&["what was this?", "[later]", "=======", "score = 1", "x = [1,"][..]).prop_map(Damage::Stray),
        2 => select(&["[[rnu]]", "[run]", "[[run", "run", "", "[[attack]]"][..]).prop_map(Damage::Header),
        6 => select(&[Damage::Doubled, Damage::Deleted, Damage::Conflict, Damage::CutShort, Damage::TrailingZeros][..]),
    ]
}

/// The damaged file, and the paragraphs that the damage didn't touch.
fn damaged(damage: &[(Damage, Index, Index)]) -> (String, Vec<String>) {
    let clean = paragraphs();
    let (mut all, mut touched, mut zeros) = (clean.clone(), BTreeSet::new(), 0);
    for &(damage, paragraph, place) in damage {
        // Otherwise the top, with its version, would seldom be hit.
        let index = if place.index(97) % 8 == 0 { 0 } else { paragraph.index(all.len()) };
        let mut lines = Vec::from_iter(clean[index].lines().map(str::to_owned));
        let at = place.index(lines.len());
        match damage {
            Damage::TrailingZeros => {
                zeros = 1 + place.index(5000);
                continue;
            }
            Damage::CutShort => {
                touched.extend(index..clean.len());
                all.truncate(index + 1);
                all[index] = clean[index][..place.index(clean[index].len())].to_owned();
                continue;
            }
            // A higher version is no damage: such a file is left alone.
            Damage::Value(_) if (index, at) == (0, 0) => lines[0] = "version = one".to_owned(),
            Damage::Value(value) => lines[at] = format!("{} = {value}", lines[at].split(' ').next().unwrap()),
            Damage::Line(line) => lines[at] = line.to_owned(),
            Damage::Stray(line) => lines.insert(at.max(1), line.to_owned()),
            Damage::Doubled => lines.insert(at, lines[at].clone()),
            Damage::Deleted => drop(lines.remove(at)),
            Damage::Header(header) => lines[0] = header.to_owned(),
            Damage::Conflict => {
                let side = lines.split_off(at).join("\n");
                lines.push(format!("<<<<<<< here\n{side}\n=======\n{}\n>>>>>>> there", side.replace("400", "500")));
            }
        }
        touched.insert(index);
        all[index] = lines.join("\n") + "\n";
    }
    let untouched = (0..clean.len()).filter(|index| !touched.contains(index)).map(|index| clean[index].clone());
    (all.join("\n") + &"\0".repeat(zeros), untouched.collect())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 120, max_shrink_iters: 20, ..Config::default() })]

    #[test]
    fn damage_costs_only_the_records_that_it_touches(
        damage in prop::collection::vec((any_damage(), any::<Index>(), any::<Index>()), 1..5),
    ) {
        let (text, untouched) = damaged(&damage);
        let expected = records(&open(&file_with(&untouched.join("\n"))));
        prop_assert_eq!(expected.len(), untouched.len());
        let file = file_with(&text);
        let mut store = open(&file);
        let found = records(&store);
        prop_assert_eq!(expected.difference(&found).next(), None);

        store.count_attempt("kelp", Difficulty::Easy);
        let reopened = records(&open(&file));
        prop_assert_eq!((found.difference(&reopened).next(), reopened.len()), (None, found.len() + 1));
    }

    #[test]
    fn a_running_game_writes_back_all_that_damage_took(
        damage in prop::collection::vec((any_damage(), any::<Index>(), any::<Index>()), 1..3),
    ) {
        let file = file_with(&full_file());
        let mut store = open(&file);
        let known = records(&store);
        file.write(damaged(&damage).0.as_bytes()).unwrap();
        store.sync();
        // A run whose figures were edited, and can still be read, stays as it was edited.
        let found = records(&open(&file));
        let edits = damage.iter().filter(|(damage, ..)| matches!(damage, Damage::Value(_) | Damage::Stray(_) | Damage::Line(_) | Damage::Deleted));
        prop_assert!(found.len() >= known.len() && known.difference(&found).count() <= edits.count());
    }
}

#[test]
fn a_slip_whose_meaning_is_clear_costs_no_record() {
    let (text, clean) = (full_file(), records(&open(&file_with(&full_file()))));
    for (typed, slip) in [
        ("won = false", "won = False"),
        ("medal = \"gold\"", "medal = gold"),
        ("speed = 75", "speed = 075"),
        ("stage = \"kelp\"\n", "stage = \"kelp\"\nstage = \"kelp\"\n"),
        ("stage = \"kelp\"\n", "stage = \"kelp\"\nwhat was this?\n"),
        ("version = 1\n", ""),
        ("[[attack]]", "[attack]"),
        ("id = 1\n\n[[run]]", "id = 1\n"),
    ] {
        let file = file_with(&text.replacen(typed, slip, 1));
        let mut store = open(&file);
        assert!(records(&store) == clean, "{slip}");
        store.set_last_difficulty(Difficulty::Easy);
        assert_contains(&String::from_utf8(file.read().unwrap().unwrap()).unwrap(), &["version = 1"]);
    }
}

#[test]
fn a_record_that_is_lost_is_named_and_the_original_is_kept() {
    let text = full_file();
    let line_of = |words: &str| format!("line {}:", text[..text.find(words).unwrap()].lines().count() + 1);
    for (typed, slip, cause) in [("score = 1310400", "score = 1,310,400", "1,310,400"), ("[[run]]", "[[rnu]]", "`rnu`")]
    {
        let damaged = text.replacen(typed, slip, 1);
        let folder = TempFolder::with(SCORES, &damaged);
        let mut store = folder.open_store();
        assert_one_notice(&mut store, &[&line_of(typed), cause]);
        assert_eq!(records(&store).len(), paragraphs().len() - 1);
        (0..2).for_each(|_| store.count_attempt("kelp", Difficulty::Easy));
        assert_contains(&folder.text(SCORES), &[cause.trim_matches('`')]);
        // A misspelt header is valid TOML, which a save leaves as it is.
        if slip != "[[rnu]]" {
            assert_one_notice(&mut store, &["scores.toml.original-1"]);
            assert!(folder.text("scores.toml.original-1") == damaged);
        }
    }
}

#[test]
fn both_sides_of_a_conflict_are_kept_and_a_run_on_both_is_listed_once() {
    let all = paragraphs();
    let (ours, theirs) = (all[1..4].join("\n"), all[3..6].join("\n"));
    let store = open(&file_with(&format!("{}\n<<<<<<< here\n{ours}=======\n{theirs}>>>>>>> there\n", all[0])));
    let scores = Vec::from_iter(store.top_ten(GameMode::Story, Difficulty::Easy).iter().map(|entry| entry.score));
    assert_eq!(scores, [5_310_400, 4_310_400, 3_310_400, 2_310_400, 1_310_400]);
}

#[test]
fn a_file_that_is_emptied_deleted_or_ruined_in_play_is_written_back_whole() {
    for contents in [Some(""), Some("[[["), None] {
        let folder = TempFolder::with(SCORES, full_file());
        let mut store = folder.open_store();
        let known = records(&store);
        match contents {
            Some(contents) => folder.write(SCORES, contents),
            None => std::fs::remove_file(folder.file(SCORES)).unwrap(),
        }
        store.count_attempt("kelp", Difficulty::Easy);
        assert_contains(&store.take_notices().concat(), &["written back"]);
        let mut reopened = folder.open_store();
        assert!(known.is_subset(&records(&reopened)) && records(&reopened).len() == known.len() + 1, "{contents:?}");
        assert_eq!(reopened.take_notices(), [""; 0]);
    }
}
