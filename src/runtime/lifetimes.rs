//! Ties the pool's lives to the scheduler's scopes: finds an object's scope, and ends each with the other.

use hecs::{Entity, World};

use super::owners::{Owner, Owners, Remains, linked_scope};
use super::{Inner, Runtime};
use crate::coroutine::Executor;
use crate::coroutine::host::{self, Lendable};
use crate::coroutine::scope::FindScope;
use crate::panics::FirstPanic;
use crate::pool::{PoolHost, release};
use crate::{AsObject, AsScope, CoroutineId, Handle, Pool, ReleaseReason};

/// `None` if the object is gone.
#[inline]
pub(super) fn live_owner<S>(game: &Runtime<S>, object: impl AsObject) -> Option<Owner> {
    let entity = object.to_entity();
    match game.handle(entity) {
        Some(handle) => object.to_handle().is_none_or(|given| given == handle).then_some(Owner::Object(handle)),
        None => game.is_live(object).then_some(Owner::Entity(entity)),
    }
}

fn find_scope<S>(game: &Runtime<S>, owner: Owner) -> Option<u32> {
    let owners = &game.inner().owners;
    let index = owners.dependants(owner.entity()).scope?;
    let (_, scope) = owners.scope(index).filter(|&(listed, _)| listed == owner)?;
    match owner {
        Owner::Object(_) => Some(index),
        // After `World::clear`, a new entity can be equal to the old one.
        Owner::Entity(entity) => (linked_scope(game.world(), entity) == Some(scope)).then_some(index),
    }
}

pub(super) fn find_delay<S>(game: &Runtime<S>, object: impl AsObject) -> Option<CoroutineId> {
    let owner = live_owner(game, object)?;
    // A plain entity with no scope has no delay of its own, though a despawned one of its id may not be noticed yet.
    let is_own = matches!(owner, Owner::Object(_)) || find_scope(game, owner).is_some();
    game.inner().delay_of(owner.entity()).filter(|_| is_own)
}

impl<S> Inner<S> {
    #[inline]
    pub(super) fn delay_of(&self, entity: Entity) -> Option<CoroutineId> {
        self.shared.executor.delay_at(self.owners.dependants(entity).delay?, entity.to_bits().get())
    }
}

fn stop_delay(executor: &Executor, owners: &mut Owners, entity: Entity) {
    let delay = owners.take_delay(entity).and_then(|timer| executor.delay_at(timer, entity.to_bits().get()));
    delay.into_iter().for_each(|delay| _ = executor.end(delay));
}

/// An object's scope is made when it is first needed.
pub(super) fn find_or_make_scope<S>(game: &mut Runtime<S>, owner: Owner) -> u32 {
    find_scope(game, owner).unwrap_or_else(|| {
        let delay = game.inner().delay_of(owner.entity());
        let Inner { shared, owners, world, .. } = game.inner_mut();
        let name = if matches!(owner, Owner::Object(_)) { "object" } else { "entity" };
        let scope = shared.executor.add_scope(name, Some(owner.entity().id()));
        if let Some(delay) = delay {
            shared.executor.adopt_delay(delay, scope.index() as u32);
        }
        owners.insert_scope(world, scope, owner);
        scope.index() as u32
    })
}

macro_rules! object_as_scope {
    ($($object:ty),+) => {$(
        impl<S> AsScope<Runtime<S>> for $object {}

        impl<S> FindScope<Runtime<S>> for $object {
            fn find(self, game: &Runtime<S>) -> Option<u32> {
                find_scope(game, live_owner(game, self)?)
            }

            fn find_or_make(self, game: &mut Runtime<S>) -> Option<u32> {
                game.settle();
                live_owner(game, self).map(|owner| find_or_make_scope(game, owner))
            }

            fn exists(self, game: &Runtime<S>) -> bool {
                game.is_live(self)
            }
        }
    )+};
}

object_as_scope!(Handle, Entity, Owner);

/// Ends the scope at `index`, and disposes of all that it owned. `then` runs before listeners close.
pub(super) fn end_scope<S>(game: &mut Runtime<S>, index: u32, then: impl FnOnce(&mut Runtime<S>)) {
    let Inner { shared, owners, .. } = game.inner_mut();
    let mut remains = owners.spare_remains.pop().unwrap_or_default();
    shared.executor.end_scope(index, |ended| owners.remove_scope(ended, &mut remains));
    dispose_of(game, remains, then);
}

