//! The top tens and the trainer's records, and `scores.toml`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};

use super::save_file::{Format, VERSION};
use super::section::{Problem, Section, set};
use super::sheet::{Author, Sheet};
use super::values::{choice, flag, text, whole};
use crate::game::platform::{Date, Folder};
use crate::game::sim::Difficulty;

const PLACES: usize = 10;
const SCORE: &str = "score";
const TRAINER: &str = "trainer";

pub(super) const FORMAT: Format = Format {
    name: "scores.toml",
    folder: Folder::Data,
    author: Author::Game,
    blank: "# Tidepool's best scores and trainer records.\nversion = 1\n",
    check,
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

/// How one stage or attack has gone in the trainer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub attempts: u32,
    pub clears: u32,
}

type Board = (Mode, Difficulty);
type Drill = (String, Difficulty);

/// All that a scores file holds.
#[derive(Default)]
pub struct Scores {
    boards: BTreeMap<Board, Vec<Score>>,
    /// With each record, which of the file's trainer tables it is.
    records: BTreeMap<Drill, (usize, Record)>,
    /// Which of the file's score tables are outside their top ten.
    beaten: Vec<usize>,
}

/// Something to add to the file, whatever else has been added to it since it was read.
pub(super) enum Addition {
    Score(Board, Score),
    Record(Drill, Record),
}

fn check(sheet: &Sheet) -> Result<(), String> {
    let (mut top, mut problems) = sheet.top();
    top.value("version", &mut problems, |item| whole(item, VERSION..=VERSION)).ok_or("it has no version")?;
    match [SCORE, TRAINER].into_iter().find(|name| top.tables(name).is_none()) {
        Some(name) => Err(format!("{name} is not a list of tables")),
        None => Ok(()),
    }
}

impl Scores {
    /// Best first. Of equal scores the earlier stands higher.
    pub fn top_ten(&self, mode: Mode, difficulty: Difficulty) -> &[Score] {
        self.boards.get(&(mode, difficulty)).map_or(&[], Vec::as_slice)
    }

    pub fn record(&self, start: &str, difficulty: Difficulty) -> Record {
        self.records.get(&(start.to_owned(), difficulty)).map(|&(_, record)| record).unwrap_or_default()
    }

    /// Each record with its start's name, in order of name.
    pub fn records(&self) -> impl Iterator<Item = (&str, Difficulty, Record)> {
        self.records.iter().map(|((start, difficulty), &(_, record))| (start.as_str(), *difficulty, record))
    }

    /// An entry that can't be read is passed over, and stays in the file.
    pub(super) fn read(sheet: &Sheet) -> (Self, Vec<Problem>) {
        let (top, mut problems) = sheet.top();
        let tables = |name| top.tables(name).unwrap_or_default().into_iter().enumerate();
        let mut scores = Self::default();

        let mut entries: Vec<_> =
            tables(SCORE).filter_map(|(index, table)| Some((index, read_score(table, &mut problems)?))).collect();
        entries.sort_by_key(|(_, (_, entry))| Reverse(entry.score));
        for (index, (board, entry)) in entries {
            let board = scores.boards.entry(board).or_default();
            if board.len() < PLACES { board.push(entry) } else { scores.beaten.push(index) }
        }
        for (index, table) in tables(TRAINER) {
            scores.records.extend(read_record(table, &mut problems).map(|(drill, record)| (drill, (index, record))));
        }
        (scores, problems)
    }
}

fn read_score(mut table: Section, problems: &mut Vec<Problem>) -> Option<(Board, Score)> {
    let mode = table.required("mode", problems, |item| choice(item, &Mode::ALL.map(|mode| (mode.name(), mode))))?;
    let difficulty = table.required("difficulty", problems, difficulty)?;
    let date = |item: &Item| item.as_datetime().map_or_else(|| text(item), |date| Ok(date.to_string()))?.parse();
    let score = Score {
        score: table.required("score", problems, |item| whole(item, 0..=u64::MAX))?,
        best_chain: table.required("best_chain", problems, count)?,
        stage: table.required("stage", problems, text)?,
        won: table.required("won", problems, flag)?,
        speed: table.required("speed", problems, |item| whole(item, 1..=100))?,
        seed: table.required("seed", problems, |item| whole(item, 0..=u64::MAX))?,
        date: table.required("date", problems, date)?,
    };
    Some(((mode, difficulty), score))
}

fn read_record(mut table: Section, problems: &mut Vec<Problem>) -> Option<(Drill, Record)> {
    let drill = (table.required("start", problems, text)?, table.required("difficulty", problems, difficulty)?);
    let attempts = table.required("attempts", problems, count)?;
    Some((drill, Record { attempts, clears: table.required("clears", problems, count)? }))
}

fn difficulty(item: &Item) -> Result<Difficulty, String> {
    choice(item, &Difficulty::ALL.map(|difficulty| (difficulty.name(), difficulty)))
}

fn count(item: &Item) -> Result<u32, String> {
    whole(item, 0..=u32::MAX)
}

impl Addition {
    pub fn apply(&self, sheet: Sheet) -> Sheet {
        match self {
            Self::Score(board, score) => {
                let sheet = sheet.edited(|document| with_tables(document, SCORE, |all| all.push(table(*board, score))));
                let mut beaten = Scores::read(&sheet).0.beaten;
                beaten.sort_unstable();
                let trim = |all: &mut ArrayOfTables| beaten.iter().rev().for_each(|&index| drop(all.remove(index)));
                sheet.edited(|document| with_tables(document, SCORE, trim))
            }
            Self::Record(drill, more) => {
                let found = Scores::read(&sheet).0.records.get(drill).copied();
                sheet.edited(|document| with_tables(document, TRAINER, |all| add_record(all, drill, found, *more)))
            }
        }
    }
}

fn with_tables(document: &mut DocumentMut, name: &str, change: impl FnOnce(&mut ArrayOfTables)) {
    // `check` has seen to it that the item is of this kind.
    if let Some(tables) = document.entry(name).or_insert(toml_edit::array()).as_array_of_tables_mut() {
        change(tables);
    }
}

fn table((mode, difficulty): Board, score: &Score) -> Table {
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

fn add_record(all: &mut ArrayOfTables, (start, difficulty): &Drill, found: Option<(usize, Record)>, more: Record) {
    let (index, so_far) = found.unwrap_or_else(|| {
        all.push(Table::from_iter([("start", start.as_str()), ("difficulty", difficulty.name())]));
        (all.len() - 1, Record::default())
    });
    if let Some(table) = all.get_mut(index) {
        set(table, "attempts", i64::from(so_far.attempts.saturating_add(more.attempts)));
        set(table, "clears", i64::from(so_far.clears.saturating_add(more.clears)));
    }
}
