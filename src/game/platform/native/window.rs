//! Opens the window, or says why it can't be done.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::conf::Conf;

const WITHOUT_WINDOW: &str = "`tidepool simulate` needs no window";

/// Runs `game` in a window until it ends.
pub fn open_window(conf: impl Into<Conf>, game: impl Future<Output = ()> + 'static) -> Result<(), String> {
    let mut conf = conf.into();
    super::system::prepare(&mut conf.miniquad_conf).map_err(|cause| format!("{cause} ({WITHOUT_WINDOW})"))?;

    // miniquad reports a missing display or driver only by panicking. So a panic before the game's first frame becomes
    // an error message, and a later one is a bug that is shown in full.
    let opened = Arc::new(AtomicBool::new(false));
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new({
        let opened = Arc::clone(&opened);
        move |info| {
            if opened.load(Ordering::Relaxed) {
                usual_hook(info);
            }
        }
    }));
    let game = {
        let opened = Arc::clone(&opened);
        async move {
            opened.store(true, Ordering::Relaxed);
            super::system::finish_opening();
            game.await;
        }
    };
    let ended = panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, game)));
    #[cfg(unix)]
    super::signals::end_if_caught();
    match ended {
        Ok(()) => Ok(()),
        Err(_) if opened.load(Ordering::Relaxed) => Err("the game has crashed".to_owned()),
        Err(payload) => {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            Err(explain(text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default()))
        }
    }
}

fn explain(panic_text: &str) -> String {
    let display = |variable| {
        let name = std::env::var(variable).unwrap_or_default();
        format!("can't open the display {name:?} that {variable} names")
    };
    let cause = if panic_text.contains("XOpenDisplay") {
        display("DISPLAY")
    } else if panic_text.contains("Wayland") {
        display("WAYLAND_DISPLAY")
    } else if panic_text.contains("LibraryNotFound") {
        let library = panic_text.split('"').nth(1).unwrap_or("libX11");
        format!("can't open a window without the system library {library}")
    } else {
        let detail = panic_text.lines().next().unwrap_or_default();
        format!("can't start OpenGL 3 on this display [{detail}]: is a graphics driver installed?")
    };
    format!("{cause} ({WITHOUT_WINDOW})")
}

/// From now on, closing the window or a signal only sets [`is_asked_to_quit`], so the game can save first.
///
/// A page gets no last frame, so there the browser's event calls `save`, which returns whether all was saved.
pub fn on_leaving(_save: impl Fn() -> bool + 'static) {
    macroquad::input::prevent_quit();
    #[cfg(unix)]
    super::signals::catch();
}

pub fn is_asked_to_quit() -> bool {
    #[cfg(unix)]
    if super::signals::is_caught() {
        return true;
    }
    macroquad::input::is_quit_requested()
}

/// `None` while the system doesn't say; the caller then assumes that its last request worked.
pub fn is_fullscreen() -> Option<bool> {
    None
}
