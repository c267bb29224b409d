//! The size that the window opens at, and the one that it is left at.

use glam::{Vec2, vec2};

use crate::game::app::App;
use crate::game::platform::Desktop;
use crate::game::store::{Settings, WINDOW_SIDES};

/// The most of the desktop's width and height that a first window takes, which leaves room for panels and a title bar.
const FIRST_SHARE: f32 = 0.9;

fn saved_size(settings: &Settings) -> Vec2 {
    vec2(settings.window_width.into(), settings.window_height.into())
}

/// In the system's own units.
pub fn opening_size(settings: &Settings, desktop: Option<Desktop>) -> (u32, u32) {
    let saved = saved_size(settings);
    let size = desktop.map_or(saved, |Desktop { pixels, density }| {
        let wanted = saved * density;
        if saved == saved_size(&Settings::default()) {
            wanted * (FIRST_SHARE * pixels / wanted).min_element().min(1.0)
        } else {
            wanted.min(pixels)
        }
    });
    size.round().as_uvec2().into()
}

/// The window's sizes outside full screen, in logical pixels.
#[derive(Default)]
pub struct WindowedSize {
    first: Option<Vec2>,
    latest: Option<Vec2>,
}

impl WindowedSize {
    pub fn observe(&mut self, app: &mut App) {
        let size = app.context().window.round();
        self.first.get_or_insert(size);
        // Windows reports a minimised window as one pixel.
        let can_be_saved = size.to_array().iter().all(|&side| WINDOW_SIDES.contains(&(side as u16)));
        if can_be_saved && !app.store().settings().fullscreen {
            self.latest = Some(size);
        }
    }

    /// A window that was only made to fit this desktop isn't saved, so it is whole again on a larger one.
    pub fn save(&self, app: &mut App) {
        let Some(size) = self.latest.filter(|_| self.latest != self.first) else { return };
        app.context().change_settings(|it| (it.window_width, it.window_height) = (size.x as u16, size.y as u16));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_from_a_larger_desktop_is_cut_to_fit() {
        let settings = Settings { window_width: 3000, window_height: 500, ..Settings::default() };
        assert_eq!(opening_size(&settings, Some(Desktop { pixels: vec2(1920.0, 1080.0), density: 2.0 })), (1920, 1000));
    }
}
