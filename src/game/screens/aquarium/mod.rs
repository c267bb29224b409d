//! The Aquarium: one vent, one pool of bubbles, and dials that show how a pool behaves.

mod auto_walk;
mod commentary;
mod dials;
mod layout;
mod panel;
mod screen;
mod timings;

pub use screen::Aquarium;
