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
    /// The one whose font was on its way when it was last asked for.
    awaited: Option<Language>,
    /// The notice that the last font failed.
    failure: Option<String>,
}

impl Default for LanguageSwitch {
    fn default() -> Self {
        Self { shown: Language::ENGLISH, settled: None, awaited: None, failure: None }
    }
}

impl LanguageSwitch {
    pub fn is_loading(&self) -> bool {
        self.awaited.is_some()
    }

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
        let is_first = self.settled.take().is_none() && self.awaited.is_none();
        let was_awaited = self.awaited.replace(wanted) == Some(wanted);
        let file = match font_file(wanted) {
            FontFile::Loading => return false,
            // The player had stopped waiting for the download that failed. Asking again starts another.
            FontFile::Failed if !is_first && !was_awaited => return false,
            FontFile::NotNeeded => Some(LANGUAGE_NAMES_FONT),
            FontFile::Ready(file) => install_font(wanted, file).is_ok().then_some(file),
            FontFile::Failed => None,
        };
        let before = self.shown;
        self.awaited = None;
        (self.shown, self.settled) = (file.map_or(Language::ENGLISH, |_| wanted), Some(wanted));
        self.shown.make_current();
        platform::set_page_language(self.shown);
        overlay.set_language(self.shown, file.unwrap_or(LANGUAGE_NAMES_FONT));
        if self.shown != before {
            // Its warnings are worded already.
            overlay.reset();
        }
        if !is_first {
            toasts.language_changed(self.failure.as_deref());
        }
        self.failure = file.is_none().then(|| tr!("font-missing", language = wanted.name()));
        self.failure.iter().for_each(|failure| toasts.notice(failure));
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
    fn a_failure_is_told_only_to_whoever_waited_for_it_and_only_until_another_choice() {
        let [english, simplified] = ["en", "zh-Hans"].map(|it| Language::for_tag(it).unwrap());
        let (mut switch, mut overlay, mut toasts) =
            (LanguageSwitch::default(), DebugOverlay::default(), Toasts::default());
        for (wanted, file, is_loading, is_told) in [
            (english, FontFile::NotNeeded, false, false),
            (simplified, FontFile::Loading, true, false),
            (english, FontFile::NotNeeded, false, false),
            (simplified, FontFile::Failed, true, false),
            (simplified, FontFile::Failed, false, true),
            (english, FontFile::NotNeeded, false, false),
        ] {
            switch.update(wanted, |_| file, &mut overlay, &mut toasts);
            assert_eq!((switch.is_loading(), !toasts.is_empty()), (is_loading, is_told), "{wanted:?}");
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
