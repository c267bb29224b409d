//! A replay file as text, for a link or the clipboard: its bytes in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::file::{MAGIC, Refusal};
use crate::game::platform;

/// Chat programs and mail cut longer links short.
pub const MAX_LINK_CHARS: usize = 2_000;
/// What a browser makes of the breaks in a wrapped link, and of the marks of a quoted one.
const ESCAPED_BREAKS: [&str; 5] = ["%20", "%0A", "%0D", "%09", "%3E"];

pub fn encode(file: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(file)
}

/// The file whose code is somewhere in `text`. The code may be wrapped, quoted or followed by anything, since a gzip
/// stream knows where it ends.
pub fn decode(text: &[u8]) -> Result<Vec<u8>, Refusal> {
    let text = ESCAPED_BREAKS.iter().fold(platform::decode_text(text).0, |text, escape| text.replace(escape, ""));
    let letters = text.replace(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter), "");
    let missing = if text.contains("#replay") { Refusal::CutShort } else { Refusal::NotAReplay };
    let mut code = letters[letters.find(&encode(&MAGIC)).ok_or(missing)?..].to_owned();
    // An `A` is six zero bits. With whole groups of four, any letters decode.
    code.extend(std::iter::repeat_n('A', code.len().next_multiple_of(4) - code.len()));
    URL_SAFE_NO_PAD.decode(code).map_err(|_| Refusal::Damaged)
}
