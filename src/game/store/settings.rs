//! The player's options, and `settings.toml`.

use std::fmt::Write;
use std::ops::RangeInclusive;

use serde_json::json;
use toml_edit::{Array, DocumentMut, Item};

use super::problem::Problem;
use super::save_file::{Format, VERSION};
use super::table_reader::TableReader;
use super::table_writer::{get_or_insert, set};
use super::toml_file::TomlFile;
use super::values::{boolean, choice, language, name_list, percent, whole_number};
use crate::game::content::CLAWS;
use crate::game::input::{Action, Bindings, Key, PadButton};
use crate::game::locale::{Language, tr};
use crate::game::platform::{self, Folder};
use crate::game::sim::Claw;
use crate::game::view::Quality;

pub(super) const FORMAT: Format = Format {
    name: "settings.toml",
    folder: Folder::Config,
    lists: &[],
    template: "# Tidepool's settings. `tidepool settings` prints all that there are, ready to paste here.\n\
            # The game keeps your comments when it saves.\n\
            version = 1\n",
    problems: |toml| Settings::read(toml).problems,
};

/// Volumes and speed are in percent.
#[derive(Clone, Debug, PartialEq)]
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
    /// `None` follows the frame time.
    pub quality: Option<Quality>,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// The one last chosen in a menu. It is used only once it has been earned.
    pub claw: &'static Claw,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        let reduced_motion = platform::prefers_reduced_motion();
        Self {
            music_volume: 80,
            effects_volume: 80,
            muted: false,
            fullscreen: false,
            auto_fire: false,
            shake: !reduced_motion,
            reduce_flashes: reduced_motion,
            dim_backdrop: false,
            colour_blind: false,
            game_speed: 100,
            quality: None,
            language: None,
            claw: CLAWS[0],
            bindings: platform::default_bindings(),
        }
    }
}

