//! The loop over one key. It walks the set bits of a mask of live rows, over the columns of the key's archetype.

use std::fmt;
use std::ops::Range;

use hecs::{Archetype, World};

use super::key::Named;
use super::loops::{BLOCK, mask};
use super::markers::{Live, Tag};
use super::{Handle, Key, Others, Parts, PartsMut, Pool};

/// The object that a loop over one key is visiting. Its handle costs nothing until it is asked for.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    tags: &'a [Tag],
    entity_ids: &'a [u32],
    index: usize,
}

impl Row<'_> {
    /// The object's handle.
    #[inline]
    pub fn handle(self) -> Handle {
        let tag = &self.tags[self.index];
        // The tag has the id too. But a time scale needs nothing else, so this way its lookup reads no tag at all.
        tag.handle(tag.entity).with_entity_id(self.entity_ids[self.index])
    }
}

impl fmt::Debug for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Row").field(&self.handle()).finish()
    }
}

/// A running loop's hold on its key's parts in one archetype, recorded so that a conflict can be explained.
pub(super) struct Borrow {
    key_index: usize,
    /// The addresses of the archetype's tags. hecs doesn't say which archetype an entity is in, but these do.
    tags: Range<*const Tag>,
}

/// Ends the innermost [`Borrow`] when dropped, so also on a panic.
struct BorrowGuard<'a>(&'a Pool);

impl Drop for BorrowGuard<'_> {
    fn drop(&mut self) {
        self.0.borrows.borrow_mut().pop();
    }
}

impl Pool {
    /// Calls `f` on every live object of one key, in no set order, and releases those for which it returns `false`.
    ///
    /// This is [`Runtime::each_of`](crate::Runtime::each_of) for a pool on its own.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// let crab = pool.take(&mut world, CRAB, (Hp(3),))?;
    /// pool.retain_of(&mut world, CRAB, |_others, _row, (hp,)| {
    ///     hp.0 = hp.0.saturating_sub(5);
    ///     hp.0 > 0
    /// });
    /// assert!(!pool.is_live(&world, crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// If the key is registered with other parts, or if the pool is strict and the key isn't registered.
    #[inline]
    #[track_caller]
    pub fn retain_of<T: Parts>(
        &mut self,
        world: &mut World,
        key: Key<T>,
        mut f: impl FnMut(Others<'_>, Row<'_>, PartsMut<'_, T>) -> bool,
    ) {
        let mut ended = self.borrow_list();
        let others = Others::new(self, world);
        others.each_of(key, |row, parts| {
            if !f(others, row, parts) {
                ended.push(row.handle());
            }
        });
        self.end_loop(world, ended);
    }

    #[inline]
    #[track_caller]
    pub(super) fn each_of<T: Parts>(&self, world: &World, key: Key<T>, mut f: impl FnMut(Row<'_>, PartsMut<'_, T>)) {
        let Some(key_index) = self.key_to_loop_over(key) else { return };
        let key_pool = &self.key_pools[key_index];
        let (id, usual) = (key_pool.id, key_pool.usual_archetype.get());
        // The usual archetype normally holds every object, and then no other is looked at.
        let rest = world.archetypes().enumerate().filter(|&(at, _)| at != usual);
        let (mut left, mut most) = (key_pool.stats.live, 0);
        for (at, archetype) in world.archetypes().nth(usual).map(|first| (usual, first)).into_iter().chain(rest) {
            let found = self.each_in::<T>(archetype, key_index, id, left, &mut f);
            if found > most {
                most = found;
                key_pool.usual_archetype.set(at);
            }
            left = left.saturating_sub(found);
            if left == 0 {
                break;
            }
        }
    }

    /// The index of the key, if it has live objects.
    #[track_caller]
    fn key_to_loop_over<T: Parts>(&self, key: Key<T>) -> Option<usize> {
        // A key that its first take will register has no objects yet.
        if !self.strict && !self.by_hash.contains_key(&key.hash()) {
            return None;
        }
        match self.find_typed::<T>(key) {
            Ok(key_index) => (self.key_pools[key_index].stats.live > 0).then_some(key_index),
            Err(error) => panic!("{error}"),
        }
    }

    /// Visits the key's objects in one archetype, where there are at most `limit`. Returns how many there were.
    #[inline(always)]
    #[track_caller]
    fn each_in<T: Parts>(
        &self,
        archetype: &Archetype,
        key_index: usize,
        id: u32,
        limit: usize,
        f: &mut impl FnMut(Row<'_>, PartsMut<'_, T>),
    ) -> usize {
        let Some(flags) = archetype.get::<&Live>() else { return 0 };
        // An archetype with none of the key's objects isn't borrowed, since an outer loop may hold it.
        let first = flags.chunks(BLOCK).position(|flags| mask(flags, |flag| flag.0 == id) != 0);
        let (Some(first), Some(tags)) = (first, archetype.get::<&Tag>()) else { return 0 };
        let _guard = self.record_borrow(key_index, &tags);
        let (flags, mut found) = (&flags[..], 0);
        // Slices of one length share one bounds check.
        let (tags, entity_ids) = (&tags[..flags.len()], &archetype.ids()[..flags.len()]);
        T::with_columns(
            archetype,
            flags.len(),
            #[inline(always)]
            |mut columns| {
                let mut start = first * BLOCK;
                while start < flags.len() && found < limit {
                    let mut live = mask(&flags[start..flags.len().min(start + BLOCK)], |flag| flag.0 == id);
                    found += live.count_ones() as usize;
                    while live != 0 {
                        let row = start + live.trailing_zeros() as usize;
                        live &= live - 1;
                        f(Row { tags, entity_ids, index: row }, T::row(&mut columns, row));
                    }
                    start += BLOCK;
                }
            },
        );
        found
    }

    #[track_caller]
    fn record_borrow(&self, key_index: usize, tags: &[Tag]) -> BorrowGuard<'_> {
        let inner = &self.key_pools[key_index];
        self.refuse_conflict(&tags[0], &inner.name, &|part| inner.template.find_part(&|own| own == part).is_some());
        self.borrows.borrow_mut().push(Borrow { key_index, tags: tags.as_ptr_range() });
        BorrowGuard(self)
    }

    /// Panics if a running loop holds a `wanted` part in the archetype of `tag`, which is an object of the key `name`.
    #[track_caller]
    pub(super) fn refuse_conflict(&self, tag: &Tag, name: &str, wanted: &dyn Fn(&str) -> bool) {
        for borrow in self.borrows.borrow().iter().filter(|borrow| borrow.tags.contains(&std::ptr::from_ref(tag))) {
            let outer = &self.key_pools[borrow.key_index];
            if let Some(part) = outer.template.find_part(wanted) {
                let advice = if *outer.name == *name {
                    "copy what you need before the loop, or defer the work"
                } else {
                    "keys with the same components share their storage, so give one of them a marker component"
                };
                panic!("can't reach the `{part}` of a {name:?} while a loop over {:?} holds it: {advice}", outer.name);
            }
        }
    }
}
