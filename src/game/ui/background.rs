//! What is drawn behind the menus: a run, the title's attract mode or the ending's water.

use super::context::{Context, MenuPlacement};
use super::debug_overlay::OverlayMode;
use crate::game::audio::Theme;
use crate::game::sim::Sim;
use crate::game::view::{Canvas, Layout};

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

    /// Where its field and the overlay go.
    fn layout(&self, cx: &Context) -> Layout {
        cx.layout
    }

    /// Where menus go. By default they are centred on the field, and leave an overlay beside it undimmed.
    fn menu_placement(&self, cx: &Context) -> MenuPlacement {
        let layout = self.layout(cx);
        let overlay_beside_field = cx.overlay.mode() != OverlayMode::Off && layout.overlay.x >= layout.field.right();
        let width = if overlay_beside_field { layout.overlay.x } else { layout.window.w };
        MenuPlacement { center_x: layout.field.center().x, dimmed_width: width }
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