/// Every step runs the user's code, and none is skipped if an earlier one panics.
fn dispose_of<S>(game: &mut Runtime<S>, mut remains: Remains, then: impl FnOnce(&mut Runtime<S>)) {
    let mut panic = FirstPanic::default();
    panic.catch(|| host::drop_ended(game));
    remains.objects.retain(|&handle| game.is_live(handle));
    panic.catch(|| _ = release::release_batch(game, &remains.objects, ReleaseReason::Scope));
    remains.objects.clear();
    while let Some(entity) = remains.entities.pop() {
        let Inner { shared, owners, world, .. } = game.inner_mut();
        shared.executor.host_changed.set(true);
        panic.catch(|| owners.despawn(world, entity));
    }
    panic.catch(|| then(game));
    remains.listeners.drain(..).for_each(|listener| listener.close());
    game.inner_mut().owners.spare_remains.push(remains);
    panic.resume();
}

/// Ends the lives and scopes whose entities other code has taken out of the world.
#[inline(never)]
pub(super) fn end_lost<S>(game: &mut Runtime<S>) {
    while game.shared().executor.host_changed.replace(false) {
        let Inner { shared, owners, pool, world, .. } = game.inner_mut();
        let executor = &shared.executor;
        pool.collect_lost(world, &mut |entity| {
            stop_delay(executor, owners, entity);
            if let Some((Owner::Object(handle), scope)) =
                owners.dependants(entity).scope.and_then(|it| owners.scope(it))
            {
                owners.lost_scopes.push((Some(handle), scope));
            }
        });
        owners.collect_lost(world);
        if owners.lost_scopes.is_empty() {
            return;
        }
        // All end before any of the user's code runs, since that could give their entity ids to new objects. Entities
        // go first, in the order that they became scopes, and then objects, in order of taking.
        owners.lost_scopes.sort_unstable_by(|a, b| b.cmp(a));
        let mut remains = owners.spare_remains.pop().unwrap_or_default();
        while let Some((_, scope)) = owners.lost_scopes.pop() {
            if executor.scope_at(scope.index() as u32) == Some(scope) {
                executor.end_scope(scope.index() as u32, |ended| owners.remove_scope(ended, &mut remains));
            }
        }
        dispose_of(game, remains, |_| {});
    }
}

impl<S> PoolHost for Runtime<S> {
    #[inline]
    fn pool_and_world(&mut self) -> (&mut Pool, &mut World) {
        let inner = self.inner_mut();
        (&mut inner.pool, &mut inner.world)
    }

    #[inline]
    fn settle(&mut self) {
        if self.shared().executor.host_changed.get() {
            end_lost(self);
        }
    }

    #[inline]
    fn has_dependants(&self, entity: Entity) -> bool {
        let dependants = self.inner().owners.dependants(entity);
        dependants.scope.is_some() || dependants.delay.is_some()
    }

    fn lend_world(&mut self) -> &mut World {
        self.world_mut()
    }

    fn despawn_plain(&mut self, entity: Entity) {
        match find_scope(self, Owner::Entity(entity)) {
            Some(index) => end_scope(self, index, |_| {}),
            None => _ = self.world_mut().despawn(entity),
        }
    }

    fn on_create(&mut self, key_index: usize, entity: Entity) {
        if let Some(hooks) = self.hooks(key_index) {
            hooks.create.iter().for_each(|hook| hook(self, entity));
        }
    }

    fn on_take(&mut self, key_index: usize, handle: Handle) {
        if let Some(hooks) = self.hooks(key_index) {
            hooks.take.iter().chain(&hooks.behaviours).for_each(|hook| hook(self, handle));
        }
    }

    fn on_release(&mut self, key_index: Option<usize>, handle: Handle) {
        let hooks = key_index.and_then(|key_index| self.hooks(key_index));
        let run_hooks = |game: &mut Self| hooks.iter().flat_map(|it| &it.release).for_each(|hook| hook(game, handle));
        if let Some(index) = find_scope(self, Owner::Object(handle)) {
            return end_scope(self, index, run_hooks);
        }
        let Inner { shared, owners, .. } = self.inner_mut();
        stop_delay(&shared.executor, owners, handle.entity());
        run_hooks(self);
    }
}
