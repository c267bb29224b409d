//! Settings, scores and pools files. `docs/saves.md` describes the formats.
//!
//! A save never writes out what this copy of the game remembers. It locks the file, reads it again and
//! applies only what has changed, so other copies' scores and the player's own edits are kept.

mod encoding;
pub mod pools;
mod save_file;
mod scores;
mod section;
mod settings;
mod sheet;
mod values;

use std::path::Path;

pub use save_file::VERSION;
use save_file::{Format, SaveFile};
use scores::Addition;
pub use scores::{Mode, Record, Score, Scores};
use section::describe;
pub use settings::Settings;
use sheet::Sheet;

use crate::game::platform::{MemoryStorage, Storage};
use crate::game::sim::Difficulty;

/// The saves of a game in play. Nothing here fails: trouble becomes a notice, and play goes on.
pub struct Store {
    settings_file: SaveFile,
    settings: Settings,
    /// The settings as last loaded or saved.
    saved_settings: Settings,
    scores_file: SaveFile,
    /// The scores file as last seen, with `unsaved` applied.
    scores_sheet: Sheet,
    scores: Scores,
    /// What could not be saved, to be tried again with the next addition.
    unsaved: Vec<Addition>,
    notices: Vec<String>,
}

impl Store {
    /// The saves in `data_dir`, or else in the platform's usual place.
    pub fn open(data_dir: Option<&Path>) -> Self {
        Self::over(settings::FORMAT.storage(data_dir), scores::FORMAT.storage(data_dir))
    }

    /// Default settings, no scores, and nothing kept afterwards.
    pub fn in_memory() -> Self {
        let file = |format: &Format| Box::new(MemoryStorage::new(format.name));
        Self::over(file(&settings::FORMAT), file(&scores::FORMAT))
    }

    pub fn over(settings: Box<dyn Storage>, scores: Box<dyn Storage>) -> Self {
        let mut notices = Vec::new();
        let mut settings_file = SaveFile::new(&settings::FORMAT, settings);
        let reading = Settings::read(&settings_file.load(&mut notices));
        notices.extend(describe(settings::FORMAT.name, reading.problems));

        let mut scores_file = SaveFile::new(&scores::FORMAT, scores);
        let scores_sheet = scores_file.load(&mut notices);
        let (scores, problems) = Scores::read(&scores_sheet);
        notices.extend(describe(scores::FORMAT.name, problems));
        Self {
            settings_file,
            saved_settings: reading.settings.clone(),
            settings: reading.settings,
            scores_file,
            scores_sheet,
            scores,
            unsaved: Vec::new(),
            notices,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Puts `settings` in force and saves them, if they differ. A save waits for the disk.
    pub fn set_settings(&mut self, settings: Settings) {
        if settings == self.settings {
            return;
        }
        self.settings = settings;
        let blank = (self.settings_file.blank(), Settings::default());
        let saved = self.settings_file.update(&mut self.notices, |sheet| {
            let (sheet, before) = sheet.map_or(blank, |sheet| (sheet, self.saved_settings.clone()));
            sheet.edited(|document| self.settings.write_changes(&before, document))
        });
        if saved.is_some() {
            self.saved_settings = self.settings.clone();
        }
    }

    pub fn top_ten(&self, mode: Mode, difficulty: Difficulty) -> &[Score] {
        self.scores.top_ten(mode, difficulty)
    }

    /// Enters a score, and returns its place, from 0, if it made the top ten.
    pub fn add_score(&mut self, mode: Mode, difficulty: Difficulty, score: Score) -> Option<usize> {
        self.add(Addition::Score((mode, difficulty), score.clone()));
        self.top_ten(mode, difficulty).iter().rposition(|entry| *entry == score)
    }

    /// The trainer's record for the stage or attack with this `--start` name.
    pub fn record(&self, start: &str, difficulty: Difficulty) -> Record {
        self.scores.record(start, difficulty)
    }

    pub fn count_attempt(&mut self, start: &str, difficulty: Difficulty) {
        self.add(Addition::Record((start.to_owned(), difficulty), Record { attempts: 1, clears: 0 }));
    }

    pub fn count_clear(&mut self, start: &str, difficulty: Difficulty) {
        self.add(Addition::Record((start.to_owned(), difficulty), Record { attempts: 0, clears: 1 }));
    }

    /// What the player should be told, each once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn add(&mut self, addition: Addition) {
        let blank = self.scores_file.blank();
        let saved = self.scores_file.update(&mut self.notices, |sheet| {
            let additions = self.unsaved.iter().chain([&addition]);
            additions.fold(sheet.unwrap_or(blank), |sheet, addition| addition.apply(sheet))
        });
        if let Some(sheet) = saved {
            self.scores_sheet = sheet;
            self.unsaved.clear();
        } else {
            self.scores_sheet = addition.apply(self.scores_sheet.clone());
            self.unsaved.push(addition);
        }
        self.scores = Scores::read(&self.scores_sheet).0;
    }
}

/// A saved file as the game would read it, looked at without changing anything.
pub struct Inspection<T> {
    pub location: String,
    /// The defaults, if the file is missing or unusable.
    pub contents: T,
    /// Lines that the game passes over.
    pub warnings: Vec<String>,
    /// Why the whole file is of no use, if it isn't.
    pub unusable: Option<String>,
}

pub fn inspect_settings(data_dir: Option<&Path>) -> Inspection<Settings> {
    inspect(&settings::FORMAT, data_dir, |sheet| {
        let reading = Settings::read(sheet);
        (reading.settings, [reading.problems, reading.unknown].concat())
    })
}

pub fn inspect_scores(data_dir: Option<&Path>) -> Inspection<Scores> {
    inspect(&scores::FORMAT, data_dir, Scores::read)
}

fn inspect<T>(
    format: &'static Format,
    data_dir: Option<&Path>,
    read: fn(&Sheet) -> (T, Vec<section::Problem>),
) -> Inspection<T> {
    let file = SaveFile::new(format, format.storage(data_dir));
    let (sheet, unusable) = file.inspect().map_or_else(|why| (file.blank(), Some(why)), |sheet| (sheet, None));
    let (contents, problems) = read(&sheet);
    let location = file.location();
    Inspection { warnings: describe(&location, problems), location, contents, unusable }
}
