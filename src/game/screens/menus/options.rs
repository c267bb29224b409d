//! The options. Each change is in force, and saved, at once. The rows come from the table in `store/settings.rs`.

use super::controls::Controls;
use super::help::Help;
use crate::game::input::Device;
use crate::game::locale::{Language, tr};
use crate::game::store::{Field, Setting, Settings};
use crate::game::ui::menu::{self, Change, Menu, Page, Row};
use crate::game::ui::{Command, Context, OverlayMode};
use crate::game::view::Quality;

/// It comes between the sound's rows and those of play.
const CONTROLS_ROW: usize = 4;

pub struct Options;

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Setting(&'static str),
    Controls,
    Overlay,
}

/// Cycles the overlay's mode from a menu row.
pub fn cycle_overlay(change: Change, cx: &mut Context) -> Command {
    cx.overlay_to_come = Some(change.cycle(&OverlayMode::ALL, cx.overlay_choice()));
    Command::Stay
}

pub fn overlay_help(usual: &'static str, cx: &Context) -> &'static str {
    if cx.overlay_to_come.is_some() { tr("overlay-to-come") } else { usual }
}

/// The saved settings, but for what a flag or a link has overridden.
fn in_force(cx: &Context) -> Settings {
    Settings { language: cx.language_choice(), muted: cx.muted, ..cx.settings().clone() }
}

/// Fingers have nothing to rebind, and no stick.
fn has_only_touch(cx: &Context) -> bool {
    cx.device() == Device::Touch && !cx.input.has_pad()
}

fn row(Setting { name, words, field }: Setting, cx: &Context) -> Option<Row<Id>> {
    let (id, [label, help]) = (Id::Setting(name), words?);
    let row = match field {
        Field::Percent(..) if name == "dead_zone" && has_only_touch(cx) => return None,
        Field::Percent(percent, range, step) => Row::slider(id, label, *percent, range, step),
        Field::Boolean(on) => Row::toggle(id, label, *on),
        Field::Quality(None) | Field::Language(None) => Row::choice(id, label, tr("automatic")),
        Field::Quality(Some(Quality::High)) => Row::choice(id, label, tr("quality.high")),
        Field::Quality(Some(Quality::Medium)) => Row::choice(id, label, tr("quality.medium")),
        Field::Quality(Some(Quality::Low)) => Row::choice(id, label, tr("quality.low")),
        Field::Language(Some(language)) if cx.is_loading_language() => {
            return Some(Row::choice(id, label, format!("{}…", language.name())).help(tr("font-loading")));
        }
        Field::Language(Some(language)) => Row::choice(id, label, language.name()),
        Field::Claw(_) | Field::WindowSide(_) => return None,
    };
    Some(row.help(tr(help)))
}

fn apply(change: Change, field: Field) {
    match (field, change) {
        (Field::Percent(value, ..), Change::Set(percent)) => *value = percent,
        (Field::Boolean(on), _) => *on ^= true,
        (Field::Quality(quality), _) => *quality = change.cycle(&Quality::CHOICES.map(|(_, choice)| choice), *quality),
        (Field::Language(language), _) => *language = change.cycle(&Language::choices(), *language),
        (Field::Percent(..) | Field::Claw(_) | Field::WindowSide(_), _) => {}
    }
}

impl Menu for Options {
    type Id = Id;
    const NAME: &'static str = "options";

    fn page(&self, cx: &Context) -> Page<Id> {
        let mut rows = Vec::from_iter(in_force(cx).list().into_iter().filter_map(|setting| row(setting, cx)));
        let controls_help = if has_only_touch(cx) { tr("controls.by-touch") } else { tr("controls.help") };
        rows.insert(CONTROLS_ROW, Row::button(Id::Controls, "controls").help(controls_help));
        let overlay = Row::choice(Id::Overlay, "overlay", cx.overlay_choice().label());
        rows.push(overlay.help(overlay_help(tr("overlay.help"), cx)));
        Page::new(tr("options"), rows)
    }

    fn change(&mut self, id: Id, change: Change, cx: &mut Context) -> Command {
        let name = match id {
            Id::Controls if has_only_touch(cx) => return menu::push(Help::on_controls(), cx),
            Id::Controls => return menu::push(Controls::new(cx), cx),
            Id::Overlay => return cycle_overlay(change, cx),
            Id::Setting(name) => name,
        };
        let mut changed = in_force(cx);
        changed.list().into_iter().filter(|it| it.name == name).for_each(|it| apply(change, it.field));
        if changed.language != cx.language_choice() {
            cx.choose_language(changed.language);
        } else if changed.muted != cx.muted {
            cx.toggle_mute();
        } else {
            cx.change_settings(|saved| *saved = Settings { language: saved.language, muted: saved.muted, ..changed });
        }
        Command::Stay
    }

    /// The music's volume can't be set by ear in silence.
    fn keeps_music_playing(&self) -> bool {
        true
    }
}
