//! What a game can tell the overlay about itself.

/// What the user works the overlay with. See [`Overlay::set_device`](super::Overlay::set_device).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// With a mouse. Buttons show their shortcut keys.
    #[default]
    Keyboard,
    /// Buttons are the size of a fingertip, and name no keys.
    Touch,
    /// Buttons name no keys. The game sends [`Input::Next`](super::Input::Next) and its like.
    Pad,
}

/// Whether the game's time runs, which decides the controls on offer. See
/// [`Overlay::set_game_time`](super::Overlay::set_game_time).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameTime {
    /// Pause, Step and Slow.
    #[default]
    Running,
    /// The game has paused itself, so there is only Step.
    Held,
    /// Nothing is left to run, so there are none.
    Over,
}
