//! The default keys for the player's keyboard layout.

use std::sync::OnceLock;

use crate::game::input::{Bindings, LetterKeys};

static LAYOUT: OnceLock<Option<LetterKeys>> = OnceLock::new();

/// Asks the system. Until then the layout is taken for a US one, so tests don't depend on whose machine they run on.
pub fn read_keyboard_layout() {
    LAYOUT.get_or_init(super::letter_keys);
}

/// Moves the default keys to the places that they have on a US keyboard.
///
/// Not for a file that lists any key: there the rest are the US letters, as they were when it was saved.
pub fn follow_keyboard_layout(defaults: &mut Bindings) {
    if let Some(Some(layout)) = LAYOUT.get() {
        defaults.map_keys(|key| layout.default_for(key));
    }
}

/// The bindings of a player who has saved none.
pub fn default_bindings() -> Bindings {
    let mut bindings = Bindings::default();
    follow_keyboard_layout(&mut bindings);
    bindings
}
