//! The interface that replays are stored through, and a folder of them in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

/// A folder on disk, or a store in the browser's IndexedDB.
pub trait ReplayFolder {
    /// Each file's name, and its size in bytes.
    fn list(&self) -> BTreeMap<String, u64>;

    fn read(&self, name: &str) -> io::Result<Vec<u8>>;

    /// Replaces a file whole. After a failure or a crash the old contents are still there.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Gives the player a file to send, outside the folder. Returns where it is.
    fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String>;
}

/// It lasts only as long as the program. Its clones are the same folder.
#[derive(Clone, Default)]
pub struct MemoryFolder(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl ReplayFolder for MemoryFolder {
    fn list(&self) -> BTreeMap<String, u64> {
        self.0.borrow().iter().map(|(name, bytes)| (name.clone(), bytes.len() as u64)).collect()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.0.borrow().get(name).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        self.write(name, bytes).map(|()| name.to_owned())
    }
}
