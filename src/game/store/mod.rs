//! Settings, scores, replays, pools files and inputs files. `docs/saves.md` describes the formats.
//!
//! A save never writes out the state in memory. It locks the file, reads it again and applies only what has
//! changed, which keeps the player's own edits and the scores of another game running at the same time. If the
//! scores file has lost records since it was read, the save puts them back.

mod inputs;
mod inspect;
mod lenient;
pub mod pools;
mod problem;
mod repair;
mod replays;
mod save_file;
mod scores;
mod settings;
mod table_reader;
mod table_writer;
mod text_file;
mod toml_file;
mod values;

use std::path::Path;

pub use inputs::InputScript;
pub use inspect::{Inspection, inspect_scores, inspect_settings, saved_language};
use problem::describe;
pub use replays::{MAX_REPLAYS_BYTES, REPLAY_FORMAT, ReplayList, ReplayName, Replays};
pub use save_file::VERSION;
use save_file::{Format, SaveFile};
pub use scores::{AttackRecord, GameMode, Milestone, RunId, Score, Scores, TopTenKey, TrainerRecord};
use scores::{Changes, Entry, Improvement};
pub use settings::{Field, Setting, Settings, WINDOW_SIDES};
pub use text_file::{LineEnding, TextFile};
use toml_file::TomlFile;

use crate::game::locale::tr;
use crate::game::platform::{self, MemoryFolder, MemoryStorage, ReplayFolder, Storage};
use crate::game::sim::{Difficulty, RULES_VERSION};

/// The running game's settings, scores and replays. No method fails: an error becomes a notice for the player.
pub struct Store {
    settings_file: SaveFile,
    settings: Settings,
    /// The settings as last loaded or saved.
    saved_settings: Settings,
    scores_file: SaveFile,
    /// The scores file as last read or saved, with any records that it has lost.
    scores_toml: TomlFile,
    /// What could not be saved yet.
    unsaved: Changes,
    /// `scores_toml`, with `unsaved` applied.
    scores: Scores,
    replays: Replays,
    notices: Vec<String>,
}

impl Store {
    /// The saves in `data_dir`, or else in the platform's usual place.
    pub fn open(data_dir: Option<&Path>) -> Self {
        Self::with_storage(settings::FORMAT.storage(data_dir), scores::FORMAT.storage(data_dir))
            .with_replays(platform::replay_folder(data_dir))
    }

    /// Default settings, no scores, and nothing kept afterwards.
    pub fn in_memory() -> Self {
        let file = |format: &Format| Box::new(MemoryStorage::new(format.name));
        Self::with_storage(file(&settings::FORMAT), file(&scores::FORMAT))
    }

    /// What is saved in `data_dir`, with any change kept in memory alone.
    pub fn copy_of(data_dir: &Path) -> Self {
        let copy = |format: &Format| {
            let file = MemoryStorage::new(format.name);
            if let Ok(Some(bytes)) = format.storage(Some(data_dir)).read() {
                file.write(&bytes).expect("memory can be written");
            }
            Box::new(file)
        };
        Self::with_storage(copy(&settings::FORMAT), copy(&scores::FORMAT))
    }

    /// Its replays are in memory.
    pub fn with_storage(settings: Box<dyn Storage>, scores: Box<dyn Storage>) -> Self {
        let mut notices = Vec::new();
        let mut settings_file = SaveFile::new(&settings::FORMAT, settings);
        let parsed = Settings::read(&settings_file.load(&mut notices));
        notices.extend(describe(settings::FORMAT.name, parsed.problems));

        let mut scores_file = SaveFile::new(&scores::FORMAT, scores);
        let scores_toml = scores_file.load(&mut notices);
        let (scores, problems) = Scores::read(&scores_toml);
        notices.extend(describe(scores::FORMAT.name, problems));
        Self {
            settings_file,
            saved_settings: parsed.settings.clone(),
            settings: parsed.settings,
            scores_file,
            scores_toml,
            scores,
            unsaved: Changes::default(),
            replays: Replays::new(Box::new(MemoryFolder::default())),
            notices,
        }
    }

