//! Ending lives.

use std::hint::black_box;

use hecs::{Entity, World};

use super::handle::{Handle, Live, NO_NOTE, Stage, Tag};
use super::keeper::Keeper;
use super::shelf::{Idle, Shelf};
use super::{Pool, Stale, WARMING_BLOCK};

/// User code can remove [`Live`], and the life must still be able to end.
pub(super) type Switch = (&'static mut Tag, Option<&'static mut Live>);

#[inline]
pub(crate) fn release(keeper: &mut impl Keeper, handle: Handle) -> Result<(), Stale> {
    let (pool, world) = keeper.parts();
    let Some(books) = pool.shelves.get_mut(handle.key().wrapping_sub(pool.first_key) as usize) else {
        pool.foreign += 1;
        return Err(Stale);
    };
    if end_life(books, handle, pool.switches.view_mut(world).get_mut(handle.entity()), true)? == Stage::Held {
        finish(keeper, handle);
    }
    Ok(())
}

/// Switches all of `handles` off, then runs their hooks. Returns how many were stale.
pub(crate) fn release_batch(keeper: &mut impl Keeper, handles: &[Handle]) -> usize {
    if handles.is_empty() {
        return 0;
    }
    let (pool, world) = keeper.parts();
    let mut held = pool.borrow_list();
    let mut stale = 0;
    let mut view = pool.switches.view_mut(world);
    for (at, &handle) in handles.iter().enumerate() {
        if at.is_multiple_of(WARMING_BLOCK) {
            // Read in a loop that stores nothing, the tags are all fetched at once, instead of one after another.
            let block = handles[at..].iter().take(WARMING_BLOCK);
            black_box(
                block
                    .filter(|handle| view.get_mut(handle.entity()).is_some_and(|(tag, _)| tag.is_live(**handle)))
                    .count(),
            );
        }
        let Some(books) = pool.shelves.get_mut(handle.key().wrapping_sub(pool.first_key) as usize) else {
            pool.foreign += 1;
            stale += 1;
            continue;
        };
        // Once one is held up, so are the rest, to join the idle queue in the order given.
        match end_life(books, handle, view.get_mut(handle.entity()), held.is_empty()) {
            Ok(Stage::Held) => held.push(handle),
            Ok(_) => {}
            Err(Stale) => stale += 1,
        }
    }
    for &handle in &held {
        finish(keeper, handle);
    }
    keeper.pool().return_list(held);
    stale
}

/// Releases the live objects of one shelf, or of all, in order of taking. Returns how many there were.
pub(crate) fn release_every(keeper: &mut impl Keeper, shelf: Option<usize>) -> usize {
    let (pool, world) = keeper.parts();
    let mut handles = pool.borrow_list();
    pool.list_live(world, shelf, &mut handles);
    release_batch(keeper, &handles);
    let released = handles.len();
    keeper.pool().return_list(handles);
    released
}

/// Switches an entity off. It goes straight to the idle queue if nothing else is due; else [`finish`] must follow.
#[inline(always)]
fn end_life(
    books: &mut Shelf,
    handle: Handle,
    found: Option<(&mut Tag, Option<&mut Live>)>,
    may_shelve: bool,
) -> Result<Stage, Stale> {
    let Some((tag, live)) = found.filter(|(tag, _)| tag.is_live(handle)) else {
        books.stats.stale += 1;
        return Err(Stale);
    };
    if let Some(live) = live {
        live.0 = 0;
    }
    books.stats.live = books.stats.live.saturating_sub(1);
    if may_shelve && tag.note == NO_NOTE && !books.hooks.release && books.idle.len() < books.settings.idle_limit() {
        tag.stage = Stage::Idle;
        books.idle.push_back(Idle { entity: handle.entity(), shape: tag.shape });
        Ok(Stage::Idle)
    } else {
        tag.stage = Stage::Held;
        Ok(Stage::Held)
    }
}

/// Stops an ended life's coroutines and runs its hook, and only then lets the entity be taken again.
fn finish(keeper: &mut impl Keeper, handle: Handle) {
    let (pool, world) = keeper.parts();
    let shelf = handle.key().wrapping_sub(pool.first_key) as usize;
    let note = held_tag(world, handle).map_or(NO_NOTE, |tag| tag.note);
    if note != NO_NOTE || pool.shelves[shelf].hooks.release {
        keeper.on_release(shelf, handle, note);
    }

    let (pool, world) = keeper.parts();
    let (Some(books), Some(tag)) = (pool.shelves.get_mut(shelf), held_tag(world, handle)) else { return };
    if books.idle.len() < books.settings.idle_limit() {
        tag.stage = Stage::Idle;
        books.idle.push_back(Idle { entity: handle.entity(), shape: tag.shape });
    } else {
        world.despawn(handle.entity()).ok();
    }
}

fn held_tag(world: &mut World, handle: Handle) -> Option<&mut Tag> {
    world.query_one_mut::<&mut Tag>(handle.entity()).ok().filter(|tag| tag.is_at(handle, Stage::Held))
}

impl Pool {
    /// Fills `handles` with the live objects of one shelf, or of all, in order of taking.
    pub(super) fn list_live(&self, world: &mut World, shelf: Option<usize>, handles: &mut Vec<Handle>) {
        for (entity, tag) in world.query_mut::<(Entity, &Tag)>() {
            if tag.stage == Stage::Live && self.shelf_of(tag.key).is_some_and(|at| shelf.is_none_or(|only| only == at))
            {
                handles.push(tag.handle(entity));
            }
        }
        handles.sort_unstable_by_key(|handle| handle.serial);
    }
}
