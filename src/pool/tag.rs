//! The one component that the pool adds to a live object, and how its destructor reports a despawn.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hecs::Entity;

use super::Handle;

/// Identifies a key among those of every pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct KeyId(u32);

/// Set in a tag's key while its release hooks run, so that no loop takes the object for a live one.
const ENDING: u32 = 1 << 31;

/// Where each key's lost objects are reported. A tag has no room for a pointer: a live object should take at most twice
/// the memory of a plain entity.
static REGISTRY: Mutex<Registry> = Mutex::new(Registry { latest: 0, lists: BTreeMap::new() });

struct Registry {
    latest: u32,
    lists: BTreeMap<KeyId, Arc<LostList>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl KeyId {
    pub const NONE: Self = Self(0);

    /// A new id, whose lost objects go to `list` until [`unregister`](Self::unregister).
    pub(super) fn register(list: &Arc<LostList>) -> Self {
        let mut registry = lock(&REGISTRY);
        loop {
            registry.latest = registry.latest % (ENDING - 1) + 1;
            let id = Self(registry.latest);
            if let Entry::Vacant(entry) = registry.lists.entry(id) {
                entry.insert(list.clone());
                return id;
            }
        }
    }

    pub(super) fn unregister(self) {
        lock(&REGISTRY).lists.remove(&self);
    }
}

/// Marks an entity as one life of a pooled object. Entities can't do that alone, since `World::clear` repeats them.
pub(crate) struct Tag {
    pub serial: u64,
    key: u32,
    pub slot: u32,
}

/// Stands in for the tag while `on_create` runs. It keeps that entity out of the archetypes of live objects, whose
/// order would otherwise depend on the prewarm.
pub(crate) struct Unborn;

impl Tag {
    /// Names no life, and reports nothing.
    pub(super) const BLANK: Self = Self { serial: 0, key: 0, slot: 0 };

    #[inline]
    pub(super) fn new(serial: u64, key: KeyId, slot: u32) -> Self {
        Self { serial, key: key.0, slot }
    }

    #[inline]
    pub(super) fn key(&self) -> KeyId {
        KeyId(self.key & !ENDING)
    }

    #[inline]
    pub(super) fn is_live_in(&self, key: KeyId) -> bool {
        self.key == key.0
    }

    #[inline]
    pub(super) fn is_ending(&self) -> bool {
        self.key & ENDING != 0
    }

    pub(super) fn set_ending(&mut self) {
        self.key |= ENDING;
    }

    /// The pool is about to despawn it, and needs no report.
    #[inline]
    pub(super) fn silence(&mut self) {
        self.key = 0;
    }

    #[inline]
    pub(super) fn handle(&self, entity: Entity) -> Handle {
        Handle { serial: self.serial, entity, key: self.key() }
    }

    #[cold]
    fn report(&self) {
        if let Some(list) = lock(&REGISTRY).lists.get(&self.key()) {
            list.insert(self.serial, Lost { key: self.key(), index: self.slot });
        }
    }
}

impl Drop for Tag {
    #[inline]
    fn drop(&mut self) {
        if self.key != 0 {
            self.report();
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Lost {
    pub key: KeyId,
    /// An object's slot, or a plain entity's scope.
    pub index: u32,
}

/// What other code has despawned since the list was last drained, by serial. A world can be dropped on any thread.
#[derive(Default)]
pub(crate) struct LostList {
    /// Lets a reader skip the lock.
    any: AtomicBool,
    entries: Mutex<HashMap<u64, Lost>>,
}

impl LostList {
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.any.load(Ordering::Relaxed)
    }

    pub fn insert(&self, serial: u64, lost: Lost) {
        let mut entries = lock(&self.entries);
        entries.insert(serial, lost);
        self.any.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn contains(&self, serial: u64) -> bool {
        !self.is_empty() && lock(&self.entries).contains_key(&serial)
    }

    pub(super) fn count(&self, wanted: impl Fn(u64, Lost) -> bool) -> usize {
        if self.is_empty() {
            return 0;
        }
        lock(&self.entries).iter().filter(|&(&serial, &lost)| wanted(serial, lost)).count()
    }

    /// Empties the list, in no set order. `each` must drop no tag.
    pub fn drain(&self, mut each: impl FnMut(u64, Lost)) {
        if !self.is_empty() {
            let mut entries = lock(&self.entries);
            self.any.store(false, Ordering::Relaxed);
            let count = entries.len();
            entries.drain().for_each(|(serial, lost)| each(serial, lost));
            // Draining costs as much as the table's size, so it mustn't stay large after one `World::clear`.
            if entries.capacity() > 64 * count.max(16) {
                entries.shrink_to(count);
            }
        }
    }
}
