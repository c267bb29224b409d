//! The runtime's coroutines, and how pooled objects own them.

use std::panic::Location;

use super::Runtime;
use crate::coroutine::host::Lendable;
use crate::coroutine::{scheduler_methods, scope};
use crate::{Co, CoroutineInfo, Handle, Owner, Stale, Task};

impl<S> Co<Runtime<S>> {
    /// Like [`Runtime::start_for`]: starts a coroutine that ends when `owner` is released, and not with this one.
    #[track_caller]
    pub fn start_for<F: Future + 'static>(
        &self,
        owner: Handle,
        name: &'static str,
        body: impl FnOnce(Self) -> F,
    ) -> Result<Task<F::Output>, Stale> {
        self.start_in_at(owner, name, Location::caller(), body).map_err(|_| Stale)
    }
}

impl<S> Runtime<S> {
    scheduler_methods!();

    /// Starts a coroutine that ends when `owner` is released, and runs it at once up to its first wait.
    ///
    /// It is [`start_in`](Self::start_in) for a handle, with the same error as the other calls on objects.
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
        self.shared().executor.coroutines(first, |id, scope| match scope {
            None => owners.of_delay(id),
            Some(scope) => match owners.of_scope(scope)? {
                Owner::Object(handle) => Some(handle),
                Owner::Entity(_) => None,
            },
        })
    }

    pub(super) fn start_owned<F: Future + 'static>(
        &mut self,
        owner: Handle,
        name: &'static str,
        site: &'static Location<'static>,
        body: impl FnOnce(Co<Self>) -> F,
    ) -> Result<Task<F::Output>, Stale> {
        scope::start_in(self, owner, name, site, body).map_err(|_| Stale)
    }
}
