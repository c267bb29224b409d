//! The selection and scroll position of an open menu.

/// Where the player is in a page.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub row: usize,
    pub slot: usize,
    pub scroll: f32,
    /// Whether the scroll keeps the selected row in view. Scrolling by hand turns that off.
    pub auto_scroll: bool,
    /// The row at which the highlight is drawn, on its way to the selected one.
    pub highlight_row: f32,
    /// Seconds since the page opened.
    pub age: f32,
}
