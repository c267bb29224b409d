//! Opens the window, or says why it can't be done.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::conf::Conf;
use macroquad::miniquad::conf::LinuxBackend;

const WITHOUT_WINDOW: &str = "`tidepool simulate` needs no window";

/// Runs `game` in a window until it ends.
pub fn open_window(conf: impl Into<Conf>, game: impl Future<Output = ()> + 'static) -> Result<(), String> {
    let mut conf = conf.into();
    if cfg!(target_os = "linux") {
        conf.miniquad_conf.platform.linux_backend = linux_backend()?;
        conf.miniquad_conf.platform.linux_wm_class = "tidepool";
    }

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
            game.await;
        }
    };
    let ended = panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, game)));
    match ended {
        Ok(()) => Ok(()),
        Err(_) if opened.load(Ordering::Relaxed) => Err("the game has crashed".to_owned()),
        Err(payload) => {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            Err(explain(text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default()))
        }
    }
}

fn linux_backend() -> Result<LinuxBackend, String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("DISPLAY") {
        Ok(LinuxBackend::X11Only)
    } else if is_set("WAYLAND_DISPLAY") {
        Ok(LinuxBackend::WaylandOnly)
    } else {
        Err(format!("no display: neither DISPLAY nor WAYLAND_DISPLAY is set ({WITHOUT_WINDOW})"))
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
        "can't start OpenGL 2 on this display: is a graphics driver installed?".to_owned()
    };
    format!("{cause} ({WITHOUT_WINDOW})")
}

pub fn set_fullscreen(fullscreen: bool) {
    macroquad::window::set_fullscreen(fullscreen);
}

/// `None` where the system doesn't report it; the caller then assumes that its last request worked.
pub fn is_fullscreen() -> Option<bool> {
    None
}