/// A setting at the file's top level.
#[derive(PartialEq)]
enum Field<'a> {
    Percent(&'a mut u8, RangeInclusive<u8>),
    Boolean(&'a mut bool),
    Claw(&'a mut &'static Claw),
    Quality(&'a mut Option<Quality>),
    Language(&'a mut Option<Language>),
}

impl Field<'_> {
    fn to_toml(&self) -> toml_edit::Value {
        match self {
            Self::Percent(value, _) => i64::from(**value).into(),
            Self::Boolean(value) => (**value).into(),
            Self::Claw(claw) => claw.name.into(),
            Self::Quality(quality) => Quality::name(**quality).into(),
            Self::Language(language) => Language::choice_name(**language).into(),
        }
    }
}

/// The name of a table of bindings, and a function that names the keys or buttons bound to an action.
type Device = (&'static str, fn(&Bindings, Action) -> Vec<&'static str>);

const KEYS: Device = ("keys", |bindings, action| bindings.keys(action).iter().map(|key| key.name()).collect());
const BUTTONS: Device = ("buttons", |bindings, action| bindings.buttons(action).iter().map(|b| b.name()).collect());

/// What was found in a settings file.
pub(super) struct ParsedSettings {
    pub settings: Settings,
    pub problems: Vec<Problem>,
}

impl Settings {
    fn fields(&mut self) -> [(&'static str, Field<'_>); 13] {
        [
            ("music_volume", Field::Percent(&mut self.music_volume, 0..=100)),
            ("effects_volume", Field::Percent(&mut self.effects_volume, 0..=100)),
            ("muted", Field::Boolean(&mut self.muted)),
            ("fullscreen", Field::Boolean(&mut self.fullscreen)),
            ("auto_fire", Field::Boolean(&mut self.auto_fire)),
            ("shake", Field::Boolean(&mut self.shake)),
            ("reduce_flashes", Field::Boolean(&mut self.reduce_flashes)),
            ("dim_backdrop", Field::Boolean(&mut self.dim_backdrop)),
            ("colour_blind", Field::Boolean(&mut self.colour_blind)),
            ("game_speed", Field::Percent(&mut self.game_speed, 50..=100)),
            ("claw", Field::Claw(&mut self.claw)),
            ("quality", Field::Quality(&mut self.quality)),
            ("language", Field::Language(&mut self.language)),
        ]
    }

    pub(super) fn read(toml: &TomlFile) -> ParsedSettings {
        let (mut root, problems) = toml.reader();
        let mut parsed = ParsedSettings { settings: Self::default(), problems };
        let problems = &mut parsed.problems;
        root.value("version", problems, |item| whole_number(item, VERSION..=VERSION).map_err(|_| VERSION.to_string()));
        for (name, field) in parsed.settings.fields() {
            match field {
                Field::Percent(value, range) => {
                    *value = root.value(name, problems, |item| percent(item, range)).unwrap_or(*value);
                }
                Field::Boolean(value) => *value = root.value(name, problems, boolean).unwrap_or(*value),
                Field::Claw(claw) => {
                    let claws = CLAWS.map(|claw| (claw.name, claw));
                    *claw = root.value(name, problems, |item| choice(item, &claws)).unwrap_or(*claw);
                }
                Field::Quality(value) => {
                    *value = root.value(name, problems, |item| choice(item, &Quality::CHOICES)).unwrap_or(*value);
                }
                Field::Language(value) => {
                    let unknown = root.line_of(name).map(|_| Language::ENGLISH);
                    *value = root.value(name, problems, language).unwrap_or(unknown);
                }
            }
        }

        let keys = parsed.read_bindings(&mut root, KEYS.0, Key::from_name, tr("expected-keys"));
        let buttons = parsed.read_bindings(&mut root, BUTTONS.0, PadButton::from_name, tr("expected-buttons"));
        parsed.settings.bindings = Bindings::from_lists(&keys.lists, &buttons.lists).0;
        if keys.lists.is_empty() {
            platform::follow_keyboard_layout(&mut parsed.settings.bindings);
        }
        keys.report_conflicts(Bindings::from_lists(&keys.lists, &[]).1, &mut parsed.problems);
        buttons.report_conflicts(Bindings::from_lists(&[], &buttons.lists).1, &mut parsed.problems);
        root.report_unknown(|name| tr!("file-unknown-setting", name = name), &mut parsed.problems);
        parsed
    }

    /// Writes only what differs from `before`, so that edits made elsewhere in the meantime stay.
    pub(super) fn write_changes(&self, before: &Self, document: &mut DocumentMut) {
        let root = document.as_table_mut();
        get_or_insert(root, "version", toml_edit::value(i64::from(VERSION)));
        for ((name, new), (_, old)) in self.clone().fields().into_iter().zip(before.clone().fields()) {
            if new != old {
                set(root, name, new.to_toml());
            }
        }

        let defaults = Bindings::default();
        for (device, names) in [KEYS, BUTTONS] {
            let differs = |other: &Bindings, action| names(&self.bindings, action) != names(other, action);
            if !Action::ALL.into_iter().any(|action| differs(&before.bindings, action)) {
                continue;
            }
            let Some(table) = get_or_insert(root, device, toml_edit::table()).as_table_like_mut() else { continue };
            for action in Action::ALL {
                // An action that lost a default binding to another is written too, or it could regain it on load.
                if differs(&before.bindings, action) || differs(&defaults, action) {
                    set(table, action.name(), Array::from_iter(names(&self.bindings, action)));
                }
            }
        }
    }

    /// A settings file with every setting in it.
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
                Field::Boolean(value) => json!(*value),
                Field::Claw(claw) => json!(claw.name),
                Field::Quality(quality) => json!(Quality::name(*quality)),
                Field::Language(language) => json!(Language::choice_name(*language)),
            };
        }
        for (device, names) in [KEYS, BUTTONS] {
            object[device] = Action::ALL.iter().map(|&action| (action.name(), names(&self.bindings, action))).collect();
        }
        object
    }
}

/// The bindings in `[keys]` or `[buttons]`, in the order of their lines: of two that conflict, the later wins.
struct BindingTable<T> {
    device: &'static str,
    lists: Vec<(Action, Vec<T>)>,
    lines: Vec<(Action, usize)>,
}

impl<T> BindingTable<T> {
    fn report_conflicts(&self, conflicts: Vec<(Action, String)>, problems: &mut Vec<Problem>) {
        for (action, cause) in conflicts {
            let line = self.lines.iter().find(|line| line.0 == action).or(self.lines.first());
            let cause = format!("{}.{}: {cause}", self.device, action.name());
            problems.push(Problem { line: line.map_or(1, |line| line.1), cause });
        }
    }
}

impl ParsedSettings {
    fn read_bindings<T>(
        &mut self,
        root: &mut TableReader,
        device: &'static str,
        from_name: fn(&str) -> Option<T>,
        expected: &str,
    ) -> BindingTable<T> {
        let mut bindings = BindingTable { device, lists: Vec::new(), lines: Vec::new() };
        let Some(mut table) = root.table(device, &mut self.problems) else { return bindings };
        let line = |action: Action| Some((action, table.line_of(action.name())?));
        bindings.lines = Action::ALL.into_iter().filter_map(line).collect();
        bindings.lines.sort_by_key(|line| line.1);
        for &(action, _) in &bindings.lines {
            let read = |item: &Item| name_list(item, from_name).ok_or_else(|| expected.to_owned());
            bindings.lists.extend(table.value(action.name(), &mut self.problems, read).map(|list| (action, list)));
        }
        table.report_unknown(|name| tr!("file-unknown-action", name = name), &mut self.problems);
        bindings
    }
}
