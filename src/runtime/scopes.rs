//! The runtime's own calls on scopes, and what ending one does to objects and entities.

use hecs::Component;

use super::Runtime;
use super::owners::{Owner, linked_scope};
use crate::coroutine::host::{self, Lendable};
use crate::coroutine::scope::FindScope;
use crate::pool::{release, take};
use crate::{AsScope, Event, Handle, Key, Listener, Parts, PoolError, ReleaseReason, ScopeInfo};

impl<S> Runtime<S> {
    /// [`take`](Self::take)s an object that pauses, slows and ends with `scope`. Its hooks and behaviours find it there.
    ///
    /// If the scope has ended, nothing is taken. If the take itself ends it, by recycling or in a hook, the new object
    /// goes with it, and the handle is stale.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let level = game.new_scope("level");
    /// let crab = game.take_in(level, CRAB, (Hp(3),))?;
    /// game.pause(level);
    /// assert!(game.is_paused(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn take_in<T: Parts>(&mut self, scope: impl AsScope<Self>, key: Key<T>, parts: T) -> Result<Handle, PoolError> {
        // A `Scope` names one life, whereas a pooled `Entity` might name the new object after a recycle.
        let scope = scope.find_or_make(self).and_then(|index| self.shared().executor.scope_at(index));
        let mut adopted = false;
        let adopt = scope.map(|scope| {
            let adopted = &mut adopted;
            move |game: &mut Self, object| *adopted = game.put_in(scope, object).is_ok()
        });
        let object = take::take_adopted(self, key, parts, adopt)?;
        if !adopted && self.is_live(object) {
            release::release(self, object, ReleaseReason::Scope).ok();
        }
        Ok(object)
    }

    /// Ends a scope and all inside it. Returns whether it had not ended already.
    ///
    /// Their coroutines are stopped. Then their objects are released with [`ReleaseReason::Scope`], inner ones first,
    /// and their plain entities are despawned. That includes `scope` itself, if it is an object or an entity.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let level = game.new_scope("level");
    /// let crab = game.take_in(level, CRAB, (Hp(3),))?;
    /// game.end(level);
    /// assert!(!game.is_live(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn end(&mut self, scope: impl AsScope<Self>) -> bool {
        let Some(index) = scope.find_or_make(self) else { return false };
        self.end_scope(index, |_| {});
        true
    }

    /// Listens to an event in one of an object's or entity's components. `None` if it is gone or has no such component.
    ///
    /// The listener is told that the sender is gone when that life ends, after its release hooks. With
    /// [`Event::listen`] it would not be, since an idle entity keeps its components.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// #[derive(Clone)]
    /// struct Shell { hit: Event<u32> }
    /// let crab = game.take_named("crab", (Shell { hit: Event::new() },))?;
    /// let hits = game.listen(crab, |shell: &Shell| &shell.hit).unwrap();
    /// game.release(crab)?;
    /// assert!(hits.is_closed());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn listen<C: Component, T: 'static>(
        &mut self,
        owner: impl Into<Owner>,
        event: impl FnOnce(&C) -> &Event<T>,
    ) -> Option<Listener<T>> {
        let owner = owner.into();
        let index = owner.find_or_make(self)?;
        let listener = event(&*self.world().get::<&C>(owner.entity()).ok()?).listen();
        self.inner_mut().owners.add_listener(index, listener.closer());
        Some(listener)
    }

    /// Every scope, in no set order. An object or entity is listed once something has used it as a scope.
    pub fn scopes(&self) -> impl Iterator<Item = ScopeInfo<Owner>> {
        self.shared().executor.scopes(0, |index| self.inner().owners.of_scope(index))
    }

    /// A snapshot of one scope; `None` if it has ended, or is an object or entity that has not been used as one.
    pub fn scope_info(&self, scope: impl AsScope<Self>) -> Option<ScopeInfo<Owner>> {
        let index = scope.find(self)?;
        self.shared().executor.scope_info(index, self.inner().owners.of_scope(index))
    }

    /// Ends the scope at `index`, and disposes of the owners that are still there. `then` runs before listeners close.
    pub(super) fn end_scope(&mut self, index: u32, then: impl FnOnce(&mut Self)) {
        let inner = self.inner_mut();
        let (closing, despawning) = (inner.owners.closing.len(), inner.owners.despawning.len());
        let mut objects = inner.pool.borrow_list();
        inner.shared.executor.end_scope(index, |ended| match inner.owners.remove(ended) {
            Some((Owner::Object(handle), _)) => objects.push(handle),
            Some((Owner::Entity(entity), scope)) if linked_scope(&inner.world, entity) == Some(scope) => {
                inner.owners.despawning.push(entity);
            }
            _ => {}
        });
        host::drop_ended(self);

        objects.retain(|&handle| self.is_live(handle));
        release::release_batch(self, &objects, ReleaseReason::Scope);
        self.inner_mut().pool.return_list(objects);
        // A hook may have ended other scopes meanwhile. Those have cleared up their own parts of these two lists.
        while self.inner().owners.despawning.len() > despawning
            && let Some(entity) = self.inner_mut().owners.despawning.pop()
        {
            // A hook may have cleared the world, and hecs then reuses ids.
            if linked_scope(self.world(), entity).is_some() {
                self.world_mut().despawn(entity).ok();
            }
        }
        then(self);
        let listeners = &mut self.inner_mut().owners.closing;
        listeners.drain(closing.min(listeners.len())..).for_each(|listener| listener.close());
    }

    /// Ends the scopes of entities that other code has despawned. Finding those that were pooled takes `search_all`.
    pub(super) fn end_lost(&mut self, search_all: bool) {
        let inner = self.inner_mut();
        let mut lost = std::mem::take(&mut inner.owners.lost);
        inner.shared.executor.lost_scopes.drain(|index| lost.extend(inner.owners.scopes[index as usize].owner));
        if search_all {
            lost.extend(inner.owners.scopes.iter().filter_map(|owned| owned.owner));
        }
        lost.retain(|&(owner, scope)| match owner {
            Owner::Object(handle) => !self.is_live(handle),
            Owner::Entity(entity) => linked_scope(self.world(), entity) != Some(scope),
        });
        // Objects go in order of taking, and entities in the order that they became scopes.
        lost.sort_unstable_by_key(|&(owner, scope)| match owner {
            Owner::Object(handle) => (Some(handle), scope),
            Owner::Entity(_) => (None, scope),
        });
        for (_, scope) in lost.drain(..) {
            self.end(scope);
        }
        self.inner_mut().owners.lost = lost;
    }
}
