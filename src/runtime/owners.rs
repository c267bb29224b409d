//! Which object or entity each scope and delay belongs to.

use std::sync::Arc;

use hecs::{Entity, World};

use super::time_scales::TimeScales;
use crate::event::Closer;
use crate::pool::{Census, KeyId, Lost, LostList, NamesObject};
use crate::{AsObject, Handle, Pool, Scope};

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

impl AsObject for Owner {}

impl NamesObject for Owner {
    fn to_entity(self) -> Entity {
        self.entity()
    }

    fn to_handle(self) -> Option<Handle> {
        match self {
            Self::Object(handle) => Some(handle),
            Self::Entity(_) => None,
        }
    }
}

/// The component of a plain entity that has a scope. Despawning drops it, which is how the runtime finds out.
struct ScopeLink {
    scope: Scope,
    lost: Arc<LostList>,
}

impl Drop for ScopeLink {
    fn drop(&mut self) {
        self.lost.insert(self.scope.serial, Lost { key: KeyId::NONE, index: self.scope.index() as u32 });
    }
}

pub(super) fn linked_scope(world: &World, entity: Entity) -> Option<Scope> {
    Some(world.get::<&ScopeLink>(entity).ok()?.scope)
}

/// What must end with an entity. Most objects that have a delay have nothing else, and so are spared a scope.
#[derive(Clone, Copy, Default)]
pub(super) struct Dependants {
    /// The index of its scope.
    pub scope: Option<u32>,
    /// The index of its delay's timer. That delay may have been stopped.
    pub delay: Option<u32>,
}

/// What is left to do for scopes that have just ended.
#[derive(Default)]
pub(super) struct Remains {
    pub objects: Vec<Handle>,
    pub entities: Vec<Entity>,
    /// They close after the release hooks, which may send a last value.
    pub listeners: Vec<Closer>,
}

pub(super) struct Owners {
    /// By entity id.
    dependants: Vec<Dependants>,
    /// By scope index.
    scopes: Vec<OwnedScope>,
    pub time_scales: TimeScales,
    /// How many plain entities have a [`ScopeLink`].
    linked: usize,
    lost: Arc<LostList>,
    census: Census<ScopeLink>,
    /// Storage to be used again. A hook may end one scope while another is ending.
    pub spare_remains: Vec<Remains>,
    spare_listeners: Vec<Vec<Closer>>,
    /// How many lists of listeners exist, so that `spare_listeners` can have room for them all.
    listener_lists: usize,
    pub lost_scopes: Vec<(Option<Handle>, Scope)>,
}

#[derive(Default)]
struct OwnedScope {
    owner: Option<(Owner, Scope)>,
    listeners: Vec<Closer>,
}

impl Owners {
    pub fn new(pool: &Pool) -> Self {
        let lost = Arc::<LostList>::default();
        Self {
            dependants: Vec::new(),
            scopes: Vec::new(),
            time_scales: TimeScales::new(pool.lost.clone(), lost.clone()),
            linked: 0,
            lost,
            census: Census::new(),
            spare_remains: Vec::new(),
            spare_listeners: Vec::new(),
            listener_lists: 0,
            lost_scopes: Vec::new(),
        }
    }

    #[inline]
    pub fn dependants(&self, entity: Entity) -> Dependants {
        self.dependants.get(entity.id() as usize).copied().unwrap_or_default()
    }

    #[inline]
    pub fn set_delay(&mut self, entity: Entity, delay: u32) {
        grown_to(&mut self.dependants, entity.id() as usize).delay = Some(delay);
    }

    #[inline]
    pub fn take_delay(&mut self, entity: Entity) -> Option<u32> {
        self.dependants.get_mut(entity.id() as usize)?.delay.take()
    }

    /// The scope at `index` and its owner, if it has one.
    #[inline]
    pub fn scope(&self, index: u32) -> Option<(Owner, Scope)> {
        self.scopes.get(index as usize)?.owner
    }

    pub fn insert_scope(&mut self, world: &mut World, scope: Scope, owner: Owner) {
        grown_to(&mut self.dependants, owner.entity().id() as usize).scope = Some(scope.index() as u32);
        grown_to(&mut self.scopes, scope.index()).owner = Some((owner, scope));
        match owner {
            Owner::Object(handle) => self.time_scales.insert(handle.entity(), true, handle.serial),
            Owner::Entity(entity) => {
                self.time_scales.insert(entity, false, scope.serial);
                world.insert_one(entity, ScopeLink { scope, lost: self.lost.clone() }).ok();
                self.linked += 1;
            }
        }
    }

    /// Has a listener closed when the scope at `index` ends.
    pub fn add_listener(&mut self, index: u32, listener: Closer) {
        let listeners = &mut self.scopes[index as usize].listeners;
        if listeners.capacity() == 0 {
            *listeners = self.spare_listeners.pop().unwrap_or_else(|| {
                self.listener_lists += 1;
                self.spare_listeners.reserve(self.listener_lists);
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

    /// Forgets a scope that has ended, and adds its owner and listeners to `remains`.
    pub fn remove_scope(&mut self, index: u32, remains: &mut Remains) {
        let Some(owned) = self.scopes.get_mut(index as usize) else { return };
        let Some((owner, _)) = owned.owner.take() else { return };
        if !owned.listeners.is_empty() {
            remains.listeners.append(&mut owned.listeners);
            self.spare_listeners.push(std::mem::take(&mut owned.listeners));
        }
        self.dependants[owner.entity().id() as usize] = Dependants::default();
        self.time_scales.set_rate(owner.entity().id(), 1.0);
        match owner {
            Owner::Object(handle) => remains.objects.push(handle),
            Owner::Entity(entity) => remains.entities.push(entity),
        }
    }

    /// Despawns the plain entity of a scope that has ended, unless other code has.
    pub fn despawn(&mut self, world: &mut World, entity: Entity) {
        self.linked = self.linked.saturating_sub(1);
        // A hook may have cleared the world, and hecs then gives out the same entities again.
        if linked_scope(world, entity).is_some() {
            world.despawn(entity).ok();
        }
    }

    /// Adds the scopes of plain entities that other code has taken out of the world to `lost_scopes`.
    #[inline]
    pub fn collect_lost(&mut self, world: &mut World) {
        let before = self.lost_scopes.len();
        self.lost.drain(|serial, lost| {
            let scope = self.scopes[lost.index as usize].owner.map(|(_, scope)| scope);
            self.lost_scopes.extend(scope.filter(|scope| scope.serial == serial).map(|scope| (None, scope)));
        });
        let left = self.linked.saturating_sub(self.lost_scopes.len() - before);
        if left > 0 && !self.census.matches(world, left) {
            self.lost_scopes.truncate(before);
            for (owner, scope) in self.scopes.iter().filter_map(|owned| owned.owner) {
                if matches!(owner, Owner::Entity(entity) if linked_scope(world, entity) != Some(scope)) {
                    self.lost_scopes.push((None, scope));
                }
            }
            self.census.accept(world, self.linked.saturating_sub(self.lost_scopes.len() - before));
        }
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
