//! The world, the pool and the scheduler as one value, which systems, hooks and coroutines all reach by `&mut`.

mod coroutines;
mod loops;
mod objects;
mod prefab;

use std::fmt;
use std::rc::Rc;

use hecs::{Entity, World};

use crate::coroutine::host::{self, Host, Lendable, Link};
use crate::pool::Keeper;
use crate::{Handle, Pool};
pub use loops::Pass;
use prefab::Hooks;
pub use prefab::Prefab;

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
pub struct Runtime<S: 'static = ()>(Option<Box<Inner<S>>>);

struct Inner<S: 'static> {
    link: Rc<Link<Runtime<S>>>,
    world: World,
    pool: Pool,
    /// By shelf.
    hooks: Vec<Option<Rc<Hooks<S>>>>,
    /// The life that each group of coroutines ends with.
    owners: Vec<Option<Handle>>,
    state: S,
}

const LENT: &str = "a runtime is hollow only while nothing can reach it";

impl<S> Runtime<S> {
    /// A runtime with an empty world, at frame 0.
    ///
    /// ```
    /// # use tidepool::*;
    /// let game = Runtime::new("any state");
    /// assert_eq!(game.frame(), 0);
    /// ```
    pub fn new(state: S) -> Self {
        let (world, pool) = (World::new(), Pool::new());
        Self(Some(Box::new(Inner { link: Link::new(), world, pool, hooks: Vec::new(), owners: Vec::new(), state })))
    }

    /// The game's own state.
    ///
    /// ```
    /// # use tidepool::*;
    /// assert_eq!(*Runtime::new(7).state(), 7);
    /// ```
    #[inline]
    pub fn state(&self) -> &S {
        &self.inner().state
    }

    /// The game's own state, to change.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut game = Runtime::new(7);
    /// *game.state_mut() += 1;
    /// assert_eq!(*game.state(), 8);
    /// ```
    #[inline]
    pub fn state_mut(&mut self) -> &mut S {
        &mut self.inner_mut().state
    }

    /// The world. A plain query on it sees idle objects too: see [`Live`](crate::Live).
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.take(CRAB, (Hp(3),))?;
    /// assert_eq!(game.world().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// The pool, for its keys and counts.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.take(CRAB, (Hp(3),))?;
    /// assert_eq!(game.pool().stats(CRAB)?.live, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn pool(&self) -> &Pool {
        &self.inner().pool
    }

    #[inline]
    fn inner(&self) -> &Inner<S> {
        self.0.as_ref().expect(LENT)
    }

    #[inline]
    fn inner_mut(&mut self) -> &mut Inner<S> {
        self.0.as_mut().expect(LENT)
    }

    fn hooks(&self, shelf: usize) -> Option<Rc<Hooks<S>>> {
        self.inner().hooks.get(shelf)?.clone()
    }
}

impl<S> Keeper for Runtime<S> {
    #[inline]
    fn parts(&mut self) -> (&mut Pool, &mut World) {
        let inner = self.inner_mut();
        (&mut inner.pool, &mut inner.world)
    }

    fn on_create(&mut self, shelf: usize, entity: Entity) {
        if let Some(hooks) = self.hooks(shelf) {
            hooks.create.iter().for_each(|hook| hook(self, entity));
        }
    }

    fn on_take(&mut self, shelf: usize, handle: Handle) {
        if let Some(hooks) = self.hooks(shelf) {
            hooks.take.iter().chain(&hooks.behaviours).for_each(|hook| hook(self, handle));
        }
    }

    fn on_release(&mut self, shelf: usize, handle: Handle, note: u32) {
        self.stop_owned(handle, note);
        if let Some(hooks) = self.hooks(shelf) {
            hooks.release.iter().for_each(|hook| hook(self, handle));
        }
    }

    fn on_reconcile(&mut self) {
        let owners = self.inner().owners.iter().zip(0..);
        let mut lost: Vec<_> = owners.filter_map(|(&owner, group)| Some((owner?, group))).collect();
        lost.retain(|&(owner, _)| !self.is_live(owner));
        lost.sort_unstable();
        for (owner, group) in lost {
            self.stop_owned(owner, group);
        }
    }
}

impl<S> Host for Runtime<S> {}

impl<S> Lendable for Runtime<S> {
    #[inline]
    fn link(&self) -> &Rc<Link<Self>> {
        &self.inner().link
    }

    #[inline]
    fn hollow() -> Self {
        Self(None)
    }

    #[inline]
    fn is_hollow(&self) -> bool {
        self.0.is_none()
    }
}

impl<S> Drop for Runtime<S> {
    #[inline]
    fn drop(&mut self) {
        if !self.is_hollow() {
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
