//! The runtime's coroutines, and how pooled objects own them.

use std::panic::Location;

use super::Runtime;
use crate::coroutine::host::{self, Lendable};
use crate::coroutine::{Parent, co, scheduler_methods};
use crate::pool::{NO_GROUP, Tag};
use crate::{Co, CoroutineInfo, Handle, Stale, Task};

impl<S> Co<Runtime<S>> {
    /// Like [`Runtime::start_for`]: starts a coroutine that ends when `owner` is released, and not with this one.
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
    scheduler_methods!();

    /// Starts a coroutine that ends when `owner` is released, and runs it at once up to its first wait.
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
    pub fn coroutines(&self) -> impl Iterator<Item = CoroutineInfo<Handle>> {
        self.coroutines_from(0)
    }

    /// The running coroutines whose [`index`](crate::CoroutineId::index) is at least `first`.
    pub(crate) fn coroutines_from(&self, first: usize) -> impl Iterator<Item = CoroutineInfo<Handle>> {
        let owners = &self.inner().owners;
        self.shared().executor.coroutines(first, |group| owners[group as usize])
    }

    pub(super) fn start_owned<F: Future + 'static>(
        &mut self,
        owner: Handle,
        name: &'static str,
        site: &'static Location<'static>,
        body: impl FnOnce(Co<Self>) -> F,
    ) -> Result<Task<F::Output>, Stale> {
        let group = self.group_of(owner).ok_or(Stale)?;
        Ok(co::start(self, Parent::Group(group), name, site, body))
    }

    /// The group of coroutines that an object owns, made when first needed. `None` if the handle is stale.
    fn group_of(&mut self, owner: Handle) -> Option<u32> {
        let inner = self.inner_mut();
        let tag = inner.world.query_one_mut::<&mut Tag>(owner.entity()).ok().filter(|tag| tag.is_live(owner))?;
        if tag.coroutine_group == NO_GROUP || inner.owners.get(tag.coroutine_group as usize) != Some(&Some(owner)) {
            tag.coroutine_group = inner.shared.executor.add_group();
            let groups = inner.owners.len().max(tag.coroutine_group as usize + 1);
            inner.owners.resize(groups, None);
            inner.owners[tag.coroutine_group as usize] = Some(owner);
        }
        Some(tag.coroutine_group)
    }

    /// Stops the coroutines of an object that has been released.
    pub(super) fn stop_owned(&mut self, owner: Handle, group: u32) {
        let entry = self.inner_mut().owners.get_mut(group as usize);
        if entry.is_some_and(|entry| entry.take_if(|recorded| *recorded == owner).is_some()) {
            host::stop_group(self, group);
        }
    }
}
