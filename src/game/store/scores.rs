//! The top tens and the trainer's records, and `scores.toml`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use toml_edit::{ArrayOfTables, Item, Table, Value};

use super::problem::Problem;
use super::save_file::{Format, VERSION};
use super::table_reader::TableReader;
use super::table_writer::set;
use super::toml_file::{Strictness, TomlFile};
use super::values::{boolean, choice, string, whole_number};
use crate::game::platform::{Date, Folder};
use crate::game::sim::Difficulty;

const PLACES: usize = 10;
const SCORE: &str = "score";
const TRAINER: &str = "trainer";

pub(super) const FORMAT: Format = Format {
    name: "scores.toml",
    folder: Folder::Data,
    strictness: Strictness::Strict,
    template: "# Tidepool's best scores and trainer records.\nversion = 1\n",
    validate,
};

/// The kinds of run that have a top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    Story,
    Riptide,
}

impl Mode {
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
    pub won: bool,
    /// The game speed in percent. Below 100, the score is marked.
    pub speed: u8,
    pub seed: u64,
    pub date: Date,
}

/// The trainer's counts for one stage or attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TrainerRecord {
    pub attempts: u32,
    pub clears: u32,
}

/// Which top ten a score belongs to.
type TopTenKey = (Mode, Difficulty);
/// A trainer record's `--start` name and difficulty.
type RecordKey = (String, Difficulty);

/// All that a scores file holds.
#[derive(Default)]
pub struct Scores {
    top_tens: BTreeMap<TopTenKey, Vec<Score>>,
    /// Each record, with the index of its `[[trainer]]` table.
    records: BTreeMap<RecordKey, (usize, TrainerRecord)>,
    /// The indices of the `[[score]]` tables that have dropped out of their top ten.
    dropped: Vec<usize>,
}

/// A change that can be applied to the file even if another running game has saved it since it was read.
pub(super) enum ScoresChange {
    Score(TopTenKey, Score),
    /// Counts to add to the record's own.
    Record(RecordKey, TrainerRecord),
}

fn validate(toml: &TomlFile) -> Result<(), String> {
    let (mut root, mut problems) = toml.reader();
    root.value("version", &mut problems, |item| whole_number(item, VERSION..=VERSION)).ok_or("it has no version")?;
    match [SCORE, TRAINER].into_iter().find(|name| root.array_of_tables(name).is_none()) {
        Some(name) => Err(format!("{name} is not a list of tables")),
        None => Ok(()),
    }
}

impl Scores {
    /// Best first. Of equal scores, the earlier comes first.
    pub fn top_ten(&self, mode: Mode, difficulty: Difficulty) -> &[Score] {
        self.top_tens.get(&(mode, difficulty)).map_or(&[], Vec::as_slice)
    }

    pub fn record(&self, start: &str, difficulty: Difficulty) -> TrainerRecord {
        self.records.get(&(start.to_owned(), difficulty)).map(|&(_, record)| record).unwrap_or_default()
    }

    /// Each record with its start's name, in order of name.
    pub fn records(&self) -> impl Iterator<Item = (&str, Difficulty, TrainerRecord)> {
        self.records.iter().map(|((start, difficulty), &(_, record))| (start.as_str(), *difficulty, record))
    }

    /// An entry that can't be read is skipped, but stays in the file.
    pub(super) fn read(toml: &TomlFile) -> (Self, Vec<Problem>) {
        let (root, mut problems) = toml.reader();
        let tables = |name| root.array_of_tables(name).unwrap_or_default().into_iter().enumerate();
        let mut scores = Self::default();

        let mut entries: Vec<_> =
            tables(SCORE).filter_map(|(index, table)| Some((index, read_score(table, &mut problems)?))).collect();
        entries.sort_by_key(|(_, (_, entry))| Reverse(entry.score));
        for (index, (key, entry)) in entries {
            let top_ten = scores.top_tens.entry(key).or_default();
            if top_ten.len() < PLACES { top_ten.push(entry) } else { scores.dropped.push(index) }
        }
        for (index, table) in tables(TRAINER) {
            scores.records.extend(read_record(table, &mut problems).map(|(key, record)| (key, (index, record))));
        }
        (scores, problems)
    }
}

