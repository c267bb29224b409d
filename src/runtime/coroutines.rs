//! The runtime's coroutines, and the lives that own them.

use std::panic::Location;

use super::Runtime;
use crate::coroutine::Parent;
use crate::coroutine::host::{self, Lendable};
use crate::pool::{NO_NOTE, Tag};
use crate::{Co, CoroutineId, CoroutineInfo, CoroutineStats, Handle, Stale, Task};

impl<S> Co<Runtime<S>> {
    /// Starts a coroutine that ends with the life of `owner`, and not with this one. It runs at once, up to its first
    /// wait.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.start("boss", |mut co| async move {
    ///     co.start_for(crab, "nap", |co| async move { co.wait(1.0).await }).unwrap();
    /// });
    /// assert_eq!(game.coroutines().next().unwrap().owner, Some(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn start_for<F: Future + 'static>(
        &mut self,
        owner: Handle,
        name: &'static str,
        body: impl FnOnce(Self) -> F,
    ) -> Result<Task<F::Output>, Stale> {
        let site = Location::caller();
        self.with(|runtime| runtime.start_owned(owner, name, site, body))
    }
}

impl<S> Runtime<S> {
    /// Advances time by `dt` seconds, and resumes the coroutines that are due, in the order that they were started.
    ///
    /// A negative or NaN `dt` counts as 0, and more than a day as a day; capping a long frame further is the game
    /// loop's job. Called from inside a coroutine, it does nothing.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let task = game.start("nap", |co| async move { co.wait(1.0).await });
    /// (0..60).for_each(|_| game.tick(1.0 / 60.0));
    /// assert!(!task.is_running());
    /// ```
    ///
    /// # Panics
    ///
    /// If a coroutine does. That one ends as if stopped, the rest of the tick runs, and then the panic goes on.
    pub fn tick(&mut self, dt: f32) {
        host::tick(self, dt);
    }

    /// Starts a coroutine, and runs it at once up to its first wait. It has no parent, wherever it is started from.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let mut task = game.start("sum", |_| async { 2 + 2 });
    /// assert_eq!(task.take_result(), Some(4));
    /// ```
    #[track_caller]
    pub fn start<F: Future + 'static>(
        &mut self,
        name: &'static str,
        body: impl FnOnce(Co<Self>) -> F,
    ) -> Task<F::Output> {
        host::start(self, Parent::Nobody, name, Location::caller(), body)
    }

    /// Stops a coroutine and its children, and drops their locals. Returns whether it was running.
    ///
    /// One that is in mid-run, such as the caller, goes on to its next `await` and ends there.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let task = game.start("nap", |co| async move { co.wait(1.0).await });
    /// assert!(game.stop(task.id()));
    /// assert!(!game.stop(task.id()));
    /// ```
    pub fn stop(&mut self, id: CoroutineId) -> bool {
        host::stop(self, id)
    }

    /// Stops every coroutine.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let task = game.start("nap", |co| async move { co.wait(1.0).await });
    /// game.stop_all();
    /// assert!(!task.is_running());
    /// ```
    pub fn stop_all(&mut self) {
        host::stop_all(self);
    }

    /// Whether a coroutine has started here, and neither finished nor been stopped.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let task = game.start("nap", |co| async move { co.wait(1.0).await });
    /// assert!(game.is_running(task.id()));
    /// ```
    pub fn is_running(&self, id: CoroutineId) -> bool {
        self.link().engine.is_running(id)
    }

    /// Sets how fast scaled time runs, from the next tick: 0 pauses it. A negative or NaN scale counts as 0.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// game.set_time_scale(0.5);
    /// game.tick(1.0);
    /// assert_eq!(game.time(), 0.5);
    /// ```
    pub fn set_time_scale(&mut self, scale: f32) {
        self.link().engine.clocks.set_scale(scale);
    }

    /// How fast scaled time runs: 1 at first.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// assert_eq!(game.time_scale(), 1.0);
    /// ```
    pub fn time_scale(&self) -> f32 {
        self.link().engine.clocks.scale()
    }

    /// How many ticks have begun.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// game.tick(0.25);
    /// assert_eq!(game.frame(), 1);
    /// ```
    pub fn frame(&self) -> u64 {
        self.link().engine.clocks.frame()
    }

    /// Seconds of scaled time so far.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// game.tick(0.25);
    /// assert_eq!(game.time(), 0.25);
    /// ```
    pub fn time(&self) -> f64 {
        self.link().engine.clocks.time()
    }

    /// Counts of coroutines.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// game.start("nap", |co| async move { co.wait(1.0).await });
    /// assert_eq!(game.coroutine_stats().live, 1);
    /// ```
    pub fn coroutine_stats(&self) -> CoroutineStats {
        self.link().engine.stats()
    }

    /// Starts a coroutine that ends with the life of `owner`, and runs it at once up to its first wait.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// let task = game.start_for(crab, "nap", |co| async move { co.wait(1.0).await })?;
    /// game.release(crab)?;
    /// assert!(!task.is_running());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn start_for<F: Future + 'static>(
        &mut self,
        owner: Handle,
        name: &'static str,
        body: impl FnOnce(Co<Self>) -> F,
    ) -> Result<Task<F::Output>, Stale> {
        self.start_owned(owner, name, Location::caller(), body)
    }

    /// Every running coroutine, in no set order.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// game.start("nap", |co| async move { co.wait(1.0).await });
    /// assert!(game.coroutines().map(|info| info.name).eq(["nap"]));
    /// ```
    pub fn coroutines(&self) -> impl Iterator<Item = CoroutineInfo<Handle>> {
        self.coroutines_from(0)
    }

    /// Those whose [`CoroutineId::index`] is at least `first`.
    pub(crate) fn coroutines_from(&self, first: usize) -> impl Iterator<Item = CoroutineInfo<Handle>> {
        let owners = &self.inner().owners;
        self.link().engine.coroutines(first, |group| owners[group as usize])
    }

    pub(super) fn start_owned<F: Future + 'static>(
        &mut self,
        owner: Handle,
        name: &'static str,
        site: &'static Location<'static>,
        body: impl FnOnce(Co<Self>) -> F,
    ) -> Result<Task<F::Output>, Stale> {
        let group = self.group_of(owner).ok_or(Stale)?;
        Ok(host::start(self, Parent::Group(group), name, site, body))
    }

    /// The group of coroutines that a life owns, made on first need.
    fn group_of(&mut self, owner: Handle) -> Option<u32> {
        let inner = self.inner_mut();
        let tag = inner.world.query_one_mut::<&mut Tag>(owner.entity()).ok().filter(|tag| tag.is_live(owner))?;
        if tag.note == NO_NOTE || inner.owners.get(tag.note as usize) != Some(&Some(owner)) {
            tag.note = inner.link.engine.add_group();
            let groups = inner.owners.len().max(tag.note as usize + 1);
            inner.owners.resize(groups, None);
            inner.owners[tag.note as usize] = Some(owner);
        }
        Some(tag.note)
    }

    /// Stops the coroutines of a life that has ended.
    pub(super) fn stop_owned(&mut self, owner: Handle, group: u32) {
        let entry = self.inner_mut().owners.get_mut(group as usize);
        if entry.is_some_and(|entry| entry.take_if(|noted| *noted == owner).is_some()) {
            host::stop_group(self, group);
        }
    }
}
