//! The window, and everything else that needs a display.

mod auto_quality;
mod cached_frame;
mod create;
mod events;
mod frame_loop;
mod fullscreen;
mod pacer;
mod painter;
mod screenshot;
mod size;

pub use frame_loop::open;
pub use painter::Painter;
pub use screenshot::capture;
