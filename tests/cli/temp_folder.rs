//! A temporary folder for saves, the sample files, and shorthands for using a `Store`.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use tidepool::game::platform::Date;
use tidepool::game::sim::Difficulty;
use tidepool::game::store::{GameMode, RunId, Score, Settings, Store, TopTenKey};

pub const SETTINGS: &str = "settings.toml";
pub const SCORES: &str = "scores.toml";
pub const V1_SETTINGS: &str = include_str!("../fixtures/v1/settings.toml");
pub const V1_SCORES: &str = include_str!("../fixtures/v1/scores.toml");
pub const V1_POOLS: &str = include_str!("../fixtures/v1/pools.toml");

pub struct TempFolder(TempDir);

impl TempFolder {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = Self::empty();
        folder.write(name, contents);
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.file(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.file(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// Sorted, and without the lock file.
    pub fn file_names(&self) -> Vec<String> {
        let names = fs::read_dir(self.path()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<_> = names.filter(|name| name != ".lock").collect();
        names.sort();
        names
    }

    pub fn open_store(&self) -> Store {
        Store::open(Some(self.path()))
    }
}

pub fn score(points: u64) -> Score {
    let date = Date::from_unix_seconds(0);
    Score {
        score: points,
        best_chain: 3,
        stage: "kelp".to_owned(),
        tide: None,
        claw: "pistol".to_owned(),
        won: false,
        speed: 100,
        seed: 1,
        date,
    }
}

pub fn add_score(store: &mut Store, points: u64) -> Option<usize> {
    store.save_score(RunId::fresh(), GameMode::Story, Difficulty::Normal, score(points))
}

pub fn top_scores(store: &Store) -> Vec<u64> {
    store.top_ten(GameMode::Story, Difficulty::Normal).iter().map(|entry| entry.score).collect()
}

/// The top ten that the first release left.
pub fn old_scores(store: &Store) -> Vec<u64> {
    let key = TopTenKey { rules: 1, mode: GameMode::Story, difficulty: Difficulty::Normal, tide: None };
    store.scores().top_tens.get(key).iter().map(|entry| entry.score).collect()
}

pub fn change_settings(store: &mut Store, change: impl FnOnce(&mut Settings)) {
    let mut settings = store.settings().clone();
    change(&mut settings);
    store.set_settings(settings);
}

#[track_caller]
pub fn assert_contains(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "{word:?} is not in {text:?}");
    }
}

/// Asserts that there is exactly one notice, and that it contains all of `words`.
#[track_caller]
pub fn assert_one_notice(store: &mut Store, words: &[&str]) {
    let notices = store.take_notices();
    assert_eq!(notices.len(), 1, "{notices:?}");
    assert_contains(&notices[0], words);
}
