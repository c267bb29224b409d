//! The top tens: one for the story and one for each tide of Riptide, on each difficulty and under each version of the
//! rules.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use toml_edit::{Item, Table, Value};

use super::fields::{self, count, edit_tables, large, large_value};
use crate::game::content::CLAWS;
use crate::game::platform::{self, Date};
use crate::game::sim::{Difficulty, RULES_VERSION};
use crate::game::store::problem::Problem;
use crate::game::store::table_reader::TableReader;
use crate::game::store::toml_file::TomlFile;
use crate::game::store::values::{boolean, choice, string, whole_number};

const PLACES: usize = 10;
/// Of each difficulty's tides, all but this many of the latest keep only their best, so that the file stays small.
const WHOLE_TIDES: usize = 14;
/// Before this version of the rules, every tide shared one top ten.
const FIRST_RULES_BY_TIDE: u32 = 3;
/// Holds the scores of version 1 of the rules. Play adds nothing to it.
pub const FIRST_RULES_TABLE: &str = "score";
pub const TABLE: &str = "run";

/// The kinds of run that have a top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameMode {
    Story,
    Riptide,
}

impl GameMode {
    pub const ALL: [Self; 2] = [Self::Story, Self::Riptide];

    pub fn name(self) -> &'static str {
        match self {
            Self::Story => "story",
            Self::Riptide => "riptide",
        }
    }
}

/// One place in a top ten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub score: u64,
    pub best_chain: u32,
    /// The stage that the run ended in.
    pub stage: String,
    /// The number of the tide that a Riptide ended in. The first rules' scores have none.
    pub tide: Option<u32>,
    pub won: bool,
    /// As `--claw` takes it.
    pub claw: String,
    /// The game speed in percent. Below 100, the score is marked.
    pub speed: u8,
    pub seed: u64,
    /// The day that the run began, or that of its tide.
    pub date: Date,
}

/// Tells one run's entry from all others, so that its score so far can be replaced. It is random, since games that run
/// at once share no counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId(u64);

impl RunId {
    pub fn fresh() -> Self {
        Self(platform::fresh_seed())
    }
}

impl std::fmt::Display for RunId {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

/// Which top ten a score belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TopTenKey {
    /// The `RULES_VERSION` that it was earned under.
    pub rules: u32,
    pub mode: GameMode,
    pub difficulty: Difficulty,
    /// The seed of a Riptide.
    pub tide: Option<u64>,
}

impl TopTenKey {
    pub fn new(rules: u32, mode: GameMode, difficulty: Difficulty, seed: u64) -> Self {
        let tide = (mode == GameMode::Riptide && rules >= FIRST_RULES_BY_TIDE).then_some(seed);
        Self { rules, mode, difficulty, tide }
    }

    pub fn current(mode: GameMode, difficulty: Difficulty, seed: u64) -> Self {
        Self::new(RULES_VERSION, mode, difficulty, seed)
    }

    /// How many scores it keeps, in a file that has these top tens.
    fn places(self, all: &BTreeSet<Self>) -> usize {
        let later = all.range(self..=Self { tide: Some(u64::MAX), ..self }).filter(|&&other| other != self);
        if later.count() < WHOLE_TIDES { PLACES } else { 1 }
    }
}

/// One table of the file.
#[derive(PartialEq)]
pub struct Entry {
    pub key: TopTenKey,
    /// Earlier releases wrote none.
    pub id: Option<RunId>,
    pub score: Score,
}

impl Entry {
    pub fn replaces(&self, other: &Self) -> bool {
        self.id.is_some() && (self.id, self.key) == (other.id, other.key)
    }

    /// Both sides of a conflict may list one run.
    fn is_first_of_its_run(&self, seen: &mut BTreeSet<(TopTenKey, RunId, u64)>) -> bool {
        self.id.is_none_or(|id| seen.insert((self.key, id, self.score.seed)))
    }
}

pub struct TopTens {
    /// Best first, and of equal scores the earlier.
    lists: BTreeMap<TopTenKey, Vec<Score>>,
    /// The id of each score in `lists`.
    ids: BTreeMap<TopTenKey, Vec<Option<RunId>>>,
    latest: Option<TopTenKey>,
}

