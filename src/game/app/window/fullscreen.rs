//! Keeps the window's state and the full-screen setting in step, whichever changes.

use crate::game::app::headless::App;
use crate::game::locale::tr;
use crate::game::platform;

#[derive(Default)]
pub struct Fullscreen {
    requested: bool,
    observed: bool,
}

impl Fullscreen {
    pub fn sync(&mut self, app: &mut App) {
        let wanted = app.store().settings().fullscreen;
        if wanted != self.requested {
            self.requested = wanted;
            platform::set_fullscreen(wanted);
        }
        // A browser may refuse full screen, and leaves it by itself when Esc is pressed.
        let Some(actual) = platform::is_fullscreen() else { return };
        if wanted && !actual && !self.observed {
            app.context().toasts.notice(tr("full-screen-refused"));
        }
        (self.observed, self.requested) = (actual, actual);
        if actual != wanted {
            app.context().change_settings(|settings| settings.fullscreen = actual);
        }
    }
}
