//! A string-keyed entity pool over hecs.
//!
//! The world is the pool's main record: each pooled entity carries a [`Tag`] and a [`Live`] flag, and the pool itself
//! keeps only each key's idle queue and counts. A take or release thus touches little besides the entity's own row.

mod alone;
mod error;
mod handle;
mod inspect;
mod keeper;
mod key;
pub(crate) mod loops;
mod parts;
pub(crate) mod releasing;
mod settings;
mod shelf;
pub(crate) mod taking;
pub(crate) mod upkeep;

use std::any::type_name;
use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasher, RandomState};

use hecs::PreparedQuery;

pub use error::{PoolError, Stale};
pub use handle::{Handle, Live, Slot};
pub(crate) use handle::{NO_NOTE, Tag};
pub use inspect::{KeyInfo, KeyStats};
pub(crate) use keeper::Keeper;
pub use key::{Key, KeyName};
pub use parts::Parts;
pub use settings::{Settings, WhenFull};
pub(crate) use shelf::Hooked;
use shelf::Shelf;
pub use taking::Batch;

/// How many of a batch's entities are fetched into the cache at a time.
const WARMING_BLOCK: usize = 64;

/// Keeps released entities in the world, switched off, and hands them out again by key.
///
/// This is the pool alone, for a game that keeps its own [`World`](hecs::World); give it the same one in every call.
/// [`Runtime`](crate::Runtime) adds hooks, delayed release and coroutines.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// let (mut world, mut pool) = (hecs::World::new(), Pool::new());
/// let crab = pool.take(&mut world, CRAB, (Hp(3),))?;
/// pool.release(&mut world, crab)?;
/// let next = pool.take(&mut world, CRAB, (Hp(5),))?;
/// assert_eq!(next.entity(), crab.entity());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Pool {
    shelves: Vec<Shelf>,
    by_hash: HashMap<u64, usize, key::Prehashed>,
    /// The hash and shelf of the latest take, since the next is likely the same.
    last_taken: Option<(u64, usize)>,
    /// Keys are numbered on from a random number, which tells this pool's handles from another's with no global.
    first_key: u32,
    /// The number of the latest life.
    serial: u64,
    foreign: u64,
    switches: PreparedQuery<releasing::Switch>,
    /// Spare lists: a stack, since a batch's hook may begin another batch.
    lists: Vec<Vec<Handle>>,
}

impl Pool {
    /// A pool with no keys.
    ///
    /// ```
    /// # use tidepool::*;
    /// assert_eq!(Pool::new().keys().len(), 0);
    /// ```
    pub fn new() -> Self {
        Self {
            shelves: Vec::new(),
            by_hash: HashMap::default(),
            last_taken: None,
            first_key: RandomState::new().hash_one(()) as u32,
            serial: 0,
            foreign: 0,
            switches: PreparedQuery::new(),
            lists: Vec::new(),
        }
    }

    /// The typed key for a registered name, so that hot code needn't hash the name again.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// pool.take_named(&mut world, "crab", (Hp(3),))?;
    /// let key = pool.key::<(Hp,)>("crab")?;
    /// pool.take(&mut world, key, (Hp(5),))?;
    /// assert_eq!(pool.stats("crab")?.live, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn key<T: Parts>(&self, name: &str) -> Result<Key<T>, PoolError> {
        let shelf = self.find(name)?;
        if self.shelves[shelf].holds::<T>() { Ok(Key::hashed_from(name)) } else { Err(self.wrong_parts::<T>(shelf)) }
    }

    pub(crate) fn find(&self, key: impl KeyName) -> Result<usize, PoolError> {
        self.by_hash.get(&key.hash()).copied().ok_or_else(|| PoolError::UnknownKey { key: key::label(&key).into() })
    }

    #[inline]
    fn shelf_of(&self, key: u32) -> Option<usize> {
        Some(key.wrapping_sub(self.first_key) as usize).filter(|&shelf| shelf < self.shelves.len())
    }

    #[cold]
    fn wrong_parts<T>(&self, shelf: usize) -> PoolError {
        PoolError::WrongParts { key: self.shelves[shelf].name.clone(), given: type_name::<T>() }
    }

    #[inline]
    pub(crate) fn borrow_list(&mut self) -> Vec<Handle> {
        let mut list = self.lists.pop().unwrap_or_default();
        list.clear();
        list
    }

    #[inline]
    pub(crate) fn return_list(&mut self, list: Vec<Handle>) {
        self.lists.push(list);
    }
}

impl Default for Pool {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.keys()).finish()
    }
}
