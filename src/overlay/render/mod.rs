//! Turns rectangles and text into pixels. Only `renderer` and `material` touch GL.

mod atlas;
mod draw_list;
mod font;
mod material;
mod rect_cut;
mod renderer;

pub use draw_list::{DrawList, TextStyle};
pub use font::Face;
pub use rect_cut::{cut_bottom, cut_left, cut_right, cut_top};
pub use renderer::Renderer;
