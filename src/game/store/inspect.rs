//! Reads the saves without changing them, for `tidepool settings` and `tidepool scores`.

use std::path::Path;

use super::problem::{Problem, describe};
use super::save_file::{Format, SaveFile};
use super::scores::{self, Scores};
use super::settings::{self, Settings};
use super::toml_file::TomlFile;
use crate::game::locale::Language;

/// A saved file as the game would read it.
pub struct Inspection<T> {
    pub location: String,
    /// The defaults, if the file is missing or unusable.
    pub contents: T,
    /// A message for each line that the game ignores.
    pub warnings: Vec<String>,
    /// Set if the whole file is unusable.
    pub error: Option<String>,
}

pub fn inspect_settings(data_dir: Option<&Path>) -> Inspection<Settings> {
    inspect(&settings::FORMAT, data_dir, |toml| {
        let parsed = Settings::read(toml);
        (parsed.settings, parsed.problems)
    })
}

pub fn inspect_scores(data_dir: Option<&Path>) -> Inspection<Scores> {
    inspect(&scores::FORMAT, data_dir, Scores::read)
}

fn inspect<T>(
    format: &'static Format,
    data_dir: Option<&Path>,
    read: fn(&TomlFile) -> (T, Vec<Problem>),
) -> Inspection<T> {
    let file = SaveFile::new(format, format.storage(data_dir));
    let (toml, error) = file.inspect().map_or_else(|error| (format.new_file(), Some(error)), |toml| (toml, None));
    let (contents, problems) = read(&toml);
    let location = file.location();
    Inspection { warnings: describe(&location, problems), location, contents, error }
}

/// The language that the settings ask for, if they can be read.
pub fn saved_language(data_dir: Option<&Path>) -> Option<Language> {
    let toml = SaveFile::new(&settings::FORMAT, settings::FORMAT.storage(data_dir)).inspect().ok()?;
    Settings::read(&toml).settings.language
}