impl TopTens {
    pub(super) fn read(root: &mut TableReader, problems: &mut Vec<Problem>) -> Self {
        let mut entries = Vec::new();
        for (name, rules) in [(FIRST_RULES_TABLE, Some(1)), (TABLE, None)] {
            entries.extend(root.records(name).into_iter().filter_map(|table| read_entry(table, rules, problems)));
        }
        let latest = entries.iter().max_by_key(|entry| entry.score.date).map(|entry| entry.key);
        entries.sort_by_key(|entry| Reverse(entry.score.score));
        let mut seen = BTreeSet::new();
        entries.retain(|entry| entry.is_first_of_its_run(&mut seen));
        let mut top_tens = Self { lists: BTreeMap::new(), ids: BTreeMap::new(), latest };
        for Entry { key, id, score } in entries {
            top_tens.lists.entry(key).or_default().push(score);
            top_tens.ids.entry(key).or_default().push(id);
        }
        top_tens
    }

    pub fn get(&self, key: TopTenKey) -> &[Score] {
        self.lists.get(&key).map_or(&[], |list| &list[..list.len().min(PLACES)])
    }

    /// The run's place in this top ten, from 0.
    pub fn place(&self, key: TopTenKey, id: RunId) -> Option<usize> {
        self.ids.get(&key)?.iter().take(PLACES).position(|&listed| listed == Some(id))
    }

    /// Each score of this top ten, with its run's id. Earlier releases wrote none.
    pub fn runs(&self, key: TopTenKey) -> impl Iterator<Item = (&Score, Option<RunId>)> {
        self.get(key).iter().zip(self.ids.get(&key).into_iter().flatten().copied())
    }

    /// The last score of this top ten, if it is full.
    pub fn score_to_beat(&self, key: TopTenKey) -> Option<u64> {
        self.get(key).get(key.places(&self.lists.keys().copied().collect()) - 1).map(|last| last.score)
    }

    /// The versions of the rules that have a score, the newest first.
    pub fn rules(&self) -> Vec<u32> {
        let mut versions = Vec::from_iter(self.lists.keys().rev().map(|key| key.rules));
        versions.dedup();
        versions
    }

    /// Every top ten that has a score, those of the newest rules first.
    pub fn all(&self) -> impl Iterator<Item = (TopTenKey, &[Score])> {
        let mut keys = Vec::from_iter(self.lists.keys().copied());
        keys.sort_by_key(|key| Reverse(key.rules));
        keys.into_iter().map(|key| (key, self.get(key)))
    }

    /// The best saved Riptide with this seed.
    pub fn best_riptide(&self, seed: u64, difficulty: Difficulty) -> Option<&Score> {
        self.get(TopTenKey::current(GameMode::Riptide, difficulty, seed)).first()
    }

    /// The top ten of the score that was saved last.
    pub fn latest(&self) -> Option<TopTenKey> {
        self.latest
    }

    /// Writes those of these that `found`, which is what `toml` holds, lacks and has not pushed out.
    pub(super) fn restore(&self, found: &Self, toml: TomlFile) -> TomlFile {
        let (mut lost, all) = (Vec::new(), self.lists.keys().chain(found.lists.keys()).copied().collect());
        for (&key, scores) in &self.lists {
            let held = found.lists.get(&key).map_or(&[][..], Vec::as_slice);
            for (score, &id) in scores.iter().zip(&self.ids[&key]) {
                let is_held = held.contains(score) || id.is_some_and(|id| found.place(key, id).is_some());
                let is_beaten = held.get(key.places(&all) - 1).is_some_and(|last| last.score >= score.score);
                if !is_held && !is_beaten {
                    lost.push(Entry { key, id, score: score.clone() });
                }
            }
        }
        let (of_first_rules, others): (Vec<_>, Vec<_>) = lost.into_iter().partition(|entry| entry.key.rules == 1);
        let toml = add(toml, &others);
        if of_first_rules.is_empty() {
            return toml;
        }
        edit_tables(toml, FIRST_RULES_TABLE, |tables| tables.extend(of_first_rules.iter().map(entry_table)))
    }
}

