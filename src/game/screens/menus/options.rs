//! The options. Each change is in force, and saved, at once.

use super::controls::Controls;
use crate::game::locale::{Language, tr};
use crate::game::ui::menu::{self, Change, Menu, Page, Row};
use crate::game::ui::{Command, Context, OverlayMode};
use crate::game::view::Quality;

/// In percent.
const MIN_SPEED: u8 = 50;

pub struct Options;

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Language,
    Music,
    Effects,
    Mute,
    Controls,
    AutoFire,
    Speed,
    Fullscreen,
    Quality,
    Shake,
    Flashes,
    Dim,
    ColourBlind,
    Overlay,
}

/// Cycles the overlay's mode from a menu row.
pub fn cycle_overlay(change: Change, cx: &mut Context) -> Command {
    cx.choose_overlay(change.cycle(&OverlayMode::ALL, cx.overlay.mode()));
    Command::Stay
}

impl Menu for Options {
    type Id = Id;
    const NAME: &'static str = "options";

    fn page(&self, cx: &Context) -> Page<Id> {
        let settings = cx.settings();
        let overlay = cx.overlay.mode().label();
        let quality = match settings.quality {
            None => tr("automatic"),
            Some(Quality::High) => tr("quality.high"),
            Some(Quality::Medium) => tr("quality.medium"),
            Some(Quality::Low) => tr("quality.low"),
        };
        let language = cx.language_choice().map_or(tr("automatic"), Language::name);
        let rows = vec![
            // First, so that it can be found by someone who can't read the rest.
            Row::choice(Id::Language, "language", language).help(tr("language.help")),
            Row::slider(Id::Music, "music", settings.music_volume, 0, 10).help(tr("music.help")),
            Row::slider(Id::Effects, "effects", settings.effects_volume, 0, 10).help(tr("effects.help")),
            Row::toggle(Id::Mute, "mute", cx.muted).help(tr("mute.help")),
            Row::button(Id::Controls, "controls").help(tr("controls.help")),
            Row::toggle(Id::AutoFire, "automatic-fire", settings.auto_fire).help(tr("automatic-fire.help")),
            Row::slider(Id::Speed, "game-speed", settings.game_speed, MIN_SPEED, 5).help(tr("game-speed.help")),
            Row::toggle(Id::Fullscreen, "full-screen", settings.fullscreen).help(tr("full-screen.help")),
            Row::choice(Id::Quality, "quality", quality).help(tr("quality.help")),
            Row::toggle(Id::Shake, "screen-shake", settings.shake).help(tr("screen-shake.help")),
            Row::toggle(Id::Flashes, "reduce-flashes", settings.reduce_flashes).help(tr("reduce-flashes.help")),
            Row::toggle(Id::Dim, "dim-backdrop", settings.dim_backdrop).help(tr("dim-backdrop.help")),
            Row::toggle(Id::ColourBlind, "colour-blind-palette", settings.colour_blind)
                .help(tr("colour-blind-palette.help")),
            Row::choice(Id::Overlay, "overlay", overlay).help(tr("overlay.help")),
        ];
        Page::new(tr("options"), rows)
    }

    fn change(&mut self, id: Id, change: Change, cx: &mut Context) -> Command {
        match id {
            Id::Controls => return menu::push(Controls::new(cx), cx),
            Id::Overlay => return cycle_overlay(change, cx),
            Id::Language => cx.choose_language(change.cycle(&Language::choices(), cx.language_choice())),
            Id::Mute => cx.toggle_mute(),
            _ => cx.change_settings(|settings| match (id, change) {
                (Id::Music, Change::Set(percent)) => settings.music_volume = percent,
                (Id::Effects, Change::Set(percent)) => settings.effects_volume = percent,
                (Id::Speed, Change::Set(percent)) => settings.game_speed = percent,
                (Id::AutoFire, _) => settings.auto_fire ^= true,
                (Id::Fullscreen, _) => settings.fullscreen ^= true,
                (Id::Quality, _) => {
                    settings.quality = change.cycle(&Quality::CHOICES.map(|(_, choice)| choice), settings.quality);
                }
                (Id::Shake, _) => settings.shake ^= true,
                (Id::Flashes, _) => settings.reduce_flashes ^= true,
                (Id::Dim, _) => settings.dim_backdrop ^= true,
                (Id::ColourBlind, _) => settings.colour_blind ^= true,
                _ => {}
            }),
        }
        Command::Stay
    }

    /// The music's volume can't be set by ear in silence.
    fn keeps_music_playing(&self) -> bool {
        true
    }
}
