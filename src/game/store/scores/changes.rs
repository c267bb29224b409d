//! What a running game has to add to the scores file.

use std::collections::BTreeMap;

use super::medals::{self, Improvement};
use super::top_tens::{self, Entry};
use super::trainer::{self, TrainerRecord};
use super::{Milestone, Scores, set_progress};
use crate::game::sim::{Difficulty, RULES_VERSION};
use crate::game::store::toml_file::TomlFile;

/// Changes that can be applied even if another running game has saved since the file was read.
///
/// Two changes to one record are merged, so however long saving fails, there are never more than the file has records.
#[derive(Default, PartialEq)]
pub struct Changes {
    /// In the order that they were earned.
    runs: Vec<Entry>,
    attacks: BTreeMap<medals::Key, Improvement>,
    /// By `--start` name. The counts are added to the saved ones.
    trainer: BTreeMap<(String, Difficulty), TrainerRecord>,
    milestones: Vec<Milestone>,
    last_difficulty: Option<Difficulty>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn set_run(&mut self, entry: Entry) {
        self.runs.retain(|earlier| !entry.replaces(earlier));
        self.runs.push(entry);
    }

    pub fn improve_attack(&mut self, start: &str, difficulty: Difficulty, improvement: Improvement) {
        let pending = self.attacks.entry((RULES_VERSION, start.to_owned(), difficulty)).or_default();
        *pending = pending.followed_by(improvement);
    }

    pub fn add_to_trainer(&mut self, start: &str, difficulty: Difficulty, counts: TrainerRecord) {
        let total = self.trainer.entry((start.to_owned(), difficulty)).or_default();
        *total = total.plus(counts);
    }

    pub fn reach(&mut self, milestone: Milestone) {
        self.milestones.push(milestone);
    }

    pub fn set_last_difficulty(&mut self, difficulty: Difficulty) {
        self.last_difficulty = Some(difficulty);
    }

    /// Forgets the runs that have dropped out of `scores`, since they could never get back in.
    pub fn retain_listed(&mut self, scores: &Scores) {
        self.runs.retain(|entry| entry.id.and_then(|id| scores.top_tens.place(entry.key, id)).is_some());
    }

    /// Each edit parses the whole file again, so there is one for each kind of change, and not one for each change.
    pub fn apply(&self, toml: TomlFile) -> TomlFile {
        let toml = top_tens::add(toml, &self.runs);
        let toml = medals::improve(toml, &self.attacks);
        let toml = trainer::add(toml, &self.trainer);
        set_progress(toml, &self.milestones, self.last_difficulty)
    }
}
