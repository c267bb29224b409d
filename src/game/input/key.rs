//! Keyboard keys and their names.

use macroquad::input::KeyCode::{self, *};

/// A key that can be bound. Left and right modifiers count as one key, as do the two Enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub(super) KeyCode);

/// The lock keys are left out: some systems report whether they are on, not whether they are pressed.
#[rustfmt::skip]
const NAMES: &[(KeyCode, &str)] = &[
    (A, "A"), (B, "B"), (C, "C"), (D, "D"), (E, "E"), (F, "F"), (G, "G"), (H, "H"), (I, "I"),
    (J, "J"), (K, "K"), (L, "L"), (M, "M"), (N, "N"), (O, "O"), (P, "P"), (Q, "Q"), (R, "R"),
    (S, "S"), (T, "T"), (U, "U"), (V, "V"), (W, "W"), (X, "X"), (Y, "Y"), (Z, "Z"), (Key0, "0"),
    (Key1, "1"), (Key2, "2"), (Key3, "3"), (Key4, "4"), (Key5, "5"), (Key6, "6"), (Key7, "7"),
    (Key8, "8"), (Key9, "9"), (F1, "F1"), (F2, "F2"), (F3, "F3"), (F4, "F4"), (F5, "F5"),
    (F6, "F6"), (F7, "F7"), (F8, "F8"), (F9, "F9"), (F10, "F10"), (F11, "F11"), (F12, "F12"),
    (Up, "Up"), (Down, "Down"), (Left, "Left"), (Right, "Right"), (Space, "Space"),
    (Enter, "Enter"), (Tab, "Tab"), (Backspace, "Backspace"), (Insert, "Insert"),
    (Delete, "Delete"), (Home, "Home"), (End, "End"), (Pause, "Pause"), (Menu, "Menu"),
    (Apostrophe, "Apostrophe"), (Comma, "Comma"), (Minus, "Minus"), (Period, "Period"),
    (Slash, "Slash"), (Semicolon, "Semicolon"), (Backslash, "Backslash"), (Escape, "Esc"),
    (LeftShift, "Shift"), (LeftControl, "Ctrl"), (LeftAlt, "Alt"), (PageUp, "Page Up"),
    (PageDown, "Page Down"), (GraveAccent, "Backquote"), (Equal, "Equals"),
    (LeftBracket, "Left Bracket"), (RightBracket, "Right Bracket"), (Kp0, "Num 0"), (Kp1, "Num 1"),
    (Kp2, "Num 2"), (Kp3, "Num 3"), (Kp4, "Num 4"), (Kp5, "Num 5"), (Kp6, "Num 6"), (Kp7, "Num 7"),
    (Kp8, "Num 8"), (Kp9, "Num 9"), (KpDecimal, "Num Point"), (KpDivide, "Num Divide"),
    (KpMultiply, "Num Times"), (KpSubtract, "Num Minus"), (KpAdd, "Num Plus"),
];

/// Other names that people type into `settings.toml`.
#[rustfmt::skip]
const ALIASES: &[(KeyCode, &str)] = &[
    (Escape, "Escape"), (Enter, "Return"), (LeftControl, "Control"), (GraveAccent, "Grave"),
    (Up, "Arrow Up"), (Down, "Arrow Down"), (Left, "Arrow Left"), (Right, "Arrow Right"),
    (LeftShift, "Left Shift"), (LeftShift, "Right Shift"), (LeftControl, "Left Ctrl"),
    (LeftControl, "Right Ctrl"), (LeftAlt, "Left Alt"), (LeftAlt, "Right Alt"), (GraveAccent, "`"),
    (Apostrophe, "'"), (Comma, ","), (Minus, "-"), (Period, "."), (Slash, "/"), (Semicolon, ";"),
    (Backslash, "\\"), (Equal, "="), (LeftBracket, "["), (RightBracket, "]"),
];

impl Key {
    /// The key that a window event is about, if it is one that can be bound.
    pub fn from_code(code: KeyCode) -> Option<Self> {
        let code = match code {
            RightShift => LeftShift,
            RightControl => LeftControl,
            RightAlt => LeftAlt,
            KpEnter => Enter,
            other => other,
        };
        Self::all().find(|key| key.0 == code)
    }

    /// The key with this name, whatever its letter case and spacing.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut known = NAMES.iter().chain(ALIASES);
        known.find(|(_, known)| same_name(known, name)).map(|&(code, _)| Self(code))
    }

    /// Every key that can be bound.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|&(code, _)| Self(code))
    }

    /// Its name on screen and in `settings.toml`.
    pub fn name(self) -> &'static str {
        let entry = NAMES.iter().find(|(code, _)| *code == self.0);
        entry.map_or("?", |(_, name)| name)
    }

    /// The window system's code for it.
    pub fn code(self) -> KeyCode {
        self.0
    }
}

/// Compares names, ignoring letter case, spaces, underscores and hyphens.
pub(super) fn same_name(known: &str, typed: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let name = name.trim();
        let is_symbol = name.len() == 1;
        name.chars().filter(move |c| is_symbol || !matches!(c, ' ' | '_' | '-')).map(|c| c.to_ascii_lowercase())
    }
    letters(known).eq(letters(typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back() {
        for key in Key::all() {
            assert_eq!(Key::from_name(key.name()), Some(key));
        }
    }

    #[test]
    fn names_are_read_as_people_type_them() {
        let code = |name| Key::from_name(name).map(Key::code);
        assert_eq!(code(" page_up "), Some(PageUp));
        assert_eq!(code("ESCAPE"), Some(Escape));
        assert_eq!(code("ArrowLeft"), Some(Left));
        assert_eq!(code("-"), Some(Minus));
        assert_eq!(code(""), None);
        assert_eq!(code("--"), None);
        assert_eq!(code("Caps Lock"), None);
    }
}
