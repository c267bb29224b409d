//! Loads and saves one file so that nothing in it is ever lost.

use std::io;
use std::path::Path;

use super::problem::Problem;
use super::text_file::{LineEnding, TextFile};
use super::toml_file::TomlFile;
use super::values::matches_name;
use crate::game::locale::tr;
use crate::game::platform::{self, Folder, MAX_FILE_BYTES, Storage};

/// The version of both formats that this release reads and writes.
pub const VERSION: u32 = 1;

/// One kind of saved file: settings or scores.
pub struct Format {
    pub name: &'static str,
    pub folder: Folder,
    /// The names of its `[[records]]`.
    pub lists: &'static [&'static str],
    /// The text of a new file.
    pub template: &'static str,
    /// What can't be read in it.
    pub problems: fn(&TomlFile) -> Vec<Problem>,
}

impl Format {
    pub fn storage(&self, data_dir: Option<&Path>) -> Box<dyn Storage> {
        platform::storage(data_dir, self.folder, self.name)
    }

    pub fn new_file(&self) -> TomlFile {
        TomlFile::from_valid(self.template)
    }
}

/// A file as it was read, with what is needed to write it back.
struct Contents {
    toml: TomlFile,
    line_ending: LineEnding,
    original: Option<Original>,
}

/// A file's bytes, where a save would rewrite some that could not be read.
struct Original {
    bytes: Vec<u8>,
    /// The id of the message that says why they are kept.
    message: &'static str,
}

/// Why a whole file can't be used.
enum ReadError {
    /// No line of it can be read. It is set aside, and a new file takes its place.
    Damaged(String),
    /// Newer, too big or inaccessible. There may be nothing wrong with it, so it is left alone.
    Unreadable(String),
}

pub struct SaveFile {
    format: &'static Format,
    storage: Box<dyn Storage>,
    /// A failure is reported once, and not again until a save has worked.
    failure_reported: bool,
}

impl SaveFile {
    pub fn new(format: &'static Format, storage: Box<dyn Storage>) -> Self {
        Self { format, storage, failure_reported: false }
    }

    pub fn location(&self) -> String {
        self.storage.location()
    }

    /// Reads the file and changes nothing.
    pub fn inspect(&self) -> Result<TomlFile, String> {
        match self.read() {
            Ok(contents) => Ok(self.toml_or_new(contents)),
            Err(ReadError::Damaged(cause)) => {
                Err(format!("{} is damaged ({cause}); the game will set it aside", self.location()))
            }
            Err(ReadError::Unreadable(cause)) => Err(format!("can't use {}: {cause}", self.location())),
        }
    }

    /// Reads the file for play, setting it aside if it is damaged.
    pub fn load(&mut self, notices: &mut Vec<String>) -> TomlFile {
        let contents = match self.read() {
            Ok(contents) => Ok(contents),
            Err(ReadError::Unreadable(cause)) => Err(cause),
            // Read it again under the lock: another running game may have replaced it already.
            Err(ReadError::Damaged(cause)) => match self.storage.lock() {
                Ok(_lock) => self.read_or_set_aside(notices),
                Err(error) => Err(cannot_set_aside(&cause, &error)),
            },
        };
        let contents = contents.inspect_err(|cause| self.report_failure("file-cannot-use", cause, notices));
        self.toml_or_new(contents.ok().flatten())
    }

    /// Reads the file again, passes it to `edit` (`None` if there is no file) and saves the result.
    /// Returns what was saved, or `None` if saving failed.
    pub fn update(
        &mut self,
        notices: &mut Vec<String>,
        edit: impl FnOnce(Option<TomlFile>) -> TomlFile,
    ) -> Option<TomlFile> {
        let saved = self.try_update(notices, edit);
        match &saved {
            Ok(_) => self.failure_reported = false,
            Err(cause) => self.report_failure("file-cannot-save", cause, notices),
        }
        saved.ok()
    }

