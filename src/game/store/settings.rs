//! The player's options, and `settings.toml`.

use std::fmt::Write;
use std::ops::RangeInclusive;

use serde_json::json;
use toml_edit::{Array, DocumentMut, Item};

use super::save_file::{Format, VERSION};
use super::section::{Problem, Section, entry, set};
use super::sheet::{Author, Sheet};
use super::values::{flag, list, percent, whole};
use crate::game::input::{Action, Bindings, Key, PadButton};
use crate::game::platform::{self, Folder};

pub(super) const FORMAT: Format = Format {
    name: "settings.toml",
    folder: Folder::Config,
    author: Author::Person,
    blank: "# Tidepool's settings. `tidepool settings` prints all that there are, ready to paste here.\n\
            # The game keeps your comments when it saves.\n\
            version = 1\n",
    check: |_| Ok(()),
};

/// Volumes and speed are in percent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub music_volume: u8,
    pub effects_volume: u8,
    pub muted: bool,
    pub fullscreen: bool,
    pub auto_fire: bool,
    pub shake: bool,
    pub reduce_flashes: bool,
    pub dim_backdrop: bool,
    pub colour_blind: bool,
    pub game_speed: u8,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        let calm = platform::prefers_reduced_motion();
        Self {
            music_volume: 80,
            effects_volume: 80,
            muted: false,
            fullscreen: false,
            auto_fire: false,
            shake: !calm,
            reduce_flashes: calm,
            dim_backdrop: false,
            colour_blind: false,
            game_speed: 100,
            bindings: Bindings::default(),
        }
    }
}

/// A setting at the file's top level.
#[derive(PartialEq)]
enum Field<'a> {
    Percent(&'a mut u8, RangeInclusive<u8>),
    Flag(&'a mut bool),
}

impl Field<'_> {
    fn to_toml(&self) -> toml_edit::Value {
        match self {
            Self::Percent(value, _) => i64::from(**value).into(),
            Self::Flag(value) => (**value).into(),
        }
    }
}

/// A table of bindings: its name, and the names of what an action is bound to.
type Device = (&'static str, fn(&Bindings, Action) -> Vec<&'static str>);

const KEYS: Device = ("keys", |bindings, action| bindings.keys(action).iter().map(|key| key.name()).collect());
const BUTTONS: Device = ("buttons", |bindings, action| bindings.buttons(action).iter().map(|b| b.name()).collect());

/// What was found in a settings file.
pub(super) struct Reading {
    pub settings: Settings,
    pub problems: Vec<Problem>,
    /// Slips of the keyboard, or a later release's settings.
    pub unknown: Vec<Problem>,
}

impl Settings {
    fn fields(&mut self) -> [(&'static str, Field<'_>); 10] {
        [
            ("music_volume", Field::Percent(&mut self.music_volume, 0..=100)),
            ("effects_volume", Field::Percent(&mut self.effects_volume, 0..=100)),
            ("muted", Field::Flag(&mut self.muted)),
            ("fullscreen", Field::Flag(&mut self.fullscreen)),
            ("auto_fire", Field::Flag(&mut self.auto_fire)),
            ("shake", Field::Flag(&mut self.shake)),
            ("reduce_flashes", Field::Flag(&mut self.reduce_flashes)),
            ("dim_backdrop", Field::Flag(&mut self.dim_backdrop)),
            ("colour_blind", Field::Flag(&mut self.colour_blind)),
            ("game_speed", Field::Percent(&mut self.game_speed, 50..=100)),
        ]
    }

