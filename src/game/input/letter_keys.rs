//! The default keys on a Latin layout other than the US one, for a system that knows keys by their letters.

use super::key::Key;

const US_ROWS: [&str; 3] = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];
/// The default keys that were chosen for their place.
const BY_PLACE: &str = "WASDZXCQ";
/// Those chosen for their letter: pause, restart and mute.
const BY_LETTER: &str = "PRM";

/// Pairs of a default key and the key that stands in for it.
#[derive(Clone, Debug)]
pub struct LetterKeys(Vec<(Key, Key)>);

impl LetterKeys {
    /// `typed` gives the character of the key in a row and column of the three rows of letters.
    ///
    /// Nothing moves if one of the places has a character that can't be bound.
    pub fn new(typed: impl Fn(usize, usize) -> Option<char>) -> Self {
        let key = |character: char| Key::from_name(character.encode_utf8(&mut [0; 4]));
        let moved = |letters: &str| {
            let pair = |letter| {
                let (row, column) = (0..).zip(US_ROWS).find_map(|(row, keys)| Some((row, keys.find(letter)?)))?;
                key(letter).zip(key(typed(row, column)?))
            };
            letters.chars().map(pair).collect::<Option<Vec<_>>>()
        };
        let is_sound = |pairs: &Vec<(Key, Key)>| {
            let layout = Self(pairs.clone());
            let defaults = BY_PLACE.chars().chain(BY_LETTER.chars()).chain(['`']).filter_map(key);
            let keys: Vec<_> = defaults.map(|key| layout.default_for(key)).collect();
            keys.iter().enumerate().all(|(index, key)| !keys[..index].contains(key))
        };
        // Colemak has R in the place of S, so there every letter moves.
        let choices = [BY_PLACE, &format!("{BY_PLACE}{BY_LETTER}")].map(moved);
        Self(choices.into_iter().flatten().find(is_sound).unwrap_or_default())
    }

    /// The key that stands in for the default key `us`.
    pub fn default_for(&self, us: Key) -> Key {
        self.0.iter().find(|pair| pair.0 == us).map_or(us, |pair| pair.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::input::{Action, Bindings};

    #[test]
    fn the_default_keys_keep_their_places_and_never_clash() {
        for (rows, expected) in [
            (["qwertyuiop", "asdfghjkl", "zxcvbnm"], "W S A D Z X C P R Q M"),
            (["azertyuiop", "qsdfghjkl", "wxcvbn,"], "Z S Q D W X C P R A M"),
            (["qwertzuiop", "asdfghjkl", "yxcvbnm"], "W S A D Y X C P R Q M"),
            (["',.pyfgcrl", "aoeuidhtn", ";qjkxbm"], "Comma O A E Semicolon Q J P R Apostrophe M"),
            (["qwfpgjluy;", "arstdhnei", "zxcvbkm"], "W R A S Z X C Semicolon P Q M"),
            (["bépoè^vdlj", "auie,ctsr", "àyx.k'q"], "W S A D Z X C P R Q M"),
            (["aaaaaaaaaa", "aaaaaaaaa", "aaaaaaa"], "W S A D Z X C P R Q M"),
        ] {
            let layout = LetterKeys::new(|row, column| rows[row].chars().nth(column));
            let (us, mut bindings) = (Bindings::default(), Bindings::default());
            bindings.map_keys(|key| layout.default_for(key));
            let pairs = Action::ALL.into_iter().flat_map(|action| us.keys(action).iter().zip(bindings.keys(action)));
            let letters: Vec<_> = pairs.filter(|(us, _)| us.name().len() == 1).map(|(_, key)| key.name()).collect();
            assert_eq!(letters.join(" "), expected, "{rows:?}");
        }
    }
}
