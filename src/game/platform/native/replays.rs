//! Replays as files, and the ways in which one reaches a running game.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use directories::UserDirs;

use super::files::{SavedFile, folder_of};
use crate::game::locale::tr;
use crate::game::platform::{Folder, ReplayFolder, Storage};

/// `replays`, beside the scores. Exports go to `data_dir` if there is one, and else to the downloads.
pub fn replay_folder(data_dir: Option<&Path>) -> Box<dyn ReplayFolder> {
    let downloads = || UserDirs::new().map(|dirs| dirs.download_dir().unwrap_or(dirs.home_dir()).to_owned());
    Box::new(Files {
        folder: folder_of(data_dir, Folder::Data).map(|data| data.join("replays")),
        exports: data_dir.map(Path::to_owned).or_else(downloads),
    })
}

struct Files {
    folder: Option<PathBuf>,
    exports: Option<PathBuf>,
}

impl Files {
    fn file(&self, name: &str) -> SavedFile {
        SavedFile::new(self.folder.clone(), name.to_owned())
    }
}

impl ReplayFolder for Files {
    fn list(&self) -> BTreeMap<String, u64> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        entries.filter_map(|it| Some((it.file_name().into_string().ok()?, it.metadata().ok()?.len()))).collect()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.file(name).read()?.ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let file = self.file(name);
        let _lock = file.lock()?;
        file.write(bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.file(name).path()?)
    }

    fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let file = SavedFile::new(self.exports.clone(), name.to_owned());
        fs::create_dir_all(file.folder()?)?;
        file.write(bytes).map(|()| file.location())
    }
}

/// Replaces the file at `path` whole.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let name = path.file_name().and_then(|name| name.to_str()).filter(|_| !path.exists() || path.is_file());
    let name = name.ok_or_else(|| io::Error::other(tr("storage-not-a-file")))?;
    SavedFile::new(path.parent().map(Path::to_owned), name.to_owned()).write(bytes)
}

/// A file or a text that the player has just dropped, chosen or pasted, or that the page's address holds. A desktop has
/// none, since miniquad reports no dropped file on Windows, and misreads its name on X11.
pub fn take_incoming() -> Option<io::Result<Vec<u8>>> {
    None
}

/// The clipboard's text. A browser returns `None`, and answers later by [`take_incoming`].
pub fn paste() -> Option<io::Result<Vec<u8>>> {
    let text = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text());
    Some(text.map(String::into_bytes).map_err(|_| io::Error::other(tr("paste.failed"))))
}

/// Lets the player choose a file, which comes by [`take_incoming`].
pub fn ask_for_file() {}

/// Takes the run or the replay out of a page's address, so that a reload opens the title.
pub fn forget_link() {}
