//! The interface that saves are stored through.

use crate::game::locale::tr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The most that is read of any file: 1 MB.
pub const MAX_FILE_BYTES: usize = 1_000_000;

/// Which of the platform's usual folders a file belongs in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    Config,
    Data,
}

/// Keeps other copies of the game from saving until it is dropped.
#[derive(Default)]
pub struct Lock {
    pub(super) _file: Option<File>,
}

/// One saved file: on disk, in localStorage or in memory.
pub trait Storage {
    /// Where the player can find it.
    fn location(&self) -> String;

    /// Its contents, or `None` if there is no such file yet.
    fn read(&self) -> io::Result<Option<Vec<u8>>>;

    /// Replaces it whole. After a failure or a crash the old contents are still there.
    fn write(&self, bytes: &[u8]) -> io::Result<()>;

    /// Renames it to an unused backup name, and returns that name.
    fn set_aside(&self) -> io::Result<String>;

    /// The file beside it whose name is its own followed by `suffix`.
    fn sibling(&self, suffix: &str) -> Box<dyn Storage>;

    /// To be held from reading the file until writing it back.
    fn lock(&self) -> io::Result<Lock> {
        Ok(Lock::default())
    }
}

/// Reads a file, but never more of it than [`MAX_FILE_BYTES`].
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    within_limit(bytes)
}

pub(super) fn within_limit(bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, tr("storage-too-big")));
    }
    Ok(bytes)
}

/// The first of `NAME.damaged-1`, `NAME.damaged-2`, ... that is free.
pub(super) fn aside_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut number = 1;
    loop {
        let candidate = format!("{name}.damaged-{number}");
        if !is_taken(&candidate) {
            return candidate;
        }
        number += 1;
    }
}
