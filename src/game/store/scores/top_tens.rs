//! The top tens: one for each mode and difficulty, under each version of the rules.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use toml_edit::{Item, Table, Value};

use super::fields::{self, count, edit_tables, large, large_value, tables};
use crate::game::content::CLAWS;
use crate::game::platform::Date;
use crate::game::sim::{Difficulty, RULES_VERSION};
use crate::game::store::problem::Problem;
use crate::game::store::table_reader::TableReader;
use crate::game::store::toml_file::TomlFile;
use crate::game::store::values::{boolean, choice, string, whole_number};

const PLACES: usize = 10;
/// Holds the scores of version 1 of the rules. It is read, and never changed.
pub const FIRST_RULES_TABLE: &str = "score";
const TABLE: &str = "run";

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
    pub date: Date,
}

/// Which top ten a score belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TopTenKey {
    /// The `RULES_VERSION` that it was earned under.
    pub rules: u32,
    pub mode: GameMode,
    pub difficulty: Difficulty,
}

impl TopTenKey {
    pub fn current(mode: GameMode, difficulty: Difficulty) -> Self {
        Self { rules: RULES_VERSION, mode, difficulty }
    }
}

pub struct TopTens {
    /// Best first, and of equal scores the earlier. Past the tenth there may be the day's best Riptide.
    lists: BTreeMap<TopTenKey, Vec<Score>>,
    latest_difficulty: Option<Difficulty>,
}

impl TopTens {
    pub(super) fn read(root: &TableReader, problems: &mut Vec<Problem>) -> Self {
        let mut entries = Vec::new();
        for (name, rules) in [(FIRST_RULES_TABLE, Some(1)), (TABLE, None)] {
            entries.extend(tables(root, name).filter_map(|(_, table)| read_score(table, rules, problems)));
        }
        let latest_difficulty = entries.iter().max_by_key(|(_, score)| score.date).map(|(key, _)| key.difficulty);
        entries.sort_by_key(|(_, score)| Reverse(score.score));
        let mut lists = BTreeMap::<_, Vec<_>>::new();
        entries.into_iter().for_each(|(key, score)| lists.entry(key).or_default().push(score));
        Self { lists, latest_difficulty }
    }

    pub fn get(&self, key: TopTenKey) -> &[Score] {
        self.lists.get(&key).map_or(&[], |list| &list[..list.len().min(PLACES)])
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

    /// The best saved Riptide with this seed. That of the day's seed is saved even from outside the top ten.
    pub fn best_riptide(&self, seed: u64, difficulty: Difficulty) -> Option<&Score> {
        self.lists.get(&TopTenKey::current(GameMode::Riptide, difficulty))?.iter().find(|score| score.seed == seed)
    }

    /// The difficulty of the score that was saved last.
    pub fn latest_difficulty(&self) -> Option<Difficulty> {
        self.latest_difficulty
    }
}

/// `rules` is `None` for a table that names its own.
fn read_score(mut table: TableReader, rules: Option<u32>, problems: &mut Vec<Problem>) -> Option<(TopTenKey, Score)> {
    let key = TopTenKey {
        rules: rules.or_else(|| table.required("rules", problems, count))?,
        mode: table.required("mode", problems, |item| choice(item, &GameMode::ALL.map(|mode| (mode.name(), mode))))?,
        difficulty: table.required("difficulty", problems, fields::difficulty)?,
    };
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
    Some((key, score))
}

/// Adds a score under the current rules, and removes what has dropped out of that one top ten.
pub(super) fn add(toml: TomlFile, mode: GameMode, difficulty: Difficulty, score: &Score) -> TomlFile {
    let key = TopTenKey::current(mode, difficulty);
    let toml = edit_tables(toml, TABLE, |tables| tables.push(score_table(key, score)));

    let (root, mut problems) = toml.reader();
    let entries =
        tables(&root, TABLE).filter_map(|(index, table)| Some((index, read_score(table, None, &mut problems)?)));
    let mut ranked = Vec::from_iter(entries.filter(|(_, entry)| entry.0 == key).map(|(index, entry)| (index, entry.1)));
    ranked.sort_by_key(|(_, entry)| Reverse(entry.score));
    let days_best = ranked.iter().position(|(_, entry)| mode == GameMode::Riptide && entry.seed == score.date.seed());
    let mut dropped =
        Vec::from_iter((PLACES..ranked.len()).filter(|&place| Some(place) != days_best).map(|place| ranked[place].0));
    dropped.sort_unstable();
    edit_tables(toml, TABLE, |tables| dropped.iter().rev().for_each(|&index| drop(tables.remove(index))))
}

fn score_table(key: TopTenKey, score: &Score) -> Table {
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
    table
}
