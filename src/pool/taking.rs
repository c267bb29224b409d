//! Beginning lives: reuse, growth, prewarming and making room.

use std::hint::black_box;

use hecs::World;

use super::handle::{Handle, Live, Stage, Tag};
use super::keeper::Keeper;
use super::releasing::release;
use super::shelf::{Hooked, Idle, begin_life, is_live};
use super::upkeep::reconcile;
use super::{Key, KeyName, Parts, Pool, PoolError, WARMING_BLOCK};

/// What came of taking many objects at once.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// game.register(CRAB, Prefab::new((Hp(0),)).settings(Settings::default().max_live(8)))?;
/// let batch = game.take_batch(CRAB, (0..10).map(|hp| (Hp(hp),)))?;
/// assert_eq!((batch.handles.len(), batch.refused), (8, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "some of the batch may have been refused"]
#[non_exhaustive]
pub struct Batch<'a> {
    /// The lives that began, in the order given.
    pub handles: &'a [Handle],
    /// How many objects there was no room for.
    pub refused: usize,
}

#[inline]
pub(crate) fn take<T: Parts>(keeper: &mut impl Keeper, key: impl KeyName, parts: T) -> Result<Handle, PoolError> {
    let shelf = keeper.pool().find_or_add(key, &parts)?;
    let Some(handle) = write_one(keeper, shelf, parts) else {
        return Err(PoolError::Full { key: keeper.pool().shelves[shelf].name.clone() });
    };
    if keeper.pool().shelves[shelf].hooks.take {
        keeper.on_take(shelf, handle);
    }
    Ok(handle)
}

/// Returns how many were refused. [`Pool::last_batch`] has the rest.
pub(crate) fn take_batch<T: Parts>(
    keeper: &mut impl Keeper,
    key: Key<T>,
    batch: impl IntoIterator<Item = T>,
) -> Result<usize, PoolError> {
    let mut batch = batch.into_iter();
    let Some(first) = batch.next() else {
        let none = keeper.pool().borrow_list();
        keeper.pool().return_list(none);
        return Ok(0);
    };
    let shelf = keeper.pool().find_or_add(key, &first)?;
    let mut handles = keeper.pool().borrow_list();
    let (mut announced, mut refused) = (0, 0);

    let mut next = Some(first);
    while let Some(parts) = next {
        let (pool, world) = keeper.parts();
        let Some(parts) = pool.reuse_many(world, shelf, parts, &mut batch, &mut handles) else { break };
        // A batch above the cap recycles its own first objects, whose take hooks must come before their release hooks.
        let books = &mut pool.shelves[shelf];
        if books.is_full()
            && books.oldest(world).is_some_and(|oldest| handles[announced..].binary_search(&oldest).is_ok())
        {
            announce(keeper, shelf, &handles[announced..]);
            announced = handles.len();
        }
        match write_one(keeper, shelf, parts) {
            Some(handle) => handles.push(handle),
            None => refused += 1,
        }
        next = batch.next();
    }
    announce(keeper, shelf, &handles[announced..]);
    keeper.pool().return_list(handles);
    Ok(refused)
}

/// Runs the take hooks of those lives that an earlier hook hasn't ended.
fn announce(keeper: &mut impl Keeper, shelf: usize, handles: &[Handle]) {
    if keeper.pool().shelves[shelf].hooks.take {
        for &handle in handles {
            if is_live(keeper.parts().1, handle) {
                keeper.on_take(shelf, handle);
            }
        }
    }
}

/// Begins a life, short of its take hook. `None` is a refusal.
#[inline]
fn write_one<T: Parts>(keeper: &mut impl Keeper, shelf: usize, parts: T) -> Option<Handle> {
    if keeper.pool().shelves[shelf].is_full() {
        make_room(keeper, shelf)?;
    }
    let (pool, world) = keeper.parts();
    match pool.reuse(world, shelf, parts) {
        Ok(handle) => Some(handle),
        Err(parts) => grow(keeper, shelf, parts),
    }
}

#[cold]
fn make_room(keeper: &mut impl Keeper, shelf: usize) -> Option<()> {
    let books = &keeper.pool().shelves[shelf];
    let limit = books.settings.live_limit();
    if books.settings.recycles() && limit > 0 {
        // Counted beforehand, or a release hook that takes again would keep this going for ever.
        for _ in limit..=books.stats.live {
            let (pool, world) = keeper.parts();
            let books = &mut pool.shelves[shelf];
            if !books.is_full() {
                break;
            }
            let Some(oldest) = books.oldest(world) else {
                // Every life that the count remembers was despawned behind the pool's back.
                reconcile(keeper);
                break;
            };
            books.stats.recycled += 1;
            release(keeper, oldest).ok();
        }
    }
    let books = &mut keeper.pool().shelves[shelf];
    books.stats.refused += u64::from(books.is_full());
    (!books.is_full()).then_some(())
}

fn grow<T: Parts>(keeper: &mut impl Keeper, shelf: usize, mut parts: T) -> Option<Handle> {
    if keeper.pool().shelves[shelf].hooks.create {
        // The hook sees the template, as it does in a prewarm, so nothing that it writes sets a first life apart.
        create_idle(keeper, shelf, true);
        let (pool, world) = keeper.parts();
        let books = &mut pool.shelves[shelf];
        if books.is_full() {
            books.stats.refused += 1;
            books.trim(world, books.settings.idle_limit());
            return None;
        }
        let reused = pool.reuse(world, shelf, parts);
        let books = &mut pool.shelves[shelf];
        books.trim(world, books.settings.idle_limit());
        match reused {
            Ok(handle) => return Some(handle),
            Err(unused) => parts = unused,
        }
    }
    let (pool, world) = keeper.parts();
    Some(pool.spawn_live(world, shelf, parts))
}

