//! The replays that are kept without asking. A file's name says what lists it, so `scores.toml` needs no word of them.

use std::collections::BTreeMap;
use std::io;

use super::scores::{RunId, Scores, TopTenKey};
use crate::game::content::Start;
use crate::game::locale::tr;
use crate::game::platform::ReplayFolder;
use crate::game::sim::{Difficulty, RULES_VERSION};

/// The version of the replay format that this release reads and writes.
pub const REPLAY_FORMAT: u32 = 1;
/// The most that the listed replays of these rules may take.
pub const MAX_REPLAYS_BYTES: u64 = 50_000_000;
const EXTENSION: &str = ".tidepool";

/// Something that lists replays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayList {
    TopTen(TopTenKey),
    /// It lists only its best.
    Practice(Start, Difficulty),
}

impl ReplayList {
    /// How the names of its files begin: `v1r3-kelp-lunge-normal-`.
    fn prefix(self) -> String {
        let (rules, what, difficulty) = match self {
            Self::TopTen(TopTenKey { rules, mode, difficulty, tide }) => {
                (rules, tide.map_or(mode.name().into(), |seed| format!("{}-{seed}", mode.name())), difficulty)
            }
            Self::Practice(start, difficulty) => (RULES_VERSION, start.to_string().replace('/', "-"), difficulty),
        };
        format!("{}{what}-{}-", versions(rules), difficulty.name())
    }
}

/// Every name begins with these, so that no release touches the replays of another's format or rules.
fn versions(rules: u32) -> String {
    format!("v{REPLAY_FORMAT}r{rules}-")
}

/// The name of a kept replay's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayName(String);

impl ReplayName {
    pub fn last_run() -> Self {
        Self(format!("{}last{EXTENSION}", versions(RULES_VERSION)))
    }

    pub fn listed(list: ReplayList, score: u64, id: RunId) -> Self {
        Self(format!("{}{score}-{id}{EXTENSION}", list.prefix()))
    }
}

pub struct Replays {
    folder: Box<dyn ReplayFolder>,
    /// The folder's files and their sizes, as of the last look.
    files: BTreeMap<String, u64>,
    /// A failure is reported once, and not again until a save has worked.
    failure_reported: bool,
}

impl Replays {
    pub(super) fn new(folder: Box<dyn ReplayFolder>) -> Self {
        Self { files: folder.list(), folder, failure_reported: false }
    }

    /// Takes in what other running games have saved.
    pub(super) fn refresh(&mut self) {
        self.files = self.folder.list();
    }

    pub fn has(&self, name: &ReplayName) -> bool {
        self.files.contains_key(&name.0)
    }

    pub fn read(&self, name: &ReplayName) -> io::Result<Vec<u8>> {
        self.folder.read(&name.0)
    }

    /// The places in a top ten, from 0, that have a replay. A score that has been edited has none.
    pub fn of_top_ten(&self, key: TopTenKey, scores: &Scores) -> Vec<(usize, ReplayName)> {
        let named = scores.top_tens.runs(key).enumerate().filter_map(|(place, (score, id))| {
            Some((place, ReplayName::listed(ReplayList::TopTen(key), score.score, id?)))
        });
        named.filter(|(_, name)| self.has(name)).collect()
    }

    /// The best replay of a practice, and its score.
    pub fn best_of(&self, start: Start, difficulty: Difficulty) -> Option<(ReplayName, u64)> {
        self.named_for(ReplayList::Practice(start, difficulty)).max_by_key(|&(_, score)| score)
    }

    /// Gives the player a file to send, and returns where it is.
    pub fn export(&self, file_name: &str, bytes: &[u8]) -> io::Result<String> {
        self.folder.export(file_name, bytes)
    }

    /// Returns whether it was saved.
    pub(super) fn save(&mut self, name: &ReplayName, bytes: &[u8], notices: &mut Vec<String>) -> bool {
        let ours = versions(RULES_VERSION);
        let others = self.files.iter().filter(|&(other, _)| other.starts_with(&ours) && *other != name.0);
        let total = others.map(|(_, size)| size).sum::<u64>() + bytes.len() as u64;
        let saved = match total > MAX_REPLAYS_BYTES && *name != ReplayName::last_run() {
            true => Err(io::Error::other(tr!("replays-full", megabytes = MAX_REPLAYS_BYTES / 1_000_000))),
            false => self.folder.write(&name.0, bytes),
        };
        match &saved {
            Ok(()) => _ = self.files.insert(name.0.clone(), bytes.len() as u64),
            Err(_) if self.failure_reported => {}
            Err(error) => notices.push(tr!("replay-cannot-save", cause = error.to_string())),
        }
        self.failure_reported = saved.is_err();
        saved.is_ok()
    }

    pub(super) fn remove(&mut self, name: &ReplayName) {
        // One that can't be removed now is tried again at the next pruning.
        if self.folder.remove(&name.0).is_ok() {
            self.files.remove(&name.0);
        }
    }

    /// Removes the replays that better runs have pushed out. One that is merely missing from `scores` stays, since a
    /// damaged scores file may yet be mended.
    pub(super) fn prune(&mut self, scores: &Scores) {
        let mut outdone = Vec::new();
        for (key, _) in scores.top_tens.all().filter(|(key, _)| key.rules == RULES_VERSION) {
            let (list, Some(least)) = (ReplayList::TopTen(key), scores.top_tens.score_to_beat(key)) else { continue };
            let listed = Vec::from_iter(self.of_top_ten(key, scores).into_iter().map(|(_, name)| name));
            outdone.extend(self.named_for(list).filter(|(name, score)| *score <= least && !listed.contains(name)));
        }
        for (start, difficulty) in Start::practice().into_iter().flat_map(|it| Difficulty::ALL.map(|level| (it, level)))
        {
            let best = self.best_of(start, difficulty);
            outdone
                .extend(self.named_for(ReplayList::Practice(start, difficulty)).filter(|it| Some(it) != best.as_ref()));
        }
        outdone.iter().for_each(|(name, _)| self.remove(name));
    }

    /// The files whose names are of this list, each with its score.
    fn named_for(&self, list: ReplayList) -> impl Iterator<Item = (ReplayName, u64)> {
        let prefix = list.prefix();
        let from_prefix = self.files.range(prefix.clone()..).map(|(name, _)| name);
        from_prefix.map_while(move |name| Some((name, name.strip_prefix(&prefix)?))).filter_map(|(name, rest)| {
            // A copy that the player made has more in its name, and is theirs.
            let (score, id) = rest.strip_suffix(EXTENSION)?.split_once('-')?;
            id.parse::<u64>().ok().and(score.parse().ok()).map(|score| (ReplayName(name.clone()), score))
        })
    }
}
