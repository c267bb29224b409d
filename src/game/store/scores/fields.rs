//! What the file's lists of tables have in common: their kinds of value, and how they are read and edited.

use toml_edit::{ArrayOfTables, Item, Value};

use crate::game::sim::Difficulty;
use crate::game::store::table_writer::rename_unused;
use crate::game::store::toml_file::TomlFile;
use crate::game::store::values::{choice, whole_number};

pub fn difficulty(item: &Item) -> Result<Difficulty, String> {
    choice(item, &Difficulty::ALL.map(|difficulty| (difficulty.name(), difficulty)))
}

pub fn count(item: &Item) -> Result<u32, String> {
    whole_number(item, 0..=u32::MAX)
}

pub fn large(item: &Item) -> Result<u64, String> {
    whole_number(item, 0..=u64::MAX)
}

/// TOML's integers are signed, so the very largest go in quotes.
pub fn large_value(number: u64) -> Value {
    i64::try_from(number).map_or_else(|_| Value::from(number.to_string()), Value::from)
}

pub fn edit_tables(toml: TomlFile, name: &str, edit: impl FnOnce(&mut ArrayOfTables)) -> TomlFile {
    toml.edited(|document| {
        if document.get(name).is_some_and(|item| !item.is_array_of_tables()) {
            rename_unused(document.as_table_mut(), name);
        }
        if let Some(tables) = document.entry(name).or_insert(toml_edit::array()).as_array_of_tables_mut() {
            edit(tables);
        }
    })
}
