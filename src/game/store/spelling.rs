//! The differences in typing that don't change what a word means.

/// Straight quotes, and the curly ones that word processors put in their place.
pub const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// Characters that are treated as spaces: a stray byte-order mark, a zero-width space, and U+FFFD, which is
/// what the no-break spaces and curly quotes of a Windows code page are decoded to.
pub const IGNORED: [char; 3] = ['\u{feff}', '\u{200b}', char::REPLACEMENT_CHARACTER];

/// `text` with the full-width forms that East Asian input methods type turned into ASCII.
pub fn to_half_width(text: &str) -> String {
    let to_ascii = |c| match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        _ => c,
    };
    text.chars().map(to_ascii).collect()
}

/// Whether `typed` is `name`, ignoring letter case and width, spaces, `_`, `-` and the spelling "color".
pub fn matches_name(typed: &str, name: &str) -> bool {
    typed == name || plain_name(typed) == plain_name(name)
}

/// What every spelling of a name has in common.
pub fn plain_name(typed: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c == '_' || c == '-';
    to_half_width(typed).to_lowercase().replace(is_gap, "").replace("color", "colour")
}
