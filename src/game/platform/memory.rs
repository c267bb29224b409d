//! Storage that lasts only as long as the program.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use super::storage::{Storage, aside_name, within_limit};

/// A file in memory. Its clones are the same file.
#[derive(Clone)]
pub struct MemoryStorage {
    name: String,
    disk: Rc<RefCell<Disk>>,
}

#[derive(Default)]
struct Disk {
    files: BTreeMap<String, Vec<u8>>,
    fault: Option<io::ErrorKind>,
}

impl MemoryStorage {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), disk: Rc::default() }
    }

    /// Makes every change fail in this way from now on, or with `None` work again.
    pub fn fail_with(&self, fault: Option<io::ErrorKind>) {
        self.disk.borrow_mut().fault = fault;
    }

    fn check(&self) -> io::Result<()> {
        self.disk.borrow().fault.map_or(Ok(()), |kind| Err(kind.into()))
    }
}

impl Storage for MemoryStorage {
    fn location(&self) -> String {
        self.name.clone()
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        self.disk.borrow().files.get(&self.name).cloned().map(within_limit).transpose()
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.check()?;
        self.disk.borrow_mut().files.insert(self.name.clone(), bytes.to_vec());
        Ok(())
    }

    fn sibling(&self, suffix: &str) -> Box<dyn Storage> {
        Box::new(Self { name: format!("{}{suffix}", self.name), disk: self.disk.clone() })
    }

    fn set_aside(&self) -> io::Result<String> {
        self.check()?;
        let files = &mut self.disk.borrow_mut().files;
        let aside = aside_name(&self.name, |name| files.contains_key(name));
        let bytes = files.remove(&self.name).ok_or(io::ErrorKind::NotFound)?;
        files.insert(aside.clone(), bytes);
        Ok(aside)
    }
}
