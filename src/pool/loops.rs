//! Loops over live objects, and reaching other objects from inside one.

use std::any::type_name;
use std::cell::RefCell;
use std::fmt;
use std::ops::Range;

use hecs::{Access, Archetype, Component, Entity, PreparedQuery, Query, Ref, RefMut, World};

use super::key::display_name;
use super::key_pool::KeyPool;
use super::slots::Queue;
use super::tag::{KeyId, Tag};
use super::{AsObject, Handle, Key, Parts, PartsMut, Pool};

/// An archetype is scanned if it has at most this many rows for each of the key's objects. Otherwise it is quicker to
/// look each object up.
const ROWS_WORTH_A_LOOKUP: usize = 8;

/// Whether a loop would borrow from an archetype.
type Borrows = fn(&Archetype) -> bool;

/// What a pool keeps for its loops, which reach it by `&`.
#[derive(Default)]
pub(super) struct LoopState {
    /// One for each running loop.
    running: RefCell<Vec<Borrows>>,
    /// Has an empty archetype for each tuple that an inner loop has asked for, to test against `running`.
    shapes: RefCell<World>,
    tags: RefCell<PreparedQuery<&'static Tag>>,
    spare_addresses: RefCell<Vec<Vec<usize>>>,
}

/// Lists a loop as running until it is dropped, so also on a panic.
struct Running<'a>(&'a LoopState);

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.0.running.borrow_mut().pop();
    }
}

fn has_exactly<T: Parts>(archetype: &Archetype) -> bool {
    T::with_static_ids(|types| archetype.component_types().eq(types.iter().copied()))
}

impl LoopState {
    #[inline]
    fn begin(&self, borrows: fn(&Archetype) -> bool) -> Running<'_> {
        self.running.borrow_mut().push(borrows);
        Running(self)
    }

    /// hecs would panic only if both loops had objects. This panics on the first run, whatever is live.
    #[inline]
    #[track_caller]
    fn refuse_conflict<T: Parts>(&self, key: Key<T>) {
        let running = self.running.borrow();
        if running.is_empty() {
            return;
        }
        let mut shapes = self.shapes.borrow_mut();
        shapes.reserve::<T>(0);
        let shape = shapes.archetypes().find(|shape| has_exactly::<T>(shape));
        if shape.is_some_and(|shape| running.iter().any(|borrows| borrows(shape))) {
            panic!(
                "can't loop over the {} of {:?} while a loop holds them: copy what you need before the loop, or give \
                 one of two keys with the same components a marker component",
                type_name::<T>(),
                display_name(&key),
            );
        }
    }

    /// The addresses of a key's tags. hecs doesn't say which row an entity is in, but these do.
    fn addresses(&self, world: &World, key: &KeyPool) -> Vec<usize> {
        let mut addresses = self.spare_addresses.borrow_mut().pop().unwrap_or_default();
        let mut query = self.tags.borrow_mut();
        let mut tags = query.query(world);
        let tags = tags.view();
        let live = key.slots.iter(Queue::Live).filter_map(|(_, slot)| tags.get(slot.entity));
        addresses.clear();
        addresses.extend(live.map(|tag| std::ptr::from_ref(tag).addr()));
        addresses
    }
}

/// The runs of an archetype's rows that hold one key's live objects. A loop over a run has no test for each row.
struct Runs<'a> {
    tags: &'a [Tag],
    key: KeyId,
    /// The addresses of the key's tags, if the archetype isn't to be scanned.
    listed: Option<std::slice::Iter<'a, usize>>,
    next_row: usize,
}

impl Iterator for Runs<'_> {
    type Item = Range<usize>;

    #[inline]
    fn next(&mut self) -> Option<Range<usize>> {
        let (tags, is_own) = (self.tags, |tag: &Tag| tag.is_live_in(self.key));
        if let Some(listed) = &mut self.listed {
            let mut rows = listed.map(|address| address.wrapping_sub(tags.as_ptr().addr()) / size_of::<Tag>());
            return rows.find(|&row| tags.get(row).is_some_and(is_own)).map(|row| row..row + 1);
        }
        let start = self.next_row + tags[self.next_row..].iter().position(is_own)?;
        // Eight at a time with no branch, since a run is usually the whole archetype.
        let blocks = tags[start..].as_chunks::<8>().0.iter();
        let end = start + 8 * blocks.take_while(|block| block.iter().fold(true, |all, tag| all & is_own(tag))).count();
        self.next_row = end + tags[end..].iter().take_while(|tag| is_own(tag)).count();
        Some(start..self.next_row)
    }
}

/// The object that a loop over one key is visiting. Its handle costs nothing until it is asked for.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    tags: &'a [Tag],
    row: usize,
    key: &'a KeyPool,
}

impl Row<'_> {
    /// The object's handle.
    #[inline]
    pub fn handle(self) -> Handle {
        let tag = &self.tags[self.row];
        tag.handle(self.key.slots.all.get(tag.slot as usize).map_or(Entity::DANGLING, |slot| slot.entity))
    }
}

