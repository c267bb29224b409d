//! Replays in the browser's IndexedDB, and the ways in which one reaches the page. `replays.js` does the work.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use super::page;
use crate::game::platform::ReplayFolder;

pub fn replay_folder(_: Option<&Path>) -> Box<dyn ReplayFolder> {
    Box::new(Database)
}

struct Database;

impl ReplayFolder for Database {
    fn list(&self) -> BTreeMap<String, u64> {
        let entry = |line: &str| line.split_once(' ').and_then(|(size, name)| Some((name.into(), size.parse().ok()?)));
        String::from_utf8_lossy(&page::list_replays()).lines().filter_map(entry).collect()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        page::load_replay(name)?.ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        page::save_replay(name, Some(bytes))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        page::save_replay(name, None)
    }

    fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        page::download(name, bytes);
        Ok(name.to_owned())
    }
}

pub fn write_file(_: &Path, _: &[u8]) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn take_incoming() -> Option<io::Result<Vec<u8>>> {
    page::take_incoming().transpose()
}

pub fn paste() -> Option<io::Result<Vec<u8>>> {
    page::tidepool_ask_for_paste();
    None
}

pub fn ask_for_file() {
    page::tidepool_ask_for_file();
}

pub fn forget_link() {
    page::tidepool_forget_link();
}
