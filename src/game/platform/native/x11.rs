//! What the game asks of an X server itself, on a connection of its own. Each gives `None` without one.

use std::sync::LazyLock;

use glam::vec2;
use x11rb::connection::Connection;
use x11rb::properties::WmClass;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, Screen, ScreenSaver};
use x11rb::resource_manager;
use x11rb::rust_connection::RustConnection;

use crate::game::platform::Desktop;

pub const WINDOW_CLASS: &str = "tidepool";

fn server() -> Option<(&'static RustConnection, &'static Screen)> {
    static CONNECTION: LazyLock<Option<(RustConnection, usize)>> = LazyLock::new(|| RustConnection::connect(None).ok());
    let (connection, screen) = CONNECTION.as_ref()?;
    Some((connection, connection.setup().roots.get(*screen)?))
}

/// Its density comes from `Xft.dpi`, as miniquad's does.
pub fn desktop() -> Option<Desktop> {
    let (server, screen) = server()?;
    let resources = resource_manager::new_from_resource_manager(server).ok()?;
    let dpi = resources.and_then(|resources| resources.get_value::<f32>("Xft.dpi", "Xft.Dpi").ok()?);
    Some(Desktop {
        pixels: vec2(screen.width_in_pixels.into(), screen.height_in_pixels.into()),
        density: dpi.filter(|dpi| dpi.is_finite() && *dpi >= 1.0).map_or(1.0, |dpi| dpi / 96.0),
    })
}

pub fn reset_screen_saver() -> Option<()> {
    let (server, _) = server()?;
    server.force_screen_saver(ScreenSaver::RESET).ok()?.ignore_error();
    server.flush().ok()
}

/// Asks the window manager, as EWMH lays down. miniquad doesn't tell which window is the game's, so this also gives
/// `None` unless that has the focus.
pub fn set_fullscreen(fullscreen: bool) -> Option<()> {
    const FROM_AN_APPLICATION: u32 = 1;
    let (server, screen) = server()?;
    let window = server.get_input_focus().ok()?.reply().ok()?.focus;
    WmClass::get(server, window).ok()?.reply().ok()?.filter(|class| class.class() == WINDOW_CLASS.as_bytes())?;

    let atom = |name: &str| Some(server.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom);
    let change = [fullscreen.into(), atom("_NET_WM_STATE_FULLSCREEN")?, 0, FROM_AN_APPLICATION, 0];
    let message = ClientMessageEvent::new(32, window, atom("_NET_WM_STATE")?, change);
    let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
    server.send_event(false, screen.root, to_manager, message).ok()?.check().ok()
}
