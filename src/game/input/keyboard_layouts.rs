//! Keys of Cyrillic, Greek and Hebrew layouts, which X11 and Wayland report as unknown.
//!
//! A press comes with its letter, which gives its position on the keyboard. A release comes with no letter, so it is
//! assumed to be of the latest press; auto-repeat corrects a wrong guess.

use super::key::Key;

const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm";
/// The letters in the same places, in the same order.
const LAYOUTS: [&str; 4] = [
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    ";ςερτυθιοπασδφγηξκλζχψωβνμ",
    "/'קראטוןםפשדגכעיחלךזסבהנמצ",
];

/// The unknown keys that are down, oldest first; `None` for those with no known letter.
#[derive(Default)]
pub(super) struct NonLatinKeys {
    typed: Option<char>,
    held: Vec<Option<Key>>,
}

impl NonLatinKeys {
    pub fn typed(&mut self, letter: char) {
        self.typed = letter.to_lowercase().next();
    }

    /// The QWERTY key at the position of the letter just typed. Call it for every key press, since it clears the
    /// letter.
    pub fn take_typed(&mut self) -> Option<Key> {
        let typed = self.typed.take()?;
        let place = LAYOUTS.iter().find_map(|layout| layout.chars().position(|c| c == typed))?;
        Key::from_name(&QWERTY[place..=place])
    }

    pub fn press(&mut self, key: Option<Key>) {
        self.held.push(key);
    }

    /// Handles an auto-repeat of `key`. If `key` was wrongly taken to be released, returns the key that really was.
    pub fn repeat(&mut self, key: Key) -> Option<Key> {
        if self.held.contains(&Some(key)) {
            return None;
        }
        let released = self.held.pop().flatten();
        self.held.push(Some(key));
        released
    }

    pub fn release(&mut self) -> Option<Key> {
        self.held.pop().flatten()
    }
}
