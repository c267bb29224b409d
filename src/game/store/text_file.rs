//! Reads a text file: the one way in for every file that a player may have written.

use std::path::Path;

use crate::game::locale::tr;
use crate::game::platform;

/// Ctrl+Z, which DOS programs leave at the end of a file.
const END_OF_FILE: char = '\u{1a}';

/// A decoded file.
pub struct TextFile {
    /// Its lines end in `\n`, whatever they ended in on disk.
    pub text: String,
    pub line_ending: LineEnding,
    /// Whether some bytes could not be decoded and became U+FFFD. Saving `text` would lose them.
    pub lossy: bool,
}

impl TextFile {
    /// Reads a file of up to [`platform::MAX_FILE_BYTES`]. The error gives the cause, but not the path.
    pub fn read(path: &Path) -> Result<Self, String> {
        Self::decode(&platform::read_file(path).map_err(|error| error.to_string())?)
    }

    /// Decodes UTF-8, or UTF-16 with a byte-order mark.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let (text, lossy) = platform::decode_text(bytes);
        // A power cut leaves zeros in long runs. Those of UTF-16 and UTF-32 come from the start, and a few at a time.
        if text.chars().take(4).any(|c| c == '\0') && !text.starts_with("\0\0\0\0") {
            return Err(tr("file-not-text").to_owned());
        }
        let line_ending = if text.contains("\r\n") { LineEnding::CrLf } else { LineEnding::Lf };
        let unpadded = Some(text.trim_end_matches([END_OF_FILE, '\0'])).filter(|rest| !rest.is_empty());
        let text = unpadded.unwrap_or(&text).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { text, line_ending, lossy })
    }
}

/// How a file's lines end when it is written back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEnding {
    Lf,
    CrLf,
}

impl LineEnding {
    /// `text` as UTF-8, with this ending in place of each `\n`.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Lf => text.into(),
            Self::CrLf => text.replace('\n', "\r\n").into(),
        }
    }
}
