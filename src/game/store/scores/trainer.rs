//! The trainer's counts of attempts and clears, which go on from one version of the rules to the next.

use std::collections::BTreeMap;

use toml_edit::Table;

use super::fields::{self, count, edit_tables};
use crate::game::sim::Difficulty;
use crate::game::store::problem::Problem;
use crate::game::store::table_reader::TableReader;
use crate::game::store::table_writer::set;
use crate::game::store::toml_file::TomlFile;
use crate::game::store::values::string;

pub const TABLE: &str = "trainer";

/// The trainer's counts for one stage or attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TrainerRecord {
    pub attempts: u32,
    pub clears: u32,
}

impl TrainerRecord {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            attempts: self.attempts.saturating_add(other.attempts),
            clears: self.clears.saturating_add(other.clears),
        }
    }
}

/// A `--start` name and a difficulty.
type Key = (String, Difficulty);

/// Each record, with the index of its table.
pub struct TrainerRecords(BTreeMap<Key, (usize, TrainerRecord)>);

impl TrainerRecords {
    pub(super) fn read(root: &mut TableReader, problems: &mut Vec<Problem>) -> Self {
        let entry = |(index, table)| read_record(table, problems).map(|(key, record)| (key, (index, record)));
        let mut records = Vec::from_iter(root.records(TABLE).into_iter().enumerate().filter_map(entry));
        // Of two with one name, as a conflict leaves, the one with more attempts is the later.
        records.sort_by_key(|(_, (_, record))| record.attempts);
        Self(records.into_iter().collect())
    }

    pub fn get(&self, start: &str, difficulty: Difficulty) -> TrainerRecord {
        self.0.get(&(start.to_owned(), difficulty)).map(|&(_, record)| record).unwrap_or_default()
    }

    /// Each record with its start's name, in order of name.
    pub fn all(&self) -> impl Iterator<Item = (&str, Difficulty, TrainerRecord)> {
        self.0.iter().map(|((start, difficulty), &(_, record))| (start.as_str(), *difficulty, record))
    }

    /// Brings the counts of `found`, which is what `toml` holds, up to these.
    pub(super) fn restore(&self, found: &Self, toml: TomlFile) -> TomlFile {
        let shortfall = |(key, &(_, known)): (&Key, &(usize, TrainerRecord))| {
            let held = found.get(&key.0, key.1);
            let lost = TrainerRecord {
                attempts: known.attempts.saturating_sub(held.attempts),
                clears: known.clears.saturating_sub(held.clears),
            };
            (lost != TrainerRecord::default()).then(|| (key.clone(), lost))
        };
        add(toml, &self.0.iter().filter_map(shortfall).collect())
    }
}

fn read_record(mut table: TableReader, problems: &mut Vec<Problem>) -> Option<(Key, TrainerRecord)> {
    let key = (table.required("start", problems, string)?, table.required("difficulty", problems, fields::difficulty)?);
    let attempts = table.required("attempts", problems, count)?;
    Some((key, TrainerRecord { attempts, clears: table.required("clears", problems, count)? }))
}

pub(super) fn add(toml: TomlFile, increments: &BTreeMap<Key, TrainerRecord>) -> TomlFile {
    if increments.is_empty() {
        return toml;
    }
    let mut saved = TrainerRecords::read(&mut toml.reader().0, &mut Vec::new()).0;
    edit_tables(toml, TABLE, |tables| {
        for (key @ (start, difficulty), &increment) in increments {
            let (index, current) = saved.remove(key).unwrap_or_else(|| {
                tables.push(Table::from_iter([("start", start.as_str()), ("difficulty", difficulty.name())]));
                (tables.len() - 1, TrainerRecord::default())
            });
            if let Some(table) = tables.get_mut(index) {
                let total = current.plus(increment);
                set(table, "attempts", i64::from(total.attempts));
                set(table, "clears", i64::from(total.clears));
            }
        }
    })
}
