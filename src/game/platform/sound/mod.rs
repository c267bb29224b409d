//! Sound output: a [`Speaker`] runs the mixer on the platform's sound thread, and carries commands to it.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::Speaker;
#[cfg(target_arch = "wasm32")]
pub use web::Speaker;
