//! `scores.toml`: the top tens, the medals, the trainer's counts and the milestones.

mod changes;
mod fields;
mod medals;
mod top_tens;
mod trainer;

pub(super) use changes::Changes;
pub use medals::AttackRecord;
pub(super) use medals::Improvement;
use medals::Medals;
pub(super) use top_tens::Entry;
use top_tens::TopTens;
pub use top_tens::{GameMode, RunId, Score, TopTenKey};
pub use trainer::TrainerRecord;
use trainer::TrainerRecords;

use super::problem::Problem;
use super::save_file::{Format, VERSION};
use super::table_writer::set;
use super::toml_file::TomlFile;
use super::values::{boolean, whole_number};
use crate::game::locale::tr;
use crate::game::platform::Folder;
use crate::game::sim::{Difficulty, FIRST_CHAIN};

pub(super) const FORMAT: Format = Format {
    name: "scores.toml",
    folder: Folder::Data,
    lists: &[top_tens::TABLE, top_tens::FIRST_RULES_TABLE, medals::TABLE, trainer::TABLE],
    template: "# Tidepool's best scores, medals and trainer records.\nversion = 1\n",
    problems: |toml| Scores::read(toml).1,
};

const LAST_DIFFICULTY: &str = "last_difficulty";

/// Something that a player has only to do once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// A chain of [`FIRST_CHAIN`], after which the first lesson doesn't repeat.
    SnapLearnt,
    /// It earns the other claws.
    StoryCleared,
}

impl Milestone {
    pub const ALL: [Self; 2] = [Self::SnapLearnt, Self::StoryCleared];

    pub fn name(self) -> &'static str {
        match self {
            Self::SnapLearnt => "snap_learnt",
            Self::StoryCleared => "story_cleared",
        }
    }

    /// Scores from before milestones were saved can prove one too.
    fn is_shown_by(self, mode: GameMode, score: &Score) -> bool {
        match self {
            Self::SnapLearnt => score.best_chain >= FIRST_CHAIN,
            Self::StoryCleared => mode == GameMode::Story && score.won,
        }
    }
}

/// All that a scores file holds.
pub struct Scores {
    pub top_tens: TopTens,
    pub medals: Medals,
    pub trainer: TrainerRecords,
    /// The one last chosen in a menu.
    pub last_difficulty: Option<Difficulty>,
    milestones: Vec<Milestone>,
}

impl Scores {
    pub fn has_reached(&self, milestone: Milestone) -> bool {
        self.milestones.contains(&milestone)
    }

    /// An entry that can't be read is skipped, but stays in the file.
    pub(super) fn read(toml: &TomlFile) -> (Self, Vec<Problem>) {
        let (mut root, mut problems) = toml.reader();
        let version = |item: &_| whole_number(item, VERSION..=VERSION).map_err(|_| VERSION.to_string());
        root.required("version", &mut problems, version);
        let top_tens = TopTens::read(&mut root, &mut problems);
        let medals = Medals::read(&mut root, &mut problems);
        let trainer = TrainerRecords::read(&mut root, &mut problems);
        let last_difficulty = root.value(LAST_DIFFICULTY, &mut problems, fields::difficulty);
        let is_reached = |milestone: &Milestone| {
            root.value(milestone.name(), &mut problems, boolean) == Some(true)
                || top_tens.all().any(|(key, scores)| scores.iter().any(|score| milestone.is_shown_by(key.mode, score)))
        };
        let milestones = Milestone::ALL.into_iter().filter(is_reached).collect();
        root.report_unknown(|name| tr!("file-unknown-record", name = name), &mut problems);
        (Self { top_tens, medals, trainer, last_difficulty, milestones }, problems)
    }

    /// `toml`, with whatever of these it lacks. Play only ever adds to a record, so a lack is damage.
    pub(super) fn restore(&self, toml: TomlFile) -> TomlFile {
        let found = Self::read(&toml).0;
        let toml = self.top_tens.restore(&found.top_tens, toml);
        let toml = self.medals.restore(&found.medals, toml);
        let toml = self.trainer.restore(&found.trainer, toml);
        let milestones = Vec::from_iter(self.milestones.iter().copied().filter(|&it| !found.has_reached(it)));
        set_progress(toml, &milestones, self.last_difficulty.filter(|_| found.last_difficulty.is_none()))
    }
}

fn set_progress(toml: TomlFile, milestones: &[Milestone], last_difficulty: Option<Difficulty>) -> TomlFile {
    if milestones.is_empty() && last_difficulty.is_none() {
        return toml;
    }
    toml.edited(|document| {
        let root = document.as_table_mut();
        milestones.iter().for_each(|milestone| set(root, milestone.name(), true));
        last_difficulty.iter().for_each(|difficulty| set(root, LAST_DIFFICULTY, difficulty.name()));
    })
}

/// A file with no version would be reported at every start.
pub(super) fn with_version(toml: TomlFile) -> TomlFile {
    if toml.reader().0.line_of("version").is_some() {
        return toml;
    }
    toml.edited(|document| set(document.as_table_mut(), "version", i64::from(VERSION)))
}
