//! A string-keyed entity pool over hecs.
//!
//! Most of the pool's state is in the world: each pooled entity has a [`Tag`] and a [`Live`] flag. The pool itself
//! keeps only each key's lists and counts, so a take or release touches little besides one entity.

// Plain data.
mod error;
mod handle;
mod key;
mod markers;
mod parts;
mod reason;
mod settings;
mod slot;
mod stats;

// What is stored for each key.
mod archetype_check;
mod key_pool;
mod lookup;
mod template;

// The operations, which the runtime shares.
pub(crate) mod batch;
pub(crate) mod configure;
mod fill;
mod host;
pub(crate) mod reconcile;
pub(crate) mod release;
pub(crate) mod take;

// The public methods of `Pool`.
mod inspect;
mod key_loop;
pub(crate) mod loops;
mod mistakes;
mod others;
mod standalone;

use std::any::type_name;
use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

pub use batch::Batch;
pub use error::{PoolError, Stale};
pub use handle::Handle;
pub(crate) use host::PoolHost;
pub use inspect::KeyInfo;
pub use key::{Key, KeyName};
pub use key_loop::Row;
pub(crate) use key_pool::HookFlags;
use key_pool::KeyPool;
use lookup::Lookup;
pub use markers::Live;
pub(crate) use markers::{NO_GROUP, Tag};
pub use others::Others;
pub use parts::{Parts, PartsMut};
pub use reason::ReleaseReason;
pub use settings::{Settings, WhenFull};
pub use slot::Slot;
pub use stats::KeyStats;

/// How many of a batch's entities are prefetched at a time.
const PREFETCH_BLOCK: usize = 64;

/// With no more entities than this, their tags stay in the cache, and prefetching them gains nothing.
const ENTITIES_IN_CACHE: usize = 16_384;

/// More keys than fit in memory. Ids start at least this far below `u32::MAX`, so that none wraps to 0.
const MAX_KEYS: u32 = 1 << 28;

/// Keeps released entities in the world, marked as idle, and hands them out again by key.
///
/// Use it directly if your game keeps its own [`World`](hecs::World), and pass the same one to every call.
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
    /// In order of registration. A key's position here is its *index*.
    key_pools: Vec<KeyPool>,
    /// The index of each key, by the hash of its name.
    by_hash: HashMap<u64, usize, key::Prehashed>,
    /// The hash and index of the key last taken from, since the next take is likely to use the same one.
    last_taken: Option<(u64, usize)>,
    /// A key's id is this random number plus its index. That tells this pool's handles from another's, with no global
    /// counter. No id is 0.
    first_key_id: u32,
    /// How many objects have ever been taken, which is also the serial of the latest handle.
    serial: u64,
    foreign_releases: u64,
    release_query: Lookup<release::ReleaseQuery>,
    /// Reused lists of handles. There can be several, since a hook may begin one batch inside another.
    spare_lists: Vec<Vec<Handle>>,
    /// Whether a take refuses an unregistered key.
    strict: bool,
    /// Objects whose take panicked, so that no caller got their handles. `reconcile` ends them.
    abandoned: Vec<Handle>,
    /// What the running loops over one key have borrowed, outermost first.
    borrows: RefCell<Vec<key_loop::Borrow>>,
}

impl Pool {
    /// A pool with no keys.
    pub fn new() -> Self {
        Self {
            key_pools: Vec::new(),
            by_hash: HashMap::default(),
            last_taken: None,
            first_key_id: (RandomState::new().hash_one(()) as u32 % (u32::MAX - MAX_KEYS)) + 1,
            serial: 0,
            foreign_releases: 0,
            release_query: Lookup::new(),
            spare_lists: Vec::new(),
            strict: false,
            abandoned: Vec::new(),
            borrows: RefCell::default(),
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
        let key_index = self.find(name)?;
        if self.key_pools[key_index].has_parts::<T>() {
            Ok(Key::hashed_from(name))
        } else {
            Err(self.wrong_parts::<T>(key_index))
        }
    }

    /// Registers a key with default settings, and returns its index.
    #[cold]
    pub(crate) fn add<T: Parts>(
        &mut self,
        key: impl KeyName,
        template: T,
        hooks: HookFlags,
    ) -> Result<usize, PoolError> {
        if let Some(&key_index) = self.by_hash.get(&key.hash()) {
            return Err(PoolError::AlreadyRegistered { key: self.key_pools[key_index].name.clone() });
        }
        let name: Arc<str> =
            key.name().ok_or_else(|| PoolError::UnknownKey { key: key::display_name(&key).into() })?.into();
        if T::repeats_a_type() {
            return Err(PoolError::RepeatedComponent { key: name });
        }
        let key_index = self.key_pools.len();
        let id = self.first_key_id + key_index as u32;
        self.key_pools.push(KeyPool::new(name, id, template, hooks, take::take_template_of::<T>));
        self.by_hash.insert(key.hash(), key_index);
        Ok(key_index)
    }

    /// The index of a registered key.
    pub(crate) fn find(&self, key: impl KeyName) -> Result<usize, PoolError> {
        self.by_hash
            .get(&key.hash())
            .copied()
            .ok_or_else(|| self.explain_if_strict(PoolError::UnknownKey { key: key::display_name(&key).into() }))
    }

    /// The index of the key with this id; `None` if it is another pool's.
    #[inline]
    fn index_of(&self, key_id: u32) -> Option<usize> {
        Some(key_id.wrapping_sub(self.first_key_id) as usize).filter(|&key_index| key_index < self.key_pools.len())
    }

    #[cold]
    fn wrong_parts<T>(&self, key_index: usize) -> PoolError {
        let key = self.key_pools[key_index].name.clone();
        self.explain_if_strict(PoolError::WrongParts { key, given: type_name::<T>() })
    }

    /// An empty list. Give it back with [`return_list`](Self::return_list), so that its storage is reused.
    #[inline]
    pub(crate) fn borrow_list(&mut self) -> Vec<Handle> {
        let mut list = self.spare_lists.pop().unwrap_or_default();
        list.clear();
        list
    }

    #[inline]
    pub(crate) fn return_list(&mut self, list: Vec<Handle>) {
        self.spare_lists.push(list);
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
