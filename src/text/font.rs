//! One font file. Only the characters that are used are read, so a font of any size opens at once.

use std::error::Error;
use std::fmt;
use std::sync::OnceLock;

use ttf_parser::{Face, FaceParsingError, GlyphId, kern};

use super::outline::Outline;

/// Characters are looked up this many at a time.
const PAGE: usize = 128;
/// The planes of Unicode that hold any script.
const CHARACTERS: usize = 0x4_0000;

/// Why a font file can't be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FontError(&'static str);

impl fmt::Display for FontError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the font can't be used: {}", self.0)
    }
}

impl Error for FontError {}

#[derive(Clone, Copy)]
pub struct Metrics {
    pub id: GlyphId,
    /// In ems.
    pub advance: f32,
}

type Page = [Option<Metrics>; PAGE];

pub struct Font {
    face: Face<'static>,
    pages: Vec<OnceLock<Box<Page>>>,
}

impl Font {
    /// Opens a TrueType or OpenType file, or the first font of a collection.
    pub fn new(file: &'static [u8]) -> Result<Self, FontError> {
        Self::in_collection(file, 0)
    }

    pub fn in_collection(file: &'static [u8], index: u32) -> Result<Self, FontError> {
        let face = Face::parse(file, index).map_err(|error| match error {
            FaceParsingError::FaceIndexOutOfBounds => FontError("it has no font at that index"),
            FaceParsingError::UnknownMagic => FontError("it is not a TrueType or OpenType file"),
            _ => FontError("it is damaged or incomplete"),
        })?;
        let (tables, mut records) = (face.tables(), face.raw_face().table_records.into_iter());
        if records.any(|table| u64::from(table.offset) + u64::from(table.length) > file.len() as u64) {
            return Err(FontError("it is damaged or incomplete"));
        }
        if tables.cmap.is_none() || tables.hmtx.is_none() || (tables.glyf.is_none() && tables.cff.is_none()) {
            return Err(FontError("it has no TrueType or CFF outlines for its characters"));
        }
        Ok(Self { face, pages: vec![OnceLock::new(); CHARACTERS / PAGE] })
    }

    #[inline]
    pub(super) fn metrics(&self, character: char) -> Option<Metrics> {
        let code = character as usize;
        self.pages.get(code / PAGE)?.get_or_init(|| self.read_page(code - code % PAGE))[code % PAGE]
    }

    fn read_page(&self, first: usize) -> Box<Page> {
        Box::new(std::array::from_fn(|offset| {
            let id = self.face.glyph_index(char::from_u32((first + offset) as u32)?).filter(|id| id.0 > 0)?;
            Some(Metrics { id, advance: f32::from(self.face.glyph_hor_advance(id)?) * self.ems_per_unit() })
        }))
    }

    pub(super) fn outline(&self, id: GlyphId) -> Outline {
        let mut outline = Outline::default();
        if self.face.outline_glyph(id, &mut outline).is_none() {
            return Outline::default();
        }
        outline.scaled(self.ems_per_unit())
    }

    /// What to add between each pair of ASCII characters, in ems.
    pub(super) fn ascii_kerning(&self) -> Vec<[f32; 128]> {
        let mut codes = vec![0; self.face.number_of_glyphs().into()];
        for (code, metrics) in (0..128).filter_map(|code| Some((code, self.metrics(char::from(code))?))) {
            codes[usize::from(metrics.id.0)] = usize::from(code);
        }
        let mut kerning = vec![[0.0; 128]; 128];
        for subtable in self.face.tables().kern.into_iter().flat_map(|table| table.subtables) {
            let kern::Format::Format0(list) = subtable.format else { continue };
            for pair in list.pairs {
                let [left, right] = [pair.left(), pair.right()].map(|id| codes[usize::from(id.0)]);
                kerning[left][right] = f32::from(pair.value) * self.ems_per_unit();
            }
        }
        kerning
    }

    fn ems_per_unit(&self) -> f32 {
        f32::from(self.face.units_per_em()).recip()
    }
}