    fn try_update(
        &self,
        notices: &mut Vec<String>,
        edit: impl FnOnce(Option<TomlFile>) -> TomlFile,
    ) -> Result<TomlFile, String> {
        let _lock = self.storage.lock().map_err(|error| error.to_string())?;
        let (toml, line_ending, original) = match self.read_or_set_aside(notices)? {
            Some(Contents { toml, line_ending, original }) => (edit(Some(toml)), line_ending, original),
            None => (edit(None), LineEnding::Lf, None),
        };
        let bytes = line_ending.encode(toml.text());
        if bytes.len() > MAX_FILE_BYTES {
            return Err(tr("file-would-be-too-big").to_owned());
        }
        let backup = original.as_ref().map(|original| self.back_up(&original.bytes)).transpose();
        let backup = backup.map_err(|error| tr!("file-cannot-copy", error = error.to_string()))?;
        self.storage.write(&bytes).map_err(|error| error.to_string())?;
        let name = self.format.name;
        if let Some((Original { message, .. }, suffix)) = original.zip(backup) {
            notices.push(tr!(message, file = name, name = format!("{name}{suffix}")));
        }
        Ok(toml)
    }

    /// Writes `bytes` to the first free name of `NAME.original-1`, `NAME.original-2`, ... and returns its suffix.
    fn back_up(&self, bytes: &[u8]) -> io::Result<String> {
        let mut number = 1;
        loop {
            let suffix = format!(".original-{number}");
            let backup = self.storage.sibling(&suffix);
            match backup.read()? {
                None => return backup.write(bytes).map(|()| suffix),
                // An earlier save made this copy and then failed.
                Some(existing) if existing == bytes => return Ok(suffix),
                Some(_) => number += 1,
            }
        }
    }

    /// `None` if there is no file yet.
    fn read(&self) -> Result<Option<Contents>, ReadError> {
        let bytes = self.storage.read().map_err(|error| ReadError::Unreadable(error.to_string()))?;
        let Some(bytes) = bytes else { return Ok(None) };
        let TextFile { text, line_ending, lossy } = TextFile::decode(&bytes).map_err(ReadError::Damaged)?;
        if let Some(version) = newer_version(&text) {
            return Err(ReadError::Unreadable(tr!("file-newer", version = version.to_string())));
        }
        let toml = TomlFile::parse(&text, self.format.lists).map_err(ReadError::Damaged)?;
        let is_damaged = || toml.was_repaired() && !(self.format.problems)(&toml).is_empty();
        let message = if lossy { Some("file-kept-original") } else { is_damaged().then_some("file-kept-damaged") };
        Ok(Some(Contents { toml, line_ending, original: message.map(|message| Original { bytes, message }) }))
    }

    /// The caller must hold the lock.
    fn read_or_set_aside(&self, notices: &mut Vec<String>) -> Result<Option<Contents>, String> {
        match self.read() {
            Ok(contents) => Ok(contents),
            Err(ReadError::Unreadable(cause)) => Err(cause),
            Err(ReadError::Damaged(cause)) => {
                let new_name = self.storage.set_aside().map_err(|error| cannot_set_aside(&cause, &error))?;
                notices.push(tr!("file-set-aside", file = self.format.name, name = new_name, cause = cause));
                Ok(None)
            }
        }
    }

    fn toml_or_new(&self, contents: Option<Contents>) -> TomlFile {
        contents.map_or_else(|| self.format.new_file(), |contents| contents.toml)
    }

    fn report_failure(&mut self, message: &str, cause: &str, notices: &mut Vec<String>) {
        if !std::mem::replace(&mut self.failure_reported, true) {
            notices.push(tr!(message, file = self.format.name, cause = cause));
        }
    }
}

fn cannot_set_aside(damage: &str, error: &io::Error) -> String {
    tr!("file-cannot-set-aside", damage = damage, error = error.to_string())
}

/// The file's `version`, if it is above ours. It is found without parsing, since a later format may not parse.
fn newer_version(text: &str) -> Option<f64> {
    let mut top_level = text.lines().take_while(|line| !line.trim_start().starts_with('['));
    let unquoted = |text: &str| text.trim().trim_matches(['"', '\'', '\u{feff}']).trim().to_owned();
    top_level.find_map(|line| {
        let (name, value) = line.split('#').next()?.split_once('=')?;
        let version = unquoted(value).parse().ok()?;
        (matches_name(&unquoted(name), "version") && version > f64::from(VERSION)).then_some(version)
    })
}
