//! Which object or entity each scope and delay belongs to.

use std::rc::Rc;
use std::sync::Arc;

use hecs::{Entity, World};

use super::time_scales::ScaleTable;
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

pub(super) struct Owners {
    /// By scope index.
    pub scopes: Vec<OwnedScope>,
    /// By entity id: the index of its scope.
    scope_indices: Vec<Option<u32>>,
    pub time_scales: Rc<ScaleTable>,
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
    pub fn new() -> Self {
        Self {
            scopes: Vec::new(),
            scope_indices: Vec::new(),
            time_scales: Rc::new(ScaleTable::new()),
            delays: Vec::new(),
            closing: Vec::new(),
            spare_lists: Vec::new(),
            lists_made: 0,
            despawning: Vec::new(),
            lost: Vec::new(),
        }
    }

    /// The index of the scope of the entity with this id, or of a despawned one that had it.
    #[inline]
    pub fn scope_of(&self, entity_id: u32) -> Option<u32> {
        *self.scope_indices.get(entity_id as usize)?
    }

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
        *grown_to(&mut self.scope_indices, entity.id() as usize) = Some(scope.index() as u32);
        self.time_scales.insert(entity);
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

    /// Forgets any scope that an entity id had, and its time scale.
    pub fn forget_entity(&mut self, id: u32) {
        if self.scope_indices.get_mut(id as usize).and_then(Option::take).is_some() {
            self.time_scales.set_rate(id, 1.0);
        }
    }

    /// Forgets the owner of a scope that has ended, and moves its listeners to `closing`.
    pub fn remove(&mut self, index: u32) -> Option<(Owner, Scope)> {
        let owned = self.scopes.get_mut(index as usize)?;
        let (owner, scope) = owned.owner.take()?;
        if !owned.listeners.is_empty() {
            self.closing.append(&mut owned.listeners);
            self.spare_lists.push(std::mem::take(&mut owned.listeners));
        }
        if self.scope_of(owner.entity().id()) == Some(index) {
            self.forget_entity(owner.entity().id());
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
