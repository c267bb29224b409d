//! Turns rectangles and text into pixels. Only `renderer` and `material` touch GL.

mod draw_list;
mod material;
mod rect_cut;
mod renderer;

pub use draw_list::{DrawList, Face, TextStyle};
pub use rect_cut::{cut_bottom, cut_left, cut_right, cut_top};
pub use renderer::Renderer;