    pub fn with_replays(self, folder: Box<dyn ReplayFolder>) -> Self {
        Self { replays: Replays::new(folder), ..self }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Applies and saves `settings`, if they have changed. Saving blocks until the disk has them.
    pub fn set_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            self.settings = settings;
            self.save_settings();
        }
    }

    /// Tries again to save whatever couldn't be, and takes in what other running games have saved.
    pub fn sync(&mut self) {
        self.replays.refresh();
        if self.settings != self.saved_settings {
            self.save_settings();
        }
        if self.has_unsaved_scores() || self.reload_scores() {
            self.save_scores();
        }
    }

    /// Whether some of [`Self::scores`] would be lost if the game closed now.
    pub fn has_unsaved_scores(&self) -> bool {
        !self.unsaved.is_empty()
    }

    fn save_settings(&mut self) {
        let saved = self.settings_file.update(&mut self.notices, |toml| {
            let (toml, before) = match toml {
                Some(toml) => (toml, self.saved_settings.clone()),
                None => (settings::FORMAT.new_file(), Settings::default()),
            };
            toml.edited(|document| self.settings.write_changes(&before, document))
        });
        if saved.is_some() {
            self.saved_settings = self.settings.clone();
        }
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Under the current rules, and best first. For Riptide, it is that of the latest tide with a score.
    pub fn top_ten(&self, mode: GameMode, difficulty: Difficulty) -> &[Score] {
        let is_wanted = |key: &TopTenKey| (key.rules, key.mode, key.difficulty) == (RULES_VERSION, mode, difficulty);
        self.scores.top_tens.all().filter(|(key, _)| is_wanted(key)).last().map_or(&[], |(_, scores)| scores)
    }

    /// Saves a run's score in place of any that it had before, and returns its place, from 0, if it made the top ten.
    pub fn save_score(&mut self, id: RunId, mode: GameMode, difficulty: Difficulty, score: Score) -> Option<usize> {
        let key = TopTenKey::current(mode, difficulty, score.seed);
        self.unsaved.set_run(Entry { key, id: Some(id), score });
        self.save_scores();
        self.scores.top_tens.place(key, id)
    }

    /// The bests of the attack with this `--start` name.
    pub fn attack_record(&self, start: &str, difficulty: Difficulty) -> AttackRecord {
        self.scores.medals.get(start, difficulty)
    }

    /// Saves whichever of `record`'s figures beat the attack's bests.
    pub fn improve_attack_record(&mut self, start: &str, difficulty: Difficulty, record: AttackRecord) {
        self.revise_attack_record(start, difficulty, None, record);
    }

    /// As [`Self::improve_attack_record`], but first takes back a forecast that was saved. `record` must then include
    /// the bests from before that forecast.
    pub fn revise_attack_record(
        &mut self,
        start: &str,
        difficulty: Difficulty,
        withdrawn: Option<AttackRecord>,
        record: AttackRecord,
    ) {
        let (saved, improvement) = (self.attack_record(start, difficulty), Improvement { record, withdrawn });
        if improvement.applied_to(saved) != saved {
            self.unsaved.improve_attack(start, difficulty, improvement);
            self.save_scores();
        }
    }

    /// The trainer's record for the stage or attack with this `--start` name.
    pub fn record(&self, start: &str, difficulty: Difficulty) -> TrainerRecord {
        self.scores.trainer.get(start, difficulty)
    }

    pub fn count_attempt(&mut self, start: &str, difficulty: Difficulty) {
        self.unsaved.add_to_trainer(start, difficulty, TrainerRecord { attempts: 1, clears: 0 });
        self.save_scores();
    }

    pub fn count_clear(&mut self, start: &str, difficulty: Difficulty) {
        self.unsaved.add_to_trainer(start, difficulty, TrainerRecord { attempts: 0, clears: 1 });
        self.save_scores();
    }

    pub fn has_reached(&self, milestone: Milestone) -> bool {
        self.scores.has_reached(milestone)
    }

    /// Saves a milestone, and returns whether it is new.
    pub fn reach(&mut self, milestone: Milestone) -> bool {
        let is_new = !self.has_reached(milestone);
        if is_new {
            self.unsaved.reach(milestone);
            self.save_scores();
        }
        is_new
    }

    pub fn set_last_difficulty(&mut self, difficulty: Difficulty) {
        if self.scores.last_difficulty != Some(difficulty) {
            self.unsaved.set_last_difficulty(difficulty);
            self.save_scores();
        }
    }

    pub fn replays(&self) -> &Replays {
        &self.replays
    }

    /// Returns whether it was saved. Save the score that lists it first, so that a full disk costs only the replay.
    pub fn save_replay(&mut self, name: &ReplayName, bytes: &[u8]) -> bool {
        self.replays.save(name, bytes, &mut self.notices)
    }

    pub fn remove_replay(&mut self, name: &ReplayName) {
        self.replays.remove(name);
    }

    /// Removes the replays that better runs have pushed out of their lists.
    pub fn prune_replays(&mut self) {
        // What an unsaved score has pushed out is still listed in the file.
        if !self.has_unsaved_scores() {
            self.replays.prune(&self.scores);
        }
    }

    /// Adds a message for the player.
    pub fn notify(&mut self, notice: String) {
        self.notices.push(notice);
    }

    /// The messages for the player since the last call.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn save_scores(&mut self) {
        let mut had_lost_records = false;
        let saved = self.scores_file.update(&mut self.notices, |found| {
            let whole;
            (whole, had_lost_records) = restored(found.unwrap_or_else(|| scores::FORMAT.new_file()), &self.scores_toml);
            scores::with_version(self.unsaved.apply(whole))
        });
        match saved {
            Some(toml) => {
                (self.scores_toml, self.unsaved) = (toml, Changes::default());
                self.notices.extend(had_lost_records.then(|| tr!("file-restored", file = scores::FORMAT.name)));
            }
            None => _ = self.reload_scores(),
        }
        self.read_scores();
    }

    /// Takes in what other running games have saved. Returns whether the file has lost records, and so needs saving.
    fn reload_scores(&mut self) -> bool {
        let found = self.scores_file.inspect().unwrap_or_else(|_| scores::FORMAT.new_file());
        if found.text() == self.scores_toml.text() {
            return false;
        }
        let has_lost_records;
        (self.scores_toml, has_lost_records) = restored(found, &self.scores_toml);
        self.read_scores();
        has_lost_records
    }

    fn read_scores(&mut self) {
        self.scores = Scores::read(&self.unsaved.apply(self.scores_toml.clone())).0;
        self.unsaved.retain_listed(&self.scores);
    }
}

/// `found` with every record of `known`, and whether it lacked any.
fn restored(found: TomlFile, known: &TomlFile) -> (TomlFile, bool) {
    if found.text() == known.text() {
        return (found, false);
    }
    let whole = Scores::read(known).0.restore(found.clone());
    let lacked_any = whole.text() != found.text();
    (whole, lacked_any)
}