/// `rules` is `None` for a table that names its own.
fn read_entry(mut table: TableReader, rules: Option<u32>, problems: &mut Vec<Problem>) -> Option<Entry> {
    let rules = rules.or_else(|| table.required("rules", problems, count))?;
    let mode = table.required("mode", problems, |item| choice(item, &GameMode::ALL.map(|mode| (mode.name(), mode))))?;
    let difficulty = table.required("difficulty", problems, fields::difficulty)?;
    let date = |item: &Item| item.as_datetime().map_or_else(|| string(item), |date| Ok(date.to_string()))?.parse();
    let score = Score {
        score: table.required("score", problems, large)?,
        best_chain: table.required("best_chain", problems, count)?,
        stage: table.required("stage", problems, string)?,
        tide: table.value("tide", problems, count),
        won: table.required("won", problems, boolean)?,
        claw: table.value("claw", problems, string).unwrap_or_else(|| CLAWS[0].name.to_owned()),
        speed: table.required("speed", problems, |item| whole_number(item, 1..=100))?,
        seed: table.required("seed", problems, large)?,
        date: table.required("date", problems, date)?,
    };
    let key = TopTenKey::new(rules, mode, difficulty, score.seed);
    // An id matters only while its run goes on, so a bad one is no problem.
    Some(Entry { key, id: table.value("id", &mut Vec::new(), large).map(RunId), score })
}

/// Adds each entry in place of its run's earlier one, and removes what has dropped out of those top tens.
pub(super) fn add(toml: TomlFile, added: &[Entry]) -> TomlFile {
    if added.is_empty() {
        return toml;
    }
    let tables = toml.reader().0.records(TABLE);
    let first_new = tables.len();
    let read = |(index, table)| Some((index, read_entry(table, None, &mut Vec::new())?));
    let saved = Vec::from_iter(tables.into_iter().enumerate().filter_map(read));
    let (replaced, kept): (Vec<_>, Vec<_>) = (saved.iter().map(|(index, entry)| (*index, entry)))
        .partition(|(_, old)| added.iter().any(|new| new.replaces(old)));
    let mut ranked = Vec::from_iter(kept.into_iter().chain((first_new..).zip(added)));
    ranked.sort_by_key(|(_, entry)| Reverse(entry.score.score));

    let mut dropped = BTreeSet::from_iter(replaced.into_iter().map(|(index, _)| index));
    let mut seen = BTreeSet::new();
    dropped.extend(ranked.extract_if(.., |(_, entry)| !entry.is_first_of_its_run(&mut seen)).map(|(index, _)| index));
    let all = BTreeSet::from_iter(ranked.iter().map(|(_, entry)| entry.key));
    let is_affected = |key: &&TopTenKey| added.iter().any(|new| TopTenKey { tide: key.tide, ..new.key } == **key);
    for &key in all.iter().filter(is_affected) {
        let list = ranked.iter().filter(|(_, entry)| entry.key == key);
        dropped.extend(list.skip(key.places(&all)).map(|&(index, _)| index));
    }
    edit_tables(toml, TABLE, |tables| {
        tables.extend(added.iter().map(entry_table));
        dropped.iter().rev().for_each(|&index| drop(tables.remove(index)));
    })
}

fn entry_table(Entry { key, id, score }: &Entry) -> Table {
    let mut table = Table::from_iter([
        ("rules", Value::from(i64::from(key.rules))),
        ("mode", key.mode.name().into()),
        ("difficulty", key.difficulty.name().into()),
        ("claw", score.claw.as_str().into()),
        ("score", large_value(score.score)),
        ("best_chain", i64::from(score.best_chain).into()),
        ("stage", score.stage.as_str().into()),
        ("won", score.won.into()),
        ("speed", i64::from(score.speed).into()),
        ("seed", large_value(score.seed)),
        ("date", score.date.to_string().into()),
    ]);
    table.extend(score.tide.map(|tide| ("tide", i64::from(tide))));
    table.extend(id.map(|id| ("id", large_value(id.0))));
    table
}
