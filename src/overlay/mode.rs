//! The overlay's three levels of detail.

/// How much of the overlay shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Nothing, at no cost.
    #[default]
    Off,
    /// A bar for each key, and the number of coroutines. It takes no input.
    Compact,
    /// Everything.
    Full,
}
