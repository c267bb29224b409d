//! Saves as files. A write is atomic, and a lock file keeps two copies of the game from saving at once.

use std::cell::Cell;
use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use directories::ProjectDirs;

use crate::game::locale::tr;
use crate::game::platform::storage::{Folder, Lock, Storage, aside_name, read_file};

/// How long to wait for another copy's save. One that is frozen must not freeze this one too.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);
/// How long to wait once that has failed, since a failed save is tried again at every change of screen.
const SHORT_LOCK_TIMEOUT: Duration = Duration::from_millis(20);
const LOCK_RETRY: Duration = Duration::from_millis(1);
/// More links in a row than this must be a loop.
const MAX_LINKS: usize = 40;

/// The file called `name`, in `data_dir` if there is one and else in the usual `folder`.
pub fn storage(data_dir: Option<&Path>, folder: Folder, name: &'static str) -> Box<dyn Storage> {
    Box::new(SavedFile::new(folder_of(data_dir, folder), name.to_owned()))
}

pub(super) fn folder_of(data_dir: Option<&Path>, folder: Folder) -> Option<PathBuf> {
    let usual = || {
        let dirs = ProjectDirs::from("", "", "tidepool")?;
        Some(match folder {
            Folder::Config => dirs.config_dir().to_owned(),
            Folder::Data => dirs.data_dir().to_owned(),
        })
    };
    data_dir.map(Path::to_owned).or_else(usual)
}

pub(super) struct SavedFile {
    folder: Option<PathBuf>,
    name: String,
    lock_timeout: Cell<Duration>,
}

impl SavedFile {
    pub fn new(folder: Option<PathBuf>, name: String) -> Self {
        Self { folder, name, lock_timeout: Cell::new(LOCK_TIMEOUT) }
    }

    pub fn folder(&self) -> io::Result<&Path> {
        self.folder.as_deref().ok_or_else(|| io::Error::other(tr("storage-no-home")))
    }

    pub fn path(&self) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(&self.name))
    }

    /// The file may be a symlink, into a dotfiles folder for example. Only its target is ever replaced or moved, so that
    /// the link stays. The target need not exist.
    fn target(&self) -> io::Result<PathBuf> {
        let mut path = self.path()?;
        for _ in 0..MAX_LINKS {
            let Ok(target) = fs::read_link(&path) else { return Ok(path) };
            path.pop();
            path.push(target);
        }
        Err(io::Error::other(tr("storage-link-loop")))
    }

    /// Removes the temporary files that a game killed in mid-save left beside `path`.
    fn remove_temp_files(&self, path: &Path) {
        let prefix = self.temp_prefix();
        let entries = path.parent().and_then(|folder| fs::read_dir(folder).ok());
        for entry in entries.into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(&prefix) {
                // A leftover file is harmless, so a failure is ignored.
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn temp_prefix(&self) -> String {
        format!(".{}.draft-", self.name)
    }
}

impl Storage for SavedFile {
    fn location(&self) -> String {
        self.path().map_or_else(|_| self.name.clone(), |path| path.display().to_string())
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        let path = self.path()?;
        match fs::metadata(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
            // Opening a pipe would wait for ever.
            Ok(found) if !found.is_file() => Err(io::Error::other(tr("storage-not-a-file"))),
            Ok(_) => read_file(&path).map(Some),
        }
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let path = self.target()?;
        let permissions = fs::metadata(&path).map(|found| found.permissions()).ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, tr("storage-read-only")));
        }
        self.remove_temp_files(&path);

        let mut temp_name = OsString::from(self.temp_prefix());
        temp_name.push(std::process::id().to_string());
        let temp = path.with_file_name(temp_name);
        let written = File::create_new(&temp).and_then(|mut file| {
            file.write_all(bytes)?;
            if let Some(permissions) = permissions {
                // Some file systems have no permissions to keep.
                let _ = file.set_permissions(permissions);
            }
            // Without this, a power cut could leave an empty file under the final name.
            file.sync_all()
        });
        written.and_then(|()| fs::rename(&temp, &path)).map_err(|error| {
            let _ = fs::remove_file(&temp);
            in_folder(path.parent().unwrap_or(&path), &error)
        })
    }

    fn sibling(&self, suffix: &str) -> Box<dyn Storage> {
        Box::new(Self::new(self.folder.clone(), format!("{}{suffix}", self.name)))
    }

    fn set_aside(&self) -> io::Result<String> {
        let path = self.target()?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let aside_name = aside_name(&name, |name| path.with_file_name(name).symlink_metadata().is_ok());
        let aside = path.with_file_name(&aside_name);
        fs::rename(&path, &aside)?;
        Ok(if path == self.path()? { aside_name } else { aside.display().to_string() })
    }

    fn lock(&self) -> io::Result<Lock> {
        let folder = self.folder()?;
        fs::create_dir_all(folder).map_err(|error| in_folder(folder, &error))?;
        let path = folder.join(".lock");
        // Another user's lock file, as `sudo` leaves, can still be locked if it can be read.
        let opened = File::options().create(true).truncate(false).write(true).open(&path);
        // Where there can be no lock, saving unlocked beats not saving.
        let Ok(file) = opened.or_else(|_| File::open(&path)) else { return Ok(Lock::default()) };
        let deadline = Instant::now() + self.lock_timeout.replace(LOCK_TIMEOUT);
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Lock { _file: Some(file) }),
                Err(TryLockError::Error(_)) => return Ok(Lock::default()),
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => std::thread::sleep(LOCK_RETRY),
                Err(TryLockError::WouldBlock) => {
                    self.lock_timeout.set(SHORT_LOCK_TIMEOUT);
                    return Err(io::Error::other(tr!("storage-held", path = path.display().to_string())));
                }
            }
        }
    }
}

/// Says where the error was, since it is the folder that needs mending and not the file.
fn in_folder(folder: &Path, error: &io::Error) -> io::Error {
    io::Error::new(
        error.kind(),
        tr!("storage-in-folder", error = error.to_string(), folder = folder.display().to_string()),
    )
}
