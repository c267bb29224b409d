//! Saves as items in localStorage, where replacing one is a single step.

use std::io;
use std::path::Path;

use super::page;
use crate::game::platform::storage::{Folder, Storage, aside_name, within_limit};

/// Hosts such as itch.io serve many games from one origin, and so from one localStorage.
const PREFIX: &str = "tidepool/";

/// The item called `name`. A browser has no folders to choose from.
pub fn storage(_: Option<&Path>, _: Folder, name: &'static str) -> Box<dyn Storage> {
    Box::new(Item(format!("{PREFIX}{name}")))
}

struct Item(String);

impl Storage for Item {
    fn location(&self) -> String {
        self.0.clone()
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        page::load(&self.0)?.map(within_limit).transpose()
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        page::save(&self.0, Some(bytes))
    }

    fn sibling(&self, suffix: &str) -> Box<dyn Storage> {
        Box::new(Self(format!("{}{suffix}", self.0)))
    }

    fn set_aside(&self) -> io::Result<String> {
        let bytes = page::load(&self.0)?.ok_or(io::ErrorKind::NotFound)?;
        let aside = aside_name(&self.0, |name| matches!(page::load(name), Ok(Some(_))));
        page::save(&aside, Some(&bytes))?;
        page::save(&self.0, None)?;
        Ok(aside)
    }
}
