//! Keeps the window and the full-screen setting in step.

use crate::game::app::App;
use crate::game::input::DeviceEvent;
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
            if !wanted {
                app.feed(DeviceEvent::LeftFullscreen);
            }
        }
        // A browser may refuse full screen, and leaves it by itself when Esc is pressed.
        let Some(actual) = platform::is_fullscreen() else { return };
        match (wanted, self.observed, actual) {
            (true, true, false) => app.feed(DeviceEvent::LeftFullscreen),
            (true, false, false) => app.context().toasts.notice(tr("full-screen-refused")),
            _ => {}
        }
        (self.observed, self.requested) = (actual, actual);
        if actual != wanted {
            app.context().change_settings(|settings| settings.fullscreen = actual);
        }
    }
}
