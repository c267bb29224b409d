//! The best score, chain and medal of each attack on each difficulty.

use std::collections::BTreeMap;

use toml_edit::{Item, Table, Value};

use super::fields::{self, count, edit_tables, large, large_value};
use crate::game::sim::{AttackResult, Difficulty, Medal, RULES_VERSION};
use crate::game::store::problem::Problem;
use crate::game::store::table_reader::TableReader;
use crate::game::store::table_writer::set;
use crate::game::store::toml_file::TomlFile;
use crate::game::store::values::{choice, string};

pub const TABLE: &str = "attack";

/// The three may come from different attempts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AttackRecord {
    pub best_score: u64,
    pub best_chain: u32,
    pub medal: Medal,
}

impl AttackRecord {
    pub fn of(result: &AttackResult) -> Self {
        Self { best_score: result.score, best_chain: result.best_chain, medal: result.medal() }
    }

    /// The better of each figure.
    pub fn best_of(self, other: Self) -> Self {
        Self {
            best_score: self.best_score.max(other.best_score),
            best_chain: self.best_chain.max(other.best_chain),
            medal: self.medal.max(other.medal),
        }
    }
}

/// A change to a record.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Improvement {
    /// Each of its figures replaces the saved one if it is better.
    pub record: AttackRecord,
    /// A forecast that was saved earlier. Those of its figures that are still there are replaced in any case.
    pub withdrawn: Option<AttackRecord>,
}

impl Improvement {
    pub fn applied_to(self, saved: AttackRecord) -> AttackRecord {
        fn unless<T: PartialEq + Default>(saved: T, withdrawn: T) -> T {
            if saved == withdrawn { T::default() } else { saved }
        }
        let withdrawn = self.withdrawn.unwrap_or_default();
        self.record.best_of(AttackRecord {
            best_score: unless(saved.best_score, withdrawn.best_score),
            best_chain: unless(saved.best_chain, withdrawn.best_chain),
            medal: unless(saved.medal, withdrawn.medal),
        })
    }

    pub(super) fn followed_by(self, next: Self) -> Self {
        Self { record: next.applied_to(self.record), withdrawn: self.withdrawn.or(next.withdrawn) }
    }
}

/// The version of the rules, the attack's `--start` name, and the difficulty.
pub type Key = (u32, String, Difficulty);

/// Each record, with the index of its table.
pub struct Medals(BTreeMap<Key, (usize, AttackRecord)>);

impl Medals {
    pub(super) fn read(root: &mut TableReader, problems: &mut Vec<Problem>) -> Self {
        let mut records = BTreeMap::<Key, (usize, AttackRecord)>::new();
        for (index, table) in root.records(TABLE).into_iter().enumerate() {
            if let Some((key, record)) = read_record(table, problems) {
                // Two files pasted together list an attack twice.
                let (_, best) = records.entry(key).or_insert((index, record));
                *best = best.best_of(record);
            }
        }
        Self(records)
    }

    /// The record under the current rules.
    pub fn get(&self, start: &str, difficulty: Difficulty) -> AttackRecord {
        self.0.get(&(RULES_VERSION, start.to_owned(), difficulty)).map(|&(_, record)| record).unwrap_or_default()
    }

    /// The best medal of earlier rules, until it has been won again.
    pub fn earlier(&self, start: &str, difficulty: Difficulty) -> Option<Medal> {
        let under = |rules| self.0.get(&(rules, start.to_owned(), difficulty)).map(|(_, record)| record.medal);
        (1..RULES_VERSION).filter_map(under).max().filter(|&medal| medal > self.get(start, difficulty).medal)
    }

    /// Each record, with the version of its rules and its attack's name.
    pub fn all(&self) -> impl Iterator<Item = (u32, &str, Difficulty, AttackRecord)> {
        self.0.iter().map(|((rules, start, difficulty), &(_, record))| (*rules, start.as_str(), *difficulty, record))
    }

    /// Writes those of these that `found`, which is what `toml` holds, falls short of.
    pub(super) fn restore(&self, found: &Self, toml: TomlFile) -> TomlFile {
        let is_held = |key, record| found.0.get(key).is_some_and(|&(_, held)| held.best_of(record) == held);
        let lost = self.0.iter().filter(|&(key, &(_, record))| !is_held(key, record));
        improve(toml, &lost.map(|(key, &(_, record))| (key.clone(), Improvement { record, withdrawn: None })).collect())
    }
}

fn read_record(mut table: TableReader, problems: &mut Vec<Problem>) -> Option<(Key, AttackRecord)> {
    let key = (
        table.required("rules", problems, count)?,
        table.required("start", problems, string)?,
        table.required("difficulty", problems, fields::difficulty)?,
    );
    let medal = |item: &Item| choice(item, &Medal::ALL.map(|medal| (medal.name(), medal)));
    let record = AttackRecord {
        best_score: table.required("best_score", problems, large)?,
        best_chain: table.required("best_chain", problems, count)?,
        medal: table.required("medal", problems, medal)?,
    };
    Some((key, record))
}

pub(super) fn improve(toml: TomlFile, improvements: &BTreeMap<Key, Improvement>) -> TomlFile {
    if improvements.is_empty() {
        return toml;
    }
    let mut saved = Medals::read(&mut toml.reader().0, &mut Vec::new()).0;
    edit_tables(toml, TABLE, |tables| {
        for (key @ (rules, start, difficulty), improvement) in improvements {
            let (index, current) = saved.remove(key).unwrap_or_else(|| {
                tables.push(Table::from_iter([
                    ("rules", Value::from(i64::from(*rules))),
                    ("start", start.into()),
                    ("difficulty", difficulty.name().into()),
                ]));
                (tables.len() - 1, AttackRecord::default())
            });
            if let Some(table) = tables.get_mut(index) {
                let best = improvement.applied_to(current);
                set(table, "best_score", large_value(best.best_score));
                set(table, "best_chain", i64::from(best.best_chain));
                set(table, "medal", best.medal.name());
            }
        }
    })
}
