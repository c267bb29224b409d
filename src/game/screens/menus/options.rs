//! The options. Each change is in force, and saved, at once.

use super::controls::Controls;
use crate::game::ui::menu::{self, Change, Menu, Page, Row};
use crate::game::ui::{Command, Context, OverlayMode};
use crate::game::view::Quality;

/// In percent.
const MIN_SPEED: u8 = 50;

pub struct Options;

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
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
        let overlay = ["Off", "Compact", "Full"][cx.overlay.mode() as usize];
        let quality = match settings.quality {
            None => "Automatic",
            Some(Quality::High) => "High",
            Some(Quality::Medium) => "Medium",
            Some(Quality::Low) => "Low",
        };
        let rows = vec![
            Row::slider(Id::Music, "Music", settings.music_volume, 0, 10).help("The volume of the music."),
            Row::slider(Id::Effects, "Effects", settings.effects_volume, 0, 10).help("The volume of all other sounds."),
            Row::toggle(Id::Mute, "Mute", cx.muted).help("No sound at all."),
            Row::button(Id::Controls, "Controls").help("Choose your own keys and gamepad buttons."),
            Row::toggle(Id::AutoFire, "Automatic fire", settings.auto_fire)
                .help("Fire without holding a key. Touch always does."),
            Row::slider(Id::Speed, "Game speed", settings.game_speed, MIN_SPEED, 5)
                .help("Slows everything down. Scores made below 100% are marked."),
            Row::toggle(Id::Fullscreen, "Full screen", settings.fullscreen).help("Fill the whole display."),
            Row::choice(Id::Quality, "Quality", quality).help("Plainer water and scenery keep a slow device smooth."),
            Row::toggle(Id::Shake, "Screen shake", settings.shake).help("A brief jolt on hits and snaps."),
            Row::toggle(Id::Flashes, "Reduce flashes", settings.reduce_flashes)
                .help("Softens every flash and flicker."),
            Row::toggle(Id::Dim, "Dim backdrop", settings.dim_backdrop)
                .help("Darker water, so that bullets stand out more."),
            Row::toggle(Id::ColourBlind, "Colour-blind palette", settings.colour_blind)
                .help("Bullet colours that stay apart without telling red from green."),
            Row::choice(Id::Overlay, "Overlay", overlay).help("Shows the game's pools and coroutines beside a run."),
        ];
        Page::new("Options", rows)
    }

    fn change(&mut self, id: Id, change: Change, cx: &mut Context) -> Command {
        match id {
            Id::Controls => return menu::push(Controls::new(cx), cx),
            Id::Overlay => return cycle_overlay(change, cx),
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
