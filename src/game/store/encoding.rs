//! Text files as editors really save them.

/// The mark that DOS programs leave at a file's end.
const END_OF_FILE: char = '\u{1a}';
const BYTE_ORDER_MARK: char = '\u{feff}';

/// What to keep of a file's form when writing it back.
#[derive(Clone, Copy, Debug, Default)]
pub struct Encoding {
    /// Not Unicode. Read a byte to a character, comments in any code page survive a save.
    single_byte: bool,
    crlf: bool,
}

impl Encoding {
    /// The text, with plain line feeds and no marks.
    pub fn decode(bytes: &[u8]) -> Result<(String, Self), String> {
        let mut single_byte = false;
        let text = match bytes {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err("it is UTF-32; save it as UTF-8".to_owned()),
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes)?,
            _ => {
                let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
                single_byte = str::from_utf8(bytes).is_err();
                str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(|&b| char::from(b)).collect(), str::to_owned)
            }
        };
        let crlf = text.contains("\r\n");
        let text = text.trim_start_matches(BYTE_ORDER_MARK).trim_end_matches(END_OF_FILE);
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        Ok((text, Self { single_byte, crlf }))
    }

    /// The bytes to save. Every kind of Unicode becomes UTF-8.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.crlf { text.replace('\n', "\r\n") } else { text.to_owned() };
        let narrow = self.single_byte.then(|| text.chars().map(|c| u8::try_from(c).ok()).collect());
        narrow.flatten().unwrap_or_else(|| text.into_bytes())
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok().filter(|_| odd.is_empty()).ok_or_else(|| "it is not text; save it as UTF-8".to_owned())
}
