//! What is drawn behind the menus: a run, the title's attract mode or the ending's water.

use super::context::{Context, MenuPlacement};
use crate::game::audio::Theme;
use crate::game::sim::Sim;
use crate::game::store::Store;
use crate::game::view::{Canvas, Controls};

/// Fills the window behind a screen, and behind any menus that open over that screen.
pub trait Background {
    /// The simulation that the overlay and the status probe read.
    fn sim(&self) -> Option<&Sim>;

    /// Its music.
    fn theme(&self) -> Theme;

    /// Called once a frame while a menu covers it.
    fn update_covered(&mut self, _seconds: f32) -> BackgroundState {
        BackgroundState::Paused
    }

    /// Runs the single ticks that the overlay has asked for while a menu covers it.
    fn step_covered(&mut self, _cx: &mut Context) {}

    /// Saves what it has earned so far. It is called often, whether or not it is on show, and must count nothing twice.
    fn save_progress(&mut self, _store: &mut Store) {}

    /// What the overlay should say before it steps or slows this.
    fn time_warning(&self) -> Option<&'static str> {
        None
    }

    /// What the layout must make room for.
    fn controls(&self) -> Controls {
        Controls::Play
    }

    /// Where menus go. By default they are centred on the field.
    fn menu_placement(&self, cx: &Context) -> MenuPlacement {
        MenuPlacement { center_x: cx.layout.field.center().x, dimmed: true }
    }

    fn draw_background(&mut self, canvas: &mut Canvas, cx: &Context);
}

/// What a background is doing behind a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackgroundState {
    /// Its picture and its music are paused.
    Paused,
    /// Its picture has stopped, and its music plays on.
    Stopped,
    Animating,
}
