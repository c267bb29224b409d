//! Menus. A screen implements [`Menu`] to list its rows; layout, drawing and every input device are handled here.

mod definition;
mod draw;
mod layout;
mod page;
mod screen;

pub use definition::Menu;
pub use draw::draw_hints;
pub use layout::BODY_WIDTH;
pub use page::{Change, Page, PageKind, Row, Value};
pub use screen::{open, push};
