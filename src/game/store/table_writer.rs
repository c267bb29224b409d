//! Sets a TOML table's values by name, keeping the file's own spelling and comments.

use toml_edit::{Item, Key, TableLike, Value};

use super::values::matches_name;

/// The entry for `name`, however the file spells it. If there is none, `new` is inserted.
/// An entry of the wrong kind (a table for a value, or the reverse) is renamed to `NAME_unused`, so it isn't lost.
pub fn get_or_insert<'t>(table: &'t mut dyn TableLike, name: &str, new: Item) -> &'t mut Item {
    let spelling =
        table.iter().map(|(typed, _)| typed).find(|typed| matches_name(typed, name)).unwrap_or(name).to_owned();
    let is_same_kind = |old: &Item| if new.is_value() { old.is_value() } else { old.is_table_like() };
    if table.get(&spelling).is_some_and(|old| !is_same_kind(old)) {
        rename_unused(table, &spelling);
    }
    table.entry(&spelling).or_insert(new)
}

/// Frees `name` by renaming its entry to `NAME_unused`.
pub fn rename_unused(table: &mut dyn TableLike, name: &str) {
    let Some((key, _)) = table.get_key_value(name) else { return };
    let mut renamed = format!("{name}_unused");
    while table.contains_key(&renamed) {
        renamed.push('_');
    }
    let renamed = Key::new(renamed).with_leaf_decor(key.leaf_decor().clone());
    let old = table.remove(name).unwrap_or_default();
    table.entry_format(&renamed).or_insert(old);
}

/// Sets `name`, keeping its place and the comments around and inside it.
pub fn set(table: &mut dyn TableLike, name: &str, value: impl Into<Value>) {
    let mut value = value.into();
    let item = get_or_insert(table, name, Item::Value(value.clone()));
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
        if let (Value::Array(old), Value::Array(new)) = (old, &mut value) {
            let decor = old.iter().flat_map(|element| [element.decor().prefix(), element.decor().suffix()]).flatten();
            let decor = decor.chain([old.trailing()]).filter_map(|text| text.as_str());
            new.set_trailing(decor.filter(|text| text.contains('#')).collect::<String>());
        }
    }
    *item = Item::Value(value);
}