impl fmt::Debug for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Row").field(&self.handle()).finish()
    }
}

/// The other objects, as a loop's closure sees them: for homing on a target, or for splash damage.
///
/// A loop over one key holds the parts of that key, and of any key with exactly the same components. Everything else
/// can be read and written. Asking for what a loop holds panics, and names the component.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// const DART: Key<(Handle,)> = Key::new("dart");
/// let mut game = Runtime::new(());
/// let crab = game.take(CRAB, (Hp(3),))?;
/// game.take(DART, (crab,))?;
/// game.each_of(DART, |pass, dart, (target,)| match pass.others.get_mut::<Hp>(*target) {
///     Some(mut hp) => hp.0 -= 1,
///     None => pass.release(dart.handle()),
/// });
/// assert_eq!(game.get::<Hp>(crab).unwrap().0, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Others<'a> {
    pub(crate) pool: &'a Pool,
    pub(crate) world: &'a World,
}

impl<'a> Others<'a> {
    /// Whether an object is live. One that the loop has released stays live until the loop ends.
    pub fn is_live(self, object: impl AsObject) -> bool {
        self.pool.is_live(self.world, object)
    }

    /// The handle to the live pooled object on an entity.
    pub fn handle(self, entity: Entity) -> Option<Handle> {
        self.pool.handle(self.world, entity)
    }

    /// One of an object's components; `None` if it has no such component, or is gone.
    #[inline]
    pub fn get<C: Component>(self, object: impl AsObject) -> Option<Ref<'a, C>> {
        self.entity(object)?.get::<&C>()
    }

    /// One of an object's components, to change.
    #[inline]
    pub fn get_mut<C: Component>(self, object: impl AsObject) -> Option<RefMut<'a, C>> {
        self.entity(object)?.get::<&mut C>()
    }

    /// Calls `f` on every live object of another key, as [`Runtime::each_of`](crate::Runtime::each_of) does.
    #[inline]
    #[track_caller]
    pub fn each_of<T: Parts>(self, key: Key<T>, mut f: impl FnMut(Row<'_>, PartsMut<'_, T>)) {
        let state = &self.pool.loops;
        state.refuse_conflict(key);
        let Some(key) = self.pool.key_to_loop_over(key).filter(|key| key.live() > 0) else { return };
        let _running = state.begin(has_exactly::<T>);
        // The usual archetype normally holds every object, and then no other is looked at.
        let count = self.world.archetypes().len();
        let usual = key.usual_archetype.get().min(count);
        let (mut found, mut addresses) = (0, None);
        for at in (usual..count).chain(0..usual) {
            let archetype = self.world.archetypes().nth(at).filter(|archetype| !archetype.is_empty());
            let Some((archetype, tags)) = archetype.and_then(|it| Some((it, it.get::<&Tag>()?))) else { continue };
            let looks_up = tags.len() > ROWS_WORTH_A_LOOKUP * key.live();
            let listed = looks_up.then(|| addresses.get_or_insert_with(|| state.addresses(self.world, key)).iter());
            let mut runs = Runs { tags: &tags, key: key.id, listed, next_row: 0 }.peekable();
            // An archetype with none of the key's objects isn't borrowed, since an outer loop may hold it.
            if runs.peek().is_none() {
                continue;
            }
            if found == 0 {
                key.usual_archetype.set(at);
            }
            let (tags, runs) = (&tags[..], runs.inspect(|run| found += run.len()));
            T::each_row(archetype, runs, |row, parts| f(Row { tags, row, key }, parts));
            if found >= key.live() {
                break;
            }
        }
        state.spare_addresses.borrow_mut().extend(addresses);
    }

    /// The world.
    pub fn world(self) -> &'a World {
        self.world
    }

    /// Calls `f` on every live object that has the components of `Q`.
    #[inline]
    pub(crate) fn each<Q: Query>(self, mut f: impl FnMut(Handle, Q::Item<'_>)) {
        let _running = self.pool.loops.begin(|archetype| archetype.access::<Q>() > Some(Access::Iterate));
        let none_ending = self.pool.ending == 0;
        self.world.query::<(Entity, &Tag, Q)>().iter().for_each(|(entity, tag, item)| {
            if none_ending || !tag.is_ending() {
                f(tag.handle(entity), item);
            }
        });
    }

    /// An object's entity, while it is live or its release hooks are running.
    #[inline]
    fn entity(self, object: impl AsObject) -> Option<hecs::EntityRef<'a>> {
        let entity = self.world.entity(object.to_entity()).ok()?;
        match object.to_handle() {
            Some(handle) => (entity.get::<&Tag>()?.handle(handle.entity) == handle).then_some(entity),
            None => Some(entity),
        }
    }
}

impl fmt::Debug for Others<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Others").finish_non_exhaustive()
    }
}
