//! The languages, and which of them is in use.

use std::cell::Cell;
use std::fmt;
use std::sync::OnceLock;

use super::MISSING;
use super::catalogue::Messages;

struct Entry {
    code: &'static str,
    /// Where it is preferred to another script of the same language.
    regions: &'static [&'static str],
    catalogue: &'static str,
}

macro_rules! language {
    ($code:literal $(, $region:literal)*) => {
        Entry {
            code: $code,
            regions: &[$($region),*],
            catalogue: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/", $code, ".ftl")),
        }
    };
}

#[rustfmt::skip]
const LANGUAGES: &[Entry] = &[
    language!("en"),
    language!("zh-Hans"),
    language!("zh-Hant", "TW", "HK", "MO"),
];

/// The kinds of Chinese that systems name by codes of their own. Their speakers read `zh`.
const KINDS_OF_CHINESE: [&str; 6] = ["cmn", "hak", "lzh", "nan", "wuu", "yue"];

thread_local! {
    /// Per thread, so that tests can run side by side. The command line never changes it.
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub const ALL: [Self; LANGUAGES.len()] = {
        let (mut all, mut index) = ([Self::ENGLISH; LANGUAGES.len()], 0);
        while index < all.len() {
            (all[index], index) = (Self(index), index + 1);
        }
        all
    };

    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// The language for a tag as systems, browsers and people write it, such as `zh_TW.UTF-8` or `en-GB`.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let parts = Vec::from_iter(tag.trim().split(['-', '_', '.', '@']));
        let is_chinese = KINDS_OF_CHINESE.iter().any(|kind| kind.eq_ignore_ascii_case(parts[0]));
        let spoken = if is_chinese { "zh" } else { parts[0] };
        let has = |wanted: &str| parts[1..].iter().any(|part| part.eq_ignore_ascii_case(wanted));
        let closeness = |language: &Self| {
            let Entry { code, regions, .. } = LANGUAGES[language.0];
            (code.split('-').skip(1).any(has), regions.iter().copied().any(has))
        };
        let is_spoken =
            |language: &Self| language.code().split('-').next().is_some_and(|it| it.eq_ignore_ascii_case(spoken));
        // Of equals, `max_by_key` gives the last.
        Self::ALL.into_iter().rev().filter(is_spoken).max_by_key(closeness)
    }

    /// What a setting, flag or query asks for: `Some(None)` is `auto`, and `None` is no language of ours.
    pub fn choice(typed: &str) -> Option<Option<Self>> {
        if typed.trim().eq_ignore_ascii_case("auto") {
            return Some(None);
        }
        let by_name = || Self::ALL.into_iter().find(|language| language.name().eq_ignore_ascii_case(typed.trim()));
        Self::for_tag(typed).or_else(by_name).map(Some)
    }

    pub fn choice_or_english(typed: &str) -> Option<Self> {
        Self::choice(typed).unwrap_or(Some(Self::ENGLISH))
    }

    /// How a choice is written in the settings file.
    pub fn choice_name(choice: Option<Self>) -> &'static str {
        choice.map_or("auto", Self::code)
    }

    /// Every choice's name, with commas between.
    pub fn choice_names() -> String {
        Vec::from_iter(Self::choices().into_iter().map(Self::choice_name)).join(", ")
    }

    /// `auto`, and then every language.
    pub fn choices() -> Vec<Option<Self>> {
        [None].into_iter().chain(Self::ALL.map(Some)).collect()
    }

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        self.0
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].code
    }

    /// In its own script.
    pub fn name(self) -> &'static str {
        self.messages().plain("language-name").unwrap_or(MISSING)
    }

    /// The text of its `.ftl` file.
    pub fn catalogue(self) -> &'static str {
        LANGUAGES[self.0].catalogue
    }

    pub(super) fn messages(self) -> &'static Messages {
        static PARSED: [OnceLock<Messages>; LANGUAGES.len()] = [const { OnceLock::new() }; LANGUAGES.len()];
        PARSED[self.0].get_or_init(|| Messages::new(self.code(), self.catalogue()))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}