/// Makes an idle entity from the key's template.
pub(super) fn create_idle(keeper: &mut impl Keeper, shelf: usize, grown: bool) {
    let (pool, world) = keeper.parts();
    let books = &mut pool.shelves[shelf];
    let key = books.key;
    let entity = books.mould.spawn_template(world, Tag::new(key, Stage::Held));
    books.count_created(grown);
    if books.hooks.create {
        keeper.on_create(shelf, entity);
    }

    let (pool, world) = keeper.parts();
    let books = &mut pool.shelves[shelf];
    let shape = books.learn_shape(world, entity);
    if let Ok(tag) = world.query_one_mut::<&mut Tag>(entity)
        && tag.is_at(Handle::new(0, entity, key), Stage::Held)
    {
        (tag.stage, tag.shape) = (Stage::Idle, shape);
        books.idle.push_back(Idle { entity, shape });
    }
}

impl Pool {
    pub(crate) fn last_batch(&self, refused: usize) -> Batch<'_> {
        Batch { handles: self.lists.last().map_or(&[], Vec::as_slice), refused }
    }

    /// A key's first use registers it.
    #[inline]
    fn find_or_add<T: Parts>(&mut self, key: impl KeyName, parts: &T) -> Result<usize, PoolError> {
        let shelf = match self.last_taken {
            Some((hash, shelf)) if hash == key.hash() => shelf,
            _ => self.look_up_or_add(key, parts)?,
        };
        if self.shelves[shelf].holds::<T>() { Ok(shelf) } else { Err(self.wrong_parts::<T>(shelf)) }
    }

    fn look_up_or_add<T: Parts>(&mut self, key: impl KeyName, parts: &T) -> Result<usize, PoolError> {
        let shelf = match self.by_hash.get(&key.hash()) {
            Some(&shelf) => shelf,
            None => self.add(key, parts.clone(), Hooked::default())?,
        };
        self.last_taken = Some((key.hash(), shelf));
        Ok(shelf)
    }

    /// Writes `parts` to the longest idle entity, or hands them back if there is none.
    #[inline]
    fn reuse<T: Parts>(&mut self, world: &mut World, shelf: usize, parts: T) -> Result<Handle, T> {
        let books = &mut self.shelves[shelf];
        let entity = loop {
            let Some(idle) = books.idle.pop_front() else { return Err(parts) };
            if books.is_intact::<T>(world, idle)
                && let Some(mould) = books.mould.of::<T>()
                && let Some((tag, live, places)) = mould.view.view_mut(world).get_mut(idle.entity)
                && tag.is_idle_under(books.key)
            {
                begin_life(tag, live, &mut books.stats, &mut self.serial);
                parts.write(places);
                break idle.entity;
            }
            books.discard(world, idle.entity);
        };
        let handle = Handle::new(self.serial, entity, books.key);
        books.note_ages(world, &[handle]);
        Ok(handle)
    }

    /// Writes `first` and the `rest` through one view. Hands back the first that needs a slower path.
    fn reuse_many<T: Parts>(
        &mut self,
        world: &mut World,
        shelf: usize,
        first: T,
        rest: &mut impl Iterator<Item = T>,
        handles: &mut Vec<Handle>,
    ) -> Option<T> {
        let books = &mut self.shelves[shelf];
        if books.idle.is_empty() {
            return Some(first);
        }
        let (Some(home), Some(mould)) = (books.home_addresses(world), books.mould.of::<T>()) else {
            return Some(first);
        };
        let (key, limit, begun) = (books.key, books.settings.live_limit(), handles.len());
        let mut view = mould.view.view_mut(world);
        let mut parts = first;
        let unwritten = loop {
            if (handles.len() - begun).is_multiple_of(WARMING_BLOCK) {
                let block = books.idle.iter().take(WARMING_BLOCK.min(rest.size_hint().1.unwrap_or(usize::MAX)));
                black_box(
                    block
                        .filter(|idle| view.get_mut(idle.entity).is_some_and(|(tag, ..)| tag.is_idle_under(key)))
                        .count(),
                );
            }
            if books.stats.live < limit
                && let Some(&Idle { entity, shape: 0 }) = books.idle.front()
                && let Some((tag, live, places)) = view.get_mut(entity)
                && home.contains(&std::ptr::from_ref(live))
                && tag.is_idle_under(key)
            {
                books.idle.pop_front();
                begin_life(tag, live, &mut books.stats, &mut self.serial);
                handles.push(Handle::new(self.serial, entity, key));
                parts.write(places);
            } else {
                break Some(parts);
            }
            match rest.next() {
                Some(next) => parts = next,
                None => break None,
            }
        };
        books.note_ages(world, &handles[begun..]);
        unwritten
    }

    fn spawn_live<T: Parts>(&mut self, world: &mut World, shelf: usize, parts: T) -> Handle {
        let books = &mut self.shelves[shelf];
        books.count_created(true);
        let (mut tag, mut live) = (Tag::new(books.key, Stage::Idle), Live(0));
        begin_life(&mut tag, &mut live, &mut books.stats, &mut self.serial);
        let entity = parts.spawn_with(world, tag, live);
        // Without a create hook there is one shape, and the tag already names it.
        books.learn_shape(world, entity);
        let handle = Handle::new(self.serial, entity, books.key);
        books.note_ages(world, &[handle]);
        handle
    }
}
