//! From rectangles and words to pixels. Only `press` touches GL.

mod atlas;
mod font;
mod press;
mod sheet;

pub use font::Face;
pub use press::Press;
pub use sheet::{Pen, Sheet, cut_bottom, cut_left, cut_right, cut_top};
