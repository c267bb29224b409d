//! What screens are built from: the [`Screen`] trait and its commands, the shared [`Context`], menus and toasts.
//!
//! Nothing here knows any particular screen.

mod background;
mod clock;
mod context;
mod debug_overlay;
pub mod formatting;
mod language_switch;
pub mod menu;
mod presenter;
mod press_guard;
pub mod prompts;
mod screen;
mod toasts;

pub use background::{Background, BackgroundState};
pub use clock::{Clock, clamp_dt};
pub use context::{Clipboard, Context, MenuPlacement, TrainerSettings};
pub use debug_overlay::{FrameCost, OverlayMode};
pub use presenter::{Presenter, music_for};
pub use press_guard::{PressGuard, Transition};
pub use screen::{Command, InputMode, Role, Screen, ScreenInfo, TapTarget};