    pub(super) fn read(sheet: &Sheet) -> Reading {
        let (mut top, problems) = sheet.top();
        let mut reading = Reading { settings: Self::default(), problems, unknown: Vec::new() };
        let problems = &mut reading.problems;
        top.value("version", problems, |item| whole(item, VERSION..=VERSION).map_err(|_| VERSION.to_string()));
        for (name, field) in reading.settings.fields() {
            match field {
                Field::Percent(value, range) => {
                    *value = top.value(name, problems, |item| percent(item, range)).unwrap_or(*value);
                }
                Field::Flag(value) => *value = top.value(name, problems, flag).unwrap_or(*value),
            }
        }

        let keys = reading.lists(&mut top, KEYS.0, Key::from_name, r#"key names such as ["Z", "Space"]"#);
        let buttons = reading.lists(&mut top, BUTTONS.0, PadButton::from_name, r#"button names such as ["A", "RT"]"#);
        reading.settings.bindings = Bindings::from_lists(&keys.lists, &buttons.lists).0;
        keys.note_clashes(Bindings::from_lists(&keys.lists, &[]).1, &mut reading.problems);
        buttons.note_clashes(Bindings::from_lists(&[], &buttons.lists).1, &mut reading.problems);
        top.unknown("setting", "it is kept, and has no effect", &mut reading.unknown);
        reading
    }

    /// Writes only what differs from `before`, so that edits made elsewhere in the meantime stay.
    pub(super) fn write_changes(&self, before: &Self, document: &mut DocumentMut) {
        let top = document.as_table_mut();
        entry(top, "version", toml_edit::value(i64::from(VERSION)));
        for ((name, now), (_, was)) in self.clone().fields().into_iter().zip(before.clone().fields()) {
            if now != was {
                set(top, name, now.to_toml());
            }
        }

        let defaults = Bindings::default();
        for (device, names) in [KEYS, BUTTONS] {
            let differs = |other: &Bindings, action| names(&self.bindings, action) != names(other, action);
            if !Action::ALL.into_iter().any(|action| differs(&before.bindings, action)) {
                continue;
            }
            let Some(table) = entry(top, device, toml_edit::table()).as_table_like_mut() else { continue };
            for action in Action::ALL {
                // A default that had given way must be written too, or it would come back.
                if differs(&before.bindings, action) || differs(&defaults, action) {
                    set(table, action.name(), Array::from_iter(names(&self.bindings, action)));
                }
            }
        }
    }

    /// A whole settings file.
    pub fn to_toml(&self) -> String {
        let mut text = format!("version = {VERSION}\n");
        for (name, field) in self.clone().fields() {
            let _ = writeln!(text, "{name} = {}", field.to_toml());
        }
        for (device, names) in [KEYS, BUTTONS] {
            let _ = writeln!(text, "\n[{device}]");
            for action in Action::ALL {
                let _ = writeln!(text, "{} = {}", action.name(), Array::from_iter(names(&self.bindings, action)));
            }
        }
        text
    }

    /// The same shape as the file.
    pub fn to_json(&self) -> serde_json::Value {
        let mut object = json!({ "version": VERSION });
        for (name, field) in self.clone().fields() {
            object[name] = match field {
                Field::Percent(value, _) => json!(*value),
                Field::Flag(value) => json!(*value),
            };
        }
        for (device, names) in [KEYS, BUTTONS] {
            object[device] = Action::ALL.iter().map(|&action| (action.name(), names(&self.bindings, action))).collect();
        }
        object
    }
}

/// What one device's table asks for, in the order of its lines.
struct Requests<T> {
    device: &'static str,
    lists: Vec<(Action, Vec<T>)>,
    lines: Vec<(Action, usize)>,
}

impl<T> Requests<T> {
    fn note_clashes(&self, clashes: Vec<(Action, String)>, problems: &mut Vec<Problem>) {
        for (action, cause) in clashes {
            let line = self.lines.iter().find(|line| line.0 == action).or(self.lines.first());
            let cause = format!("{}.{}: {cause}", self.device, action.name());
            problems.push(Problem::new(line.map_or(1, |line| line.1), cause));
        }
    }
}

impl Reading {
    fn lists<T>(
        &mut self,
        top: &mut Section,
        device: &'static str,
        from_name: fn(&str) -> Option<T>,
        wanted: &str,
    ) -> Requests<T> {
        let mut requests = Requests { device, lists: Vec::new(), lines: Vec::new() };
        let Some(mut table) = top.table(device, &mut self.problems) else { return requests };
        let line = |action: Action| Some((action, table.line_of(action.name())?()));
        requests.lines = Action::ALL.into_iter().filter_map(line).collect();
        requests.lines.sort_by_key(|line| line.1);
        for &(action, _) in &requests.lines {
            let read = |item: &Item| list(item, from_name).ok_or_else(|| wanted.to_owned());
            requests.lists.extend(table.value(action.name(), &mut self.problems, read).map(|list| (action, list)));
        }
        table.unknown("action", "it is kept, and has no effect", &mut self.unknown);
        requests
    }
}
