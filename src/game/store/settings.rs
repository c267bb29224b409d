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
use crate::game::input::{Action, Bindings, DEFAULT_DEAD_ZONE_PERCENT, Key, PadButton};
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

/// The widths and heights that a window can be saved with, in logical pixels.
pub const WINDOW_SIDES: RangeInclusive<u16> = 200..=16384;

/// Makes `Settings`, its defaults and its list from one table.
macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr, $kind:ident $(($($limit:expr),+))?, $words:expr;)+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $type,)+
            pub bindings: Bindings,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)+ bindings: platform::default_bindings() }
            }
        }

        impl Settings {
            /// Every setting but the bindings, in the order of the options.
            pub fn list(&mut self) -> Vec<Setting<'_>> {
                vec![$(Setting {
                    name: stringify!($name),
                    words: $words.into(),
                    field: Field::$kind(&mut self.$name $($(, $limit)+)?),
                }),+]
            }
        }
    };
}

// Each line has the name in the file, the type, the default, the kind of `Field`, and the row's label and help.
settings! {
    /// `None` follows the system. It is first, so that it can be found by someone who can't read the rest.
    language: Option<Language> = None, Language, ["language", "language.help"];
    music_volume: u8 = 80, Percent(0..=100, 10), ["music", "music.help"];
    effects_volume: u8 = 80, Percent(0..=100, 10), ["effects", "effects.help"];
    muted: bool = false, Boolean, ["mute", "mute.help"];
    auto_fire: bool = false, Boolean, ["automatic-fire", "automatic-fire.help"];
    game_speed: u8 = 100, Percent(50..=100, 5), ["game-speed", "game-speed.help"];
    dead_zone: u8 = DEFAULT_DEAD_ZONE_PERCENT, Percent(5..=50, 5), ["dead-zone", "dead-zone.help"];
    fullscreen: bool = false, Boolean, ["full-screen", "full-screen.help"];
    /// `None` follows the frame time.
    quality: Option<Quality> = None, Quality, ["quality", "quality.help"];
    shake: bool = !platform::prefers_reduced_motion(), Boolean, ["screen-shake", "screen-shake.help"];
    reduce_flashes: bool = platform::prefers_reduced_motion(), Boolean, ["reduce-flashes", "reduce-flashes.help"];
    dim_backdrop: bool = false, Boolean, ["dim-backdrop", "dim-backdrop.help"];
    colour_blind: bool = false, Boolean, ["colour-blind-palette", "colour-blind-palette.help"];
    /// The one last chosen in a menu. It is used only once it has been earned.
    claw: &'static Claw = CLAWS[0], Claw, None;
    /// As the player last left the window. A page has no use for it.
    window_width: u16 = 1280, WindowSide, None;
    window_height: u16 = 720, WindowSide, None;
}

/// A setting at the file's top level.
pub struct Setting<'a> {
    pub name: &'static str,
    /// The messages of its row in the options: the label and the help.
    pub words: Option<[&'static str; 2]>,
    pub field: Field<'a>,
}

#[derive(PartialEq)]
pub enum Field<'a> {
    /// With its range, and its slider's step.
    Percent(&'a mut u8, RangeInclusive<u8>, u8),
    WindowSide(&'a mut u16),
    Boolean(&'a mut bool),
    Claw(&'a mut &'static Claw),
    Quality(&'a mut Option<Quality>),
    Language(&'a mut Option<Language>),
}

impl Field<'_> {
    fn to_toml(&self) -> toml_edit::Value {
        match self {
            Self::Percent(value, ..) => i64::from(**value).into(),
            Self::WindowSide(value) => i64::from(**value).into(),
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
    pub(super) fn read(toml: &TomlFile) -> ParsedSettings {
        let (mut root, problems) = toml.reader();
        let mut parsed = ParsedSettings { settings: Self::default(), problems };
        let problems = &mut parsed.problems;
        root.value("version", problems, |item| whole_number(item, VERSION..=VERSION).map_err(|_| VERSION.to_string()));
        for Setting { name, field, .. } in parsed.settings.list() {
            match field {
                Field::Percent(value, range, _) => {
                    *value = root.value(name, problems, |item| percent(item, range.clone())).unwrap_or(*value);
                }
                Field::WindowSide(value) => {
                    *value = root.value(name, problems, |item| whole_number(item, WINDOW_SIDES)).unwrap_or(*value);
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
        for (new, old) in self.clone().list().into_iter().zip(before.clone().list()) {
            if new.field != old.field {
                set(root, new.name, new.field.to_toml());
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
        for Setting { name, field, .. } in self.clone().list() {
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
        for Setting { name, field, .. } in self.clone().list() {
            object[name] = match field {
                Field::Percent(value, ..) => json!(*value),
                Field::WindowSide(value) => json!(*value),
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