fn read_score(mut table: TableReader, problems: &mut Vec<Problem>) -> Option<(TopTenKey, Score)> {
    let mode = table.required("mode", problems, |item| choice(item, &Mode::ALL.map(|mode| (mode.name(), mode))))?;
    let difficulty = table.required("difficulty", problems, difficulty)?;
    let date = |item: &Item| item.as_datetime().map_or_else(|| string(item), |date| Ok(date.to_string()))?.parse();
    let score = Score {
        score: table.required("score", problems, |item| whole_number(item, 0..=u64::MAX))?,
        best_chain: table.required("best_chain", problems, count)?,
        stage: table.required("stage", problems, string)?,
        won: table.required("won", problems, boolean)?,
        speed: table.required("speed", problems, |item| whole_number(item, 1..=100))?,
        seed: table.required("seed", problems, |item| whole_number(item, 0..=u64::MAX))?,
        date: table.required("date", problems, date)?,
    };
    Some(((mode, difficulty), score))
}

fn read_record(mut table: TableReader, problems: &mut Vec<Problem>) -> Option<(RecordKey, TrainerRecord)> {
    let key = (table.required("start", problems, string)?, table.required("difficulty", problems, difficulty)?);
    let attempts = table.required("attempts", problems, count)?;
    Some((key, TrainerRecord { attempts, clears: table.required("clears", problems, count)? }))
}

fn difficulty(item: &Item) -> Result<Difficulty, String> {
    choice(item, &Difficulty::ALL.map(|difficulty| (difficulty.name(), difficulty)))
}

fn count(item: &Item) -> Result<u32, String> {
    whole_number(item, 0..=u32::MAX)
}

impl ScoresChange {
    pub fn apply(&self, toml: TomlFile) -> TomlFile {
        match self {
            Self::Score(key, score) => {
                let toml = edit_tables(toml, SCORE, |tables| tables.push(score_table(*key, score)));
                let mut dropped = Scores::read(&toml).0.dropped;
                dropped.sort_unstable();
                edit_tables(toml, SCORE, |tables| dropped.iter().rev().for_each(|&index| drop(tables.remove(index))))
            }
            Self::Record(key, increment) => {
                let found = Scores::read(&toml).0.records.get(key).copied();
                edit_tables(toml, TRAINER, |tables| add_record(tables, key, found, *increment))
            }
        }
    }
}

fn edit_tables(toml: TomlFile, name: &str, edit: impl FnOnce(&mut ArrayOfTables)) -> TomlFile {
    toml.edited(|document| {
        // `validate` has made sure that the item is an array of tables.
        if let Some(tables) = document.entry(name).or_insert(toml_edit::array()).as_array_of_tables_mut() {
            edit(tables);
        }
    })
}

fn score_table((mode, difficulty): TopTenKey, score: &Score) -> Table {
    // TOML's integers are signed, so the very largest go in quotes.
    let large = |number: u64| i64::try_from(number).map_or_else(|_| Value::from(number.to_string()), Value::from);
    Table::from_iter([
        ("mode", Value::from(mode.name())),
        ("difficulty", difficulty.name().into()),
        ("score", large(score.score)),
        ("best_chain", i64::from(score.best_chain).into()),
        ("stage", score.stage.as_str().into()),
        ("won", score.won.into()),
        ("speed", i64::from(score.speed).into()),
        ("seed", large(score.seed)),
        ("date", score.date.to_string().into()),
    ])
}

fn add_record(
    tables: &mut ArrayOfTables,
    (start, difficulty): &RecordKey,
    found: Option<(usize, TrainerRecord)>,
    increment: TrainerRecord,
) {
    let (index, current) = found.unwrap_or_else(|| {
        tables.push(Table::from_iter([("start", start.as_str()), ("difficulty", difficulty.name())]));
        (tables.len() - 1, TrainerRecord::default())
    });
    if let Some(table) = tables.get_mut(index) {
        set(table, "attempts", i64::from(current.attempts.saturating_add(increment.attempts)));
        set(table, "clears", i64::from(current.clears.saturating_add(increment.clears)));
    }
}
