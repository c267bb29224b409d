//! What screens are built from: the [`Screen`] trait and its commands, the shared [`Context`], menus and toasts.
//!
//! Nothing here knows any particular screen.

mod background;
mod clipboard;
mod clock;
mod context;
mod debug_overlay;
pub mod formatting;
mod language_switch;
pub mod menu;
mod presenter;
pub mod prompts;
mod screen;
mod tap_target;
mod toasts;
mod trainer_settings;

pub use background::{Background, BackgroundState};
pub use clipboard::Clipboard;
pub use clock::{Clock, clamp_dt};
pub use context::{Context, MenuPlacement};
pub use debug_overlay::{FrameCost, OverlayMode};
pub use presenter::{Presenter, music_for};
pub use screen::{Command, InputMode, RunChoice, Screen};
pub use tap_target::{Role, TapTarget};
pub use trainer_settings::TrainerSettings;
