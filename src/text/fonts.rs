//! The built-in typeface and its fallbacks: which font draws a character, and how wide text is.

use std::sync::{Arc, LazyLock};

use super::font::{Font, Metrics};
use super::outline::Outline;

/// The height of Inter's capitals and small letters, in ems.
pub const CAP_HEIGHT: f32 = 8.0 / 11.0;
pub const X_HEIGHT: f32 = 6.0 / 11.0;
/// How much thicker a fallback's strokes are made, in ems, to match each weight of Inter.
const FALLBACK_THICKENING: [f32; 2] = [0.0, 0.034];
/// Chinese has its own forms of these, so a fallback that has them comes first.
const SHARED_PUNCTUATION: [char; 4] = ['…', '—', '“', '”'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

struct BuiltIn {
    font: Font,
    ascii_advances: [f32; 128],
    ascii_kerning: Vec<[f32; 128]>,
}

static INTER: LazyLock<[BuiltIn; 2]> = LazyLock::new(|| {
    let files: [&[u8]; 2] =
        [include_bytes!("../../assets/fonts/inter-regular.ttf"), include_bytes!("../../assets/fonts/inter-bold.ttf")];
    files.map(|file| {
        let font = Font::new(file).expect("tools/fonts.py wrote it");
        let ascii_advances = std::array::from_fn(|code| {
            let character = char::from(code as u8);
            font.metrics(character).or_else(|| stand_in(&font, character)).map_or(0.0, |it| it.advance)
        });
        BuiltIn { ascii_advances, ascii_kerning: font.ascii_kerning(), font }
    })
});

/// Inter, which has Latin, Greek and Cyrillic, and then the fonts to try for any other character.
#[derive(Clone, Default)]
pub struct Fonts {
    pub fallbacks: Vec<Arc<Font>>,
}

impl PartialEq for Fonts {
    fn eq(&self, other: &Self) -> bool {
        self.fallbacks.iter().map(Arc::as_ptr).eq(other.fallbacks.iter().map(Arc::as_ptr))
    }
}

impl Fonts {
    /// Whether it is drawn as itself, and not as a question mark.
    #[cfg(feature = "game")]
    pub fn has_glyph(&self, character: char) -> bool {
        let in_each_weight = INTER.iter().all(|inter| self.find(&inter.font, character).is_some());
        in_each_weight || character.is_whitespace() || is_invisible(character)
    }

    /// Each character, with where it starts and ends along the line. `spacing` goes between them. All are in ems.
    #[inline]
    pub fn lay_out(&self, text: &str, weight: Weight, spacing: f32) -> impl Iterator<Item = (char, f32, f32)> {
        let inter = &INTER[weight as usize];
        let (mut pen, mut previous) = (0.0, 0);
        text.chars().map(move |character| {
            let code = character as usize;
            let (kerning, advance) = match inter.ascii_advances.get(code) {
                Some(&advance) => (inter.ascii_kerning.get(previous).map_or(0.0, |row| row[code]), advance),
                None => (0.0, self.advance(&inter.font, character)),
            };
            let start = pen + kerning;
            (pen, previous) = (start + advance + spacing, code);
            (character, start, start + advance)
        })
    }

    /// In ems.
    pub fn width(&self, text: &str, weight: Weight, spacing: f32) -> f32 {
        self.lay_out(text, weight, spacing).last().map_or(0.0, |(_, _, end)| end)
    }

    /// How many of the text's bytes fit in `width` ems.
    pub fn fitting(&self, text: &str, weight: Weight, spacing: f32, width: f32) -> usize {
        let overflows = |end: f32| end > width;
        self.lay_out(text, weight, spacing).take_while(|it| !overflows(it.2)).map(|it| it.0.len_utf8()).sum()
    }

    pub(super) fn outline(&self, character: char, weight: Weight) -> Outline {
        let inter = &INTER[weight as usize].font;
        match self.find(inter, character).or_else(|| Some((inter, stand_in(inter, character)?))) {
            Some((font, glyph)) if std::ptr::eq(font, inter) => font.outline(glyph.id).with_hinting(),
            Some((font, glyph)) => font.outline(glyph.id).thickened(FALLBACK_THICKENING[weight as usize]),
            None => Outline::default(),
        }
    }

    fn advance(&self, inter: &Font, character: char) -> f32 {
        let found = self.find(inter, character).map(|(_, glyph)| glyph);
        found.or_else(|| stand_in(inter, character)).map_or(0.0, |glyph| glyph.advance)
    }

    fn find<'a>(&'a self, inter: &'a Font, character: char) -> Option<(&'a Font, Metrics)> {
        let look_in = |font: &'a Font| Some((font, font.metrics(character)?));
        let fallback = || self.fallbacks.iter().find_map(|font| look_in(font));
        match character {
            _ if character.is_control() || is_invisible(character) => None,
            _ if SHARED_PUNCTUATION.contains(&character) => fallback().or_else(|| look_in(inter)),
            _ => look_in(inter).or_else(fallback),
        }
    }
}

/// What is drawn for a character that no font has.
fn stand_in(inter: &Font, character: char) -> Option<Metrics> {
    inter.metrics(if character.is_whitespace() { ' ' } else { '?' }).filter(|_| !is_invisible(character))
}

/// Soft hyphens, joiners, variation selectors, and the marks of direction that Fluent puts round an argument.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}')
}

#[test]
fn latin_greek_cyrillic_and_the_symbols_are_built_in() {
    let fonts = Fonts::default();
    let known = "Straße Łódź ğİı Việt σφαίρα пуля їґ –—‘’“”•…←↑→↓−∞≈≤≥▲▶▼◀★✓×·µ\u{2068}";
    assert_eq!(String::from_iter(known.chars().filter(|&it| !fonts.has_glyph(it))), "");
    assert!(!fonts.has_glyph('弹'));
    let width = |text| fonts.width(text, Weight::Regular, 0.0);
    assert_eq!([width("弹"), width("\u{3000}"), width("\u{2068}")], [width("?"), width(" "), 0.0]);
}
