//! Drawing, in two steps: a list of quads, and the GL that shows it.

mod atlas;
mod canvas;
mod gl;
mod glyphs;
mod instance;
mod noise;
mod picture;
mod pose;
mod prepared;
mod quads;
mod renderer;
mod shapes;
mod text;
mod water;

pub use atlas::Sprite;
pub use canvas::Canvas;
pub use gl::with_gl;
pub use noise::hash_unit;
pub use pose::Pose;
pub use prepared::{PreparedSprite, SpriteCopy};
pub use renderer::Renderer;
pub use text::Style;
pub use water::Water;
