//! The world, the pool and the scheduler as one value, which systems, hooks and coroutines all reach by `&mut`.

mod as_scope;
mod coroutines;
mod delays;
mod loops;
mod objects;
mod owners;
mod prefab;
mod scopes;
mod time_scales;

use std::fmt;
use std::rc::Rc;

use hecs::{Entity, World};

use crate::coroutine::host::{self, Host, Lendable};
use crate::coroutine::lending::Shared;
use crate::pool::PoolHost;
use crate::{CoroutineId, Handle, Pool};
pub use loops::Pass;
pub use owners::Owner;
use owners::Owners;
use prefab::Hooks;
pub use prefab::Prefab;
pub use time_scales::TimeScales;

/// A hecs world, an entity pool, a coroutine scheduler and the game's own state `S`.
///
/// Systems take it by `&mut`, hooks are given it, and coroutines borrow it through [`Co::with`](crate::Co::with).
/// Dropping it stops every coroutine, and runs no hooks.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// let mut game = Runtime::new(());
/// game.start("nest", |mut co| async move {
///     co.wait(1.0).await;
///     co.with(|game| game.take(CRAB, (Hp(3),))).unwrap();
/// });
/// game.tick(1.0);
/// assert_eq!(game.pool().stats(CRAB)?.live, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Runtime<S: 'static = ()>(
    /// `None` in the placeholder that is left while this is lent to its coroutines.
    Option<Box<Inner<S>>>,
);

struct Inner<S: 'static> {
    shared: Rc<Shared<Runtime<S>>>,
    world: World,
    pool: Pool,
    /// By key index; `None` for a key that its first take registered.
    hooks: Vec<Option<Rc<Hooks<S>>>>,
    owners: Owners,
    state: S,
}

const NEVER_A_PLACEHOLDER: &str = "user code never sees a placeholder runtime";

impl<S> Runtime<S> {
    /// A runtime with an empty world, at frame 0.
    pub fn new(state: S) -> Self {
        Self::with_world(World::new(), state)
    }

    /// A runtime around a game's existing world. Its entities stay as they are, and aren't pooled.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut world = hecs::World::new();
    /// let rock = world.spawn((3_u32,));
    /// let mut game = Runtime::with_world(world, 0);
    /// let (world, total) = game.world_and_state_mut();
    /// *total += *world.query_one_mut::<&u32>(rock).unwrap();
    /// assert_eq!(*game.state(), 3);
    /// ```
    pub fn with_world(world: World, state: S) -> Self {
        let pool = Pool::new();
        Self(Some(Box::new(Inner {
            shared: Shared::new(),
            world,
            pool,
            hooks: Vec::new(),
            owners: Owners::new(),
            state,
        })))
    }

    /// The game's own state.
    #[inline]
    pub fn state(&self) -> &S {
        &self.inner().state
    }

    /// The game's own state, to change.
    #[inline]
    pub fn state_mut(&mut self) -> &mut S {
        &mut self.inner_mut().state
    }

    /// The world. A plain query on it sees idle objects too: see [`Live`](crate::Live).
    #[inline]
    pub fn world(&self) -> &World {
        &self.inner().world
    }

    /// The world, to change. After despawning pooled entities, call [`reconcile`](Self::reconcile).
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let rock = game.world_mut().spawn(("not pooled",));
    /// assert!(game.world().contains(rock));
    /// ```
    #[inline]
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.inner_mut().world
    }

    /// The world and the game's own state together, for a system that takes both.
    #[inline]
    pub fn world_and_state_mut(&mut self) -> (&mut World, &mut S) {
        let inner = self.inner_mut();
        (&mut inner.world, &mut inner.state)
    }

    /// The pool, for its keys and counts.
    #[inline]
    pub fn pool(&self) -> &Pool {
        &self.inner().pool
    }

    #[inline]
    fn inner(&self) -> &Inner<S> {
        self.0.as_ref().expect(NEVER_A_PLACEHOLDER)
    }

    #[inline]
    fn inner_mut(&mut self) -> &mut Inner<S> {
        self.0.as_mut().expect(NEVER_A_PLACEHOLDER)
    }

    fn hooks(&self, key_index: usize) -> Option<Rc<Hooks<S>>> {
        self.inner().hooks.get(key_index)?.clone()
    }
}

impl<S> PoolHost for Runtime<S> {
    #[inline]
    fn pool_and_world(&mut self) -> (&mut Pool, &mut World) {
        let inner = self.inner_mut();
        (&mut inner.pool, &mut inner.world)
    }

    fn on_spawn(&mut self, entity: Entity) {
        self.inner_mut().owners.forget_entity(entity.id());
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

    fn on_release(&mut self, key_index: usize, handle: Handle, coroutine_group: u32) {
        let run_hooks = |runtime: &mut Self| {
            if let Some(hooks) = runtime.hooks(key_index) {
                hooks.release.iter().for_each(|hook| hook(runtime, handle));
            }
        };
        if self.inner().owners.of_scope(coroutine_group) == Some(Owner::Object(handle)) {
            return self.end_scope(coroutine_group, run_hooks);
        }
        if let Some(delay) = self.lone_delay(handle, coroutine_group) {
            self.stop(delay);
        }
        run_hooks(self);
    }

    fn on_reconcile(&mut self) {
        self.end_lost(true);
        self.stop_lost_delays();
    }
}

impl<S> Host for Runtime<S> {}

impl<S> Lendable for Runtime<S> {
    #[inline]
    fn shared(&self) -> &Rc<Shared<Self>> {
        &self.inner().shared
    }

    #[inline]
    fn placeholder() -> Self {
        Self(None)
    }

    #[inline]
    fn is_placeholder(&self) -> bool {
        self.0.is_none()
    }

    #[inline]
    fn delay_over(&mut self, id: CoroutineId) {
        self.release_delayed(id);
    }

    fn prefetch_delays(&mut self, ids: &[CoroutineId]) {
        let Inner { pool, world, owners, .. } = self.inner_mut();
        pool.prefetch_tags(world, ids.iter().filter_map(|&id| owners.of_delay(id)));
    }

    fn scope_retimed(&self, index: u32, entity_id: u32, rate: f32) {
        let owners = &self.inner().owners;
        // The scope of a despawned entity can still be there when hecs has reused the id.
        if owners.scope_of(entity_id) == Some(index) {
            owners.time_scales.set_rate(entity_id, rate);
        }
    }

    fn game_retimed(&self, scale: f32) {
        self.inner().owners.time_scales.set_game_scale(scale);
    }

    fn end_lost_scopes(&mut self) {
        self.end_lost(false);
    }
}

impl<S> Drop for Runtime<S> {
    #[inline]
    fn drop(&mut self) {
        if !self.is_placeholder() {
            host::close(self);
        }
    }
}

impl<S: Default> Default for Runtime<S> {
    fn default() -> Self {
        Self::new(S::default())
    }
}

impl<S: fmt::Debug> fmt::Debug for Runtime<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Runtime");
        fields.field("state", self.state()).field("pool", self.pool()).field("coroutines", &self.coroutine_stats());
        fields.finish()
    }
}
