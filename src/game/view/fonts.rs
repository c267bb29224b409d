//! The fonts of each language. Inter and the languages' own names are always there; the rest comes from a file.

use std::sync::{Arc, LazyLock, OnceLock};

use crate::game::locale::Language;
use crate::text::{Font, FontError, Fonts};

/// The characters of every language's own name, so that the options can list them before any is downloaded.
pub const LANGUAGE_NAMES_FONT: &[u8] = include_bytes!("../../../assets/fonts/language-names.otf");

static BUILT_IN: LazyLock<Fonts> = LazyLock::new(|| Fonts {
    fallbacks: vec![Arc::new(Font::new(LANGUAGE_NAMES_FONT).expect("tools/fonts.py wrote it"))],
});
static INSTALLED: [OnceLock<Fonts>; Language::ALL.len()] = [const { OnceLock::new() }; Language::ALL.len()];

/// Gives a language the font for those of its characters that Inter lacks.
pub fn install_font(language: Language, file: &'static [u8]) -> Result<(), FontError> {
    let own = Arc::new(Font::new(file)?);
    INSTALLED[language.index()].get_or_init(|| Fonts { fallbacks: [&[own], &BUILT_IN.fallbacks[..]].concat() });
    Ok(())
}

/// Those of the current language.
pub(crate) fn fonts() -> &'static Fonts {
    INSTALLED[Language::current().index()].get().unwrap_or_else(|| &BUILT_IN)
}
