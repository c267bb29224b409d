//! Saves the game when a page is left or hidden, which happens between frames with no other to follow.

use std::cell::Cell;
use std::rc::Rc;

use crate::game::app::headless::App;
use crate::game::platform;

/// Holds the game between frames, where the browser's events can reach it.
pub struct SaveOnLeaving(Rc<Cell<Option<App>>>);

impl SaveOnLeaving {
    pub fn start() -> Self {
        let between_frames = Rc::new(Cell::new(None::<App>));
        let this = Self(Rc::clone(&between_frames));
        platform::on_leaving(move || {
            let Some(mut app) = between_frames.take() else { return false };
            app.save_progress();
            let saved = !app.store().has_unsaved_scores();
            between_frames.set(Some(app));
            saved
        });
        this
    }

    pub async fn next_frame(&self, app: App) -> App {
        self.0.set(Some(app));
        macroquad::window::next_frame().await;
        self.0.take().expect("saving puts the game back")
    }
}
