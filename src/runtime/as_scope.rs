//! Finding the scope of a pooled object or a plain entity. Its record is made when it is first needed.

use hecs::Entity;

use super::Runtime;
use super::delays::is_scope;
use super::owners::{Owner, ScopeLink, linked_scope};
use crate::coroutine::host::Lendable;
use crate::coroutine::scope::FindScope;
use crate::pool::Tag;
use crate::{AsScope, Handle};

impl<S> Runtime<S> {
    /// The handle to an entity's latest life, if it is one of this pool's.
    fn pooled(&self, entity: Entity) -> Option<Handle> {
        let handle = self.world().get::<&Tag>(entity).ok()?.handle(entity);
        self.pool().name_of(handle).map(|_| handle)
    }
}

impl<S> AsScope<Runtime<S>> for Handle {}

impl<S> FindScope<Runtime<S>> for Handle {
    fn find(self, game: &Runtime<S>) -> Option<u32> {
        let owners = &game.inner().owners;
        let index = owners.scope_of(self.entity_id())?;
        (owners.of_scope(index) == Some(Owner::Object(self)) && game.is_live(self)).then_some(index)
    }

    fn find_or_make(self, game: &mut Runtime<S>) -> Option<u32> {
        let inner = game.inner_mut();
        let group = inner.pool.with_live_tag(&mut inner.world, self, |tag| tag.coroutine_group)?;
        // The index equals `group`. Not taking it from there lets the CPU go on while the tag is still being loaded.
        if let Some(index) = inner.owners.scope_of(self.entity_id()).filter(|_| is_scope(group)) {
            return Some(index);
        }
        let scope = inner.shared.executor.add_scope("object", Some(self.entity_id()));
        let index = scope.index() as u32;
        inner.pool.with_live_tag(&mut inner.world, self, |tag| tag.coroutine_group = index);
        inner.owners.insert(scope, Owner::Object(self));
        if let Some(delay) = game.lone_delay(self, group) {
            game.shared().executor.adopt_delay(delay, index);
        }
        Some(index)
    }

    fn exists(self, game: &Runtime<S>) -> bool {
        game.is_live(self)
    }
}

impl<S> AsScope<Runtime<S>> for Entity {}

/// A pooled entity stands for its current life.
impl<S> FindScope<Runtime<S>> for Entity {
    fn find(self, game: &Runtime<S>) -> Option<u32> {
        if let Some(handle) = game.pooled(self) {
            return handle.find(game);
        }
        let index = linked_scope(game.world(), self)?.find(game)?;
        (game.inner().owners.of_scope(index) == Some(Owner::Entity(self))).then_some(index)
    }

    fn find_or_make(self, game: &mut Runtime<S>) -> Option<u32> {
        if let Some(handle) = game.pooled(self) {
            return handle.find_or_make(game);
        }
        if let found @ Some(_) = self.find(game) {
            return found;
        }
        let inner = game.inner_mut();
        let executor = &inner.shared.executor;
        let scope = inner.world.contains(self).then(|| executor.add_scope("entity", Some(self.id())))?;
        let index = scope.index() as u32;
        inner.owners.insert(scope, Owner::Entity(self));
        executor.lost_scopes.reserve(index);
        inner.world.insert_one(self, ScopeLink { scope, lost_scopes: executor.lost_scopes.clone() }).ok()?;
        Some(index)
    }

    fn exists(self, game: &Runtime<S>) -> bool {
        game.pooled(self).map_or_else(|| game.world().contains(self), |handle| game.is_live(handle))
    }
}

impl<S> AsScope<Runtime<S>> for Owner {}

impl<S> FindScope<Runtime<S>> for Owner {
    fn find(self, game: &Runtime<S>) -> Option<u32> {
        match self {
            Self::Object(handle) => handle.find(game),
            Self::Entity(entity) => entity.find(game),
        }
    }

    fn find_or_make(self, game: &mut Runtime<S>) -> Option<u32> {
        match self {
            Self::Object(handle) => handle.find_or_make(game),
            Self::Entity(entity) => entity.find_or_make(game),
        }
    }

    fn exists(self, game: &Runtime<S>) -> bool {
        match self {
            Self::Object(handle) => handle.exists(game),
            Self::Entity(entity) => entity.exists(game),
        }
    }
}
