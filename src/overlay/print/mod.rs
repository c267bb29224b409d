//! From rectangles and words to pixels. Only `press` touches GL.

mod atlas;
mod font;
mod press;
mod sheet;

pub use font::Face;
pub use press::Press;
pub use sheet::{Align, Pen, Sheet, cut_left, cut_right, cut_top, cut_bottom};
