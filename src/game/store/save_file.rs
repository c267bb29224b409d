//! The rules that keep a saved file from ever being lost.

use std::path::Path;

use super::encoding::Encoding;
use super::section::is_name;
use super::sheet::{Author, Sheet};
use crate::game::platform::{self, Folder, MAX_FILE_BYTES, Storage};

/// The version of both formats that this release reads and writes.
pub const VERSION: u32 = 1;

/// One kind of saved file.
pub struct Format {
    pub name: &'static str,
    pub folder: Folder,
    pub author: Author,
    /// What a new file starts as.
    pub blank: &'static str,
    /// Finds damage that is still valid TOML.
    pub check: fn(&Sheet) -> Result<(), String>,
}

impl Format {
    pub fn storage(&self, data_dir: Option<&Path>) -> Box<dyn Storage> {
        platform::storage(data_dir, self.folder, self.name)
    }
}

/// Why a whole file can't be used.
enum Unusable {
    Damaged(String),
    /// Newer, too big or unreadable: there may be nothing wrong with it, so it is left alone.
    Foreign(String),
}

pub struct SaveFile {
    format: &'static Format,
    storage: Box<dyn Storage>,
    /// Whether the player has been told that saving fails. Once is enough, until it works again.
    told: bool,
}

impl SaveFile {
    pub fn new(format: &'static Format, storage: Box<dyn Storage>) -> Self {
        Self { format, storage, told: false }
    }

    pub fn location(&self) -> String {
        self.storage.location()
    }

    pub fn blank(&self) -> Sheet {
        Sheet::of(self.format.blank)
    }

    /// Reads the file and changes nothing.
    pub fn inspect(&self) -> Result<Sheet, String> {
        match self.read() {
            Ok(sheet) => Ok(sheet.unwrap_or_else(|| self.blank())),
            Err(Unusable::Damaged(cause)) => {
                Err(format!("{} is damaged ({cause}); the game will set it aside", self.location()))
            }
            Err(Unusable::Foreign(cause)) => Err(format!("can't use {}: {cause}", self.location())),
        }
    }

    /// Reads the file for play, setting it aside if it is damaged.
    pub fn load(&mut self, notices: &mut Vec<String>) -> Sheet {
        let sheet = match self.read() {
            Ok(sheet) => Ok(sheet),
            Err(Unusable::Foreign(cause)) => Err(cause),
            // Look again under the lock: another copy may have replaced it already.
            Err(Unusable::Damaged(cause)) => match self.storage.lock() {
                Ok(_lock) => self.read_locked(notices),
                Err(error) => Err(stuck(&cause, &error)),
            },
        };
        let sheet = sheet.inspect_err(|cause| self.tell("use or save", cause, notices));
        sheet.ok().flatten().unwrap_or_else(|| self.blank())
    }

    /// Applies `edit` to the file as it is now, or to `None` if there is none, and returns what was saved.
    pub fn update(&mut self, notices: &mut Vec<String>, edit: impl FnOnce(Option<Sheet>) -> Sheet) -> Option<Sheet> {
        let saved = self.storage.lock().map_err(|error| error.to_string()).and_then(|_lock| {
            let sheet = edit(self.read_locked(notices)?);
            let bytes = sheet.to_bytes();
            if bytes.len() > MAX_FILE_BYTES {
                return Err("it would pass the limit of 1 MB".to_owned());
            }
            self.storage.write(&bytes).map(|()| sheet).map_err(|error| error.to_string())
        });
        match &saved {
            Ok(_) => self.told = false,
            Err(cause) => self.tell("save", cause, notices),
        }
        saved.ok()
    }

    fn read(&self) -> Result<Option<Sheet>, Unusable> {
        let bytes = self.storage.read().map_err(|error| Unusable::Foreign(error.to_string()))?;
        let Some(bytes) = bytes else { return Ok(None) };
        let (text, encoding) = Encoding::decode(&bytes).map_err(Unusable::Damaged)?;
        if let Some(version) = newer_version(&text) {
            return Err(Unusable::Foreign(format!("it is from a newer Tidepool (format version {version})")));
        }
        let sheet = Sheet::parse(text, encoding, self.format.author).map_err(Unusable::Damaged)?;
        (self.format.check)(&sheet).map_err(Unusable::Damaged)?;
        Ok(Some(sheet))
    }

    fn read_locked(&self, notices: &mut Vec<String>) -> Result<Option<Sheet>, String> {
        match self.read() {
            Ok(sheet) => Ok(sheet),
            Err(Unusable::Foreign(cause)) => Err(cause),
            Err(Unusable::Damaged(cause)) => {
                let aside = self.storage.set_aside().map_err(|error| stuck(&cause, &error))?;
                notices.push(format!("{} was damaged and is set aside as {aside} ({cause})", self.format.name));
                Ok(None)
            }
        }
    }

    fn tell(&mut self, verb: &str, cause: &str, notices: &mut Vec<String>) {
        if !std::mem::replace(&mut self.told, true) {
            notices.push(format!("Can't {verb} {}: {cause}", self.format.name));
        }
    }
}

fn stuck(damage: &str, error: &std::io::Error) -> String {
    format!("it is damaged ({damage}) and can't be set aside: {error}")
}

/// Looked for in the bare text, because a later format may be one that this release can't parse.
fn newer_version(text: &str) -> Option<f64> {
    let mut top = text.lines().take_while(|line| !line.trim_start().starts_with('['));
    let unquoted = |text: &str| text.trim().trim_matches(['"', '\'']).trim().to_owned();
    top.find_map(|line| {
        let (name, value) = line.split('#').next()?.split_once('=')?;
        let version = unquoted(value).parse().ok()?;
        (is_name(&unquoted(name), "version") && version > f64::from(VERSION)).then_some(version)
    })
}
