//! Changes the language, but only once its font is there, so that no text is ever drawn without its glyphs.

use super::debug_overlay::DebugOverlay;
use super::toasts::Toasts;
use crate::game::locale::{Language, tr};
use crate::game::platform::{self, FontFile};
use crate::game::view::{LANGUAGE_NAMES_FONT, install_font};

pub struct LanguageSwitch {
    shown: Language,
    /// The last one wanted whose font came or failed. That isn't asked for again until another has been wanted.
    settled: Option<Language>,
}

impl Default for LanguageSwitch {
    fn default() -> Self {
        Self { shown: Language::ENGLISH, settled: None }
    }
}

impl LanguageSwitch {
    /// Makes `wanted` current if it can be shown. Returns whether the wait for a font ended just now.
    pub fn update(
        &mut self,
        wanted: Language,
        font_file: impl FnOnce(Language) -> FontFile,
        overlay: &mut DebugOverlay,
        toasts: &mut Toasts,
    ) -> bool {
        self.shown.make_current();
        if self.settled == Some(wanted) {
            return false;
        }
        self.settled = None;
        let file = match font_file(wanted) {
            FontFile::Loading => return false,
            FontFile::NotNeeded => Some(LANGUAGE_NAMES_FONT),
            FontFile::Ready(file) => install_font(wanted, file).is_ok().then_some(file),
            FontFile::Failed => None,
        };
        (self.shown, self.settled) = (file.map_or(Language::ENGLISH, |_| wanted), Some(wanted));
        self.shown.make_current();
        platform::set_page_language(self.shown);
        overlay.set_language(self.shown, file.unwrap_or(LANGUAGE_NAMES_FONT));
        if file.is_none() {
            toasts.notice(&tr!("font-missing", language = wanted.name()));
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::view;

    fn without_a_glyph<'a>(texts: impl Iterator<Item = &'a str>) -> String {
        texts.flat_map(str::chars).filter(|&character| !view::fonts().has_glyph(character)).collect()
    }

    #[test]
    fn every_character_of_every_catalogue_and_of_every_name_has_a_glyph() {
        for language in Language::ALL {
            let (overlay, toasts) = &mut Default::default();
            LanguageSwitch::default().update(language, platform::font_file, overlay, toasts);
            assert_eq!(Language::current(), language);
            let messages = language.catalogue().lines().filter(|line| !line.starts_with('#'));
            assert_eq!(without_a_glyph(messages), "", "{language:?} has no glyphs for these: run ./build.sh fonts");
            let names = Language::ALL.map(Language::name).into_iter();
            assert_eq!(without_a_glyph(names), "", "the languages' names have no glyphs: run ./build.sh fonts");
        }
    }

    #[test]
    fn a_language_waits_for_its_font_and_gives_way_to_english_without_one() {
        let [english, simplified, traditional] = ["en", "zh-Hans", "zh-Hant"].map(|it| Language::for_tag(it).unwrap());
        let (mut switch, mut overlay) = (LanguageSwitch::default(), DebugOverlay::default());
        for (wanted, file, shown, is_told) in [
            (simplified, FontFile::Loading, english, false),
            (simplified, platform::font_file(simplified), simplified, false),
            (traditional, FontFile::Loading, simplified, false),
            (traditional, FontFile::Failed, english, true),
            (traditional, FontFile::Failed, english, false),
            (english, FontFile::NotNeeded, english, false),
            (traditional, FontFile::Ready(b"<h1>Not found</h1>"), english, true),
        ] {
            let mut toasts = Toasts::default();
            switch.update(wanted, |_| file, &mut overlay, &mut toasts);
            assert_eq!((Language::current(), !toasts.is_empty()), (shown, is_told), "{wanted:?}");
        }
    }
}
