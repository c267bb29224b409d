//! Which object or entity each scope and delay belongs to.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use hecs::{Entity, World};

use crate::coroutine::{Closer, WakeQueue};
use crate::{CoroutineId, Handle, Scope};

/// The pooled object or plain entity that a scope belongs to.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let player = game.world_mut().spawn(());
/// game.pause(player);
/// assert_eq!(game.scopes().next().unwrap().owner, Some(Owner::Entity(player)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// One life of a pooled object.
    Object(Handle),
    /// An entity that isn't pooled.
    Entity(Entity),
}

impl Owner {
    /// The entity, pooled or not.
    #[inline]
    pub fn entity(self) -> Entity {
        match self {
            Self::Object(handle) => handle.entity(),
            Self::Entity(entity) => entity,
        }
    }
}

impl From<Handle> for Owner {
    #[inline]
    fn from(handle: Handle) -> Self {
        Self::Object(handle)
    }
}

impl From<Entity> for Owner {
    #[inline]
    fn from(entity: Entity) -> Self {
        Self::Entity(entity)
    }
}

/// The component of a plain entity that has a scope. Despawning drops it, which is how the scheduler finds out.
pub(super) struct ScopeLink {
    pub scope: Scope,
    pub lost_scopes: Arc<WakeQueue>,
}

impl Drop for ScopeLink {
    fn drop(&mut self) {
        self.lost_scopes.wake(self.scope.index() as u32);
    }
}

pub(super) fn linked_scope(world: &World, entity: Entity) -> Option<Scope> {
    Some(world.get::<&ScopeLink>(entity).ok()?.scope)
}

/// How fast scaled time runs for each entity, against the scheduler's. A loop reads it in one step, without the world.
#[derive(Clone, Default)]
pub(super) struct Rates(
    /// By entity id: the generation that it is for, and the rate. No entity's generation is 0.
    Rc<RefCell<Vec<(u32, f32)>>>,
);

#[inline(always)]
fn generation(entity: Entity) -> u32 {
    (entity.to_bits().get() >> 32) as u32
}

impl Rates {
    #[inline(always)]
    pub fn get(&self, entity: Entity) -> f32 {
        match self.0.borrow().get(entity.id() as usize) {
            Some(&(listed, rate)) if listed == generation(entity) => rate,
            _ => 1.0,
        }
    }

    fn set(&self, entity: Entity, rate: f32) {
        *grown_to(&mut self.0.borrow_mut(), entity.id() as usize) = (generation(entity), rate);
    }
}

#[derive(Default)]
pub(super) struct Owners {
    /// By scope index.
    pub scopes: Vec<OwnedScope>,
    /// By entity id: the index of the latest scope that it had.
    pub latest_scopes: Vec<u32>,
    pub rates: Rates,
    /// By coroutine index: the latest delay there, and its object.
    pub delays: Vec<Option<(CoroutineId, Handle)>>,
    /// The listeners of scopes that are ending. They close after the release hooks, which may send a last value.
    pub closing: Vec<Closer>,
    /// Empty lists, for the next scopes to have listeners.
    spare_lists: Vec<Vec<Closer>>,
    /// How many such lists exist, so that `spare_lists` can have room for them all.
    lists_made: usize,
    /// The plain entities of scopes that are ending.
    pub despawning: Vec<Entity>,
    /// Scratch space, for the scopes whose owners have vanished.
    pub lost: Vec<(Owner, Scope)>,
}

#[derive(Default)]
pub(super) struct OwnedScope {
    pub owner: Option<(Owner, Scope)>,
    listeners: Vec<Closer>,
}

impl Owners {
    #[inline]
    pub fn of_scope(&self, index: u32) -> Option<Owner> {
        Some(self.scopes.get(index as usize)?.owner?.0)
    }

    #[inline]
    pub fn of_delay(&self, id: CoroutineId) -> Option<Handle> {
        self.delays.get(id.index())?.filter(|&(delay, _)| delay == id).map(|(_, handle)| handle)
    }

    pub fn insert(&mut self, scope: Scope, owner: Owner) {
        let entity = owner.entity();
        *grown_to(&mut self.latest_scopes, entity.id() as usize) = scope.index() as u32;
        self.rates.set(entity, 1.0);
        grown_to(&mut self.scopes, scope.index()).owner = Some((owner, scope));
    }

    /// Has a listener closed when the scope at `index` ends.
    pub fn add_listener(&mut self, index: u32, listener: Closer) {
        let listeners = &mut self.scopes[index as usize].listeners;
        if listeners.capacity() == 0 {
            *listeners = self.spare_lists.pop().unwrap_or_else(|| {
                self.lists_made += 1;
                self.spare_lists.reserve(self.lists_made);
                Vec::new()
            });
        }
        // Remove dropped listeners before growing, or a long life would leak them.
        if listeners.len() == listeners.capacity() {
            listeners.retain(Closer::is_open);
            listeners.reserve(listeners.len() / 4);
        }
        listeners.push(listener);
    }

    pub fn set_rate(&self, index: u32, rate: f32) {
        // The scope of a despawned entity can still be there when hecs has reused the id.
        if let Some(entity) = self.of_scope(index).map(Owner::entity)
            && self.latest_scopes[entity.id() as usize] == index
        {
            self.rates.set(entity, rate);
        }
    }

    /// Forgets the owner of a scope that has ended, and moves its listeners to `closing`.
    pub fn remove(&mut self, index: u32) -> Option<(Owner, Scope)> {
        self.set_rate(index, 1.0);
        let owned = self.scopes.get_mut(index as usize)?;
        let (owner, scope) = owned.owner.take()?;
        if !owned.listeners.is_empty() {
            self.closing.append(&mut owned.listeners);
            self.spare_lists.push(std::mem::take(&mut owned.listeners));
        }
        Some((owner, scope))
    }
}

/// The item at `index`, after growing the list to reach it.
#[inline]
pub(super) fn grown_to<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if index >= list.len() {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}
