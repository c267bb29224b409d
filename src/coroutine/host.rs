//! What the scheduler needs from the `Runtime` or `Scheduler` that holds it, and how a coroutine gets `&mut` to that, with
//! no `unsafe` and no `RefCell` around the game.
//!
//! A host, that is a `Runtime` or a `Scheduler`, is one pointer. To run coroutines it is *lent*: it moves into a cell
//! that they all share, and leaves an empty placeholder behind. [`Co::with`](crate::Co::with) moves it out of the cell
//! for the length of a closure. So it has exactly one owner at any time.

use std::cell::Cell;
use std::mem::{self, ManuallyDrop};
use std::rc::Rc;

use super::executor::{Executor, TickHost};
use super::id::CoroutineId;

/// What coroutines run on, and what [`Co::with`](crate::Co::with) lends them: a [`Runtime`](crate::Runtime) or a
/// [`Scheduler`](crate::Scheduler).
///
/// ```
/// # use tidepool::*;
/// async fn nap<H: Host>(co: Co<H>) {
///     co.wait(1.0).await;
/// }
/// Runtime::new(()).start("nap", nap);
/// Scheduler::new(()).start("nap", nap);
/// ```
pub trait Host: Lendable {}

/// The private methods of [`Host`]. Other crates can't name this trait, so they can't implement that one.
pub trait Lendable: Sized + 'static {
    fn shared(&self) -> &Rc<Shared<Self>>;
    /// An empty value that takes the host's place while it is lent. User code never sees one.
    fn placeholder() -> Self;
    fn is_placeholder(&self) -> bool;
    /// A delay's time has come.
    fn delay_over(&mut self, _token: u64) {}
    /// Scaled time has begun to run at `rate` in a labelled scope, against the scheduler's. The table is borrowed.
    fn scope_retimed(&self, _label: u32, _rate: f32) {}
    /// The game's own time scale has been set.
    fn game_retimed(&self, _scale: f32) {}
    /// If the executor's `host_changed` is set, clears it, and ends the scopes whose owners are gone.
    fn end_lost_scopes(&mut self) {}
}

/// What a host shares with its coroutines.
pub struct Shared<H> {
    pub(crate) executor: Rc<Executor>,
    /// Holds the host while it is lent, and a placeholder otherwise.
    lent: Cell<H>,
}

impl<H: Host> Shared<H> {
    pub(crate) fn new() -> Rc<Self> {
        Rc::new(Self { executor: Rc::new(Executor::new()), lent: Cell::new(H::placeholder()) })
    }

    /// Moves the lent host out for the length of `f`.
    #[inline(always)]
    #[track_caller]
    pub(super) fn with<R>(&self, f: impl FnOnce(&mut H) -> R) -> R {
        let mut guard = HostGuard { shared: self, host: ManuallyDrop::new(self.lent.replace(H::placeholder())) };
        assert!(!guard.host.is_placeholder(), "a `Co` was used outside its coroutine, or while the game was lent out");
        f(&mut guard.host)
    }

    /// Calls `f`, unless a coroutine or hook has swapped the host for another, which knows nothing of these scopes.
    fn with_own(&self, f: impl FnOnce(&mut H)) -> bool {
        self.with(|host| std::ptr::eq(&**host.shared(), self).then(|| f(host)).is_some())
    }
}

/// Puts the host back in the shared cell when dropped, so also on a panic.
struct HostGuard<'a, H: Host> {
    shared: &'a Shared<H>,
    host: ManuallyDrop<H>,
}

impl<H: Host> Drop for HostGuard<'_, H> {
    #[inline(always)]
    fn drop(&mut self) {
        // What is forgotten is a placeholder. Dropping it would put a call to the host's destructor in every `with`.
        mem::forget(self.shared.lent.replace(mem::replace(&mut self.host, H::placeholder())));
    }
}

/// Lends the host for as long as it lives, and moves it back when dropped, so also on a panic.
pub(super) struct Loan<'a, H: Host> {
    host: &'a mut H,
    pub shared: Rc<Shared<H>>,
}

impl<'a, H: Host> Loan<'a, H> {
    pub fn new(host: &'a mut H) -> Self {
        let shared = host.shared().clone();
        shared.lent.set(mem::replace(host, H::placeholder()));
        Self { host, shared }
    }
}

impl<H: Host> Drop for Loan<'_, H> {
    fn drop(&mut self) {
        *self.host = self.shared.lent.replace(H::placeholder());
    }
}

impl<H: Host> TickHost for Shared<H> {
    fn delay_over(&self, token: u64) {
        self.with_own(|host| host.delay_over(token));
    }

    fn scope_retimed(&self, label: u32, rate: f32) {
        self.with_own(|host| host.scope_retimed(label, rate));
    }

    fn end_lost_scopes(&self) {
        if !self.with_own(H::end_lost_scopes) {
            self.executor.host_changed.set(false);
        }
    }
}

pub(crate) fn tick(host: &mut impl Host, dt: f32) {
    let loan = Loan::new(host);
    loan.shared.executor.tick(dt, &*loan.shared);
}

pub(crate) fn stop(host: &mut impl Host, id: CoroutineId) -> bool {
    let was_running = host.shared().executor.end(id);
    drop_ended(host);
    was_running
}

pub(crate) fn stop_scripts(host: &mut impl Host) {
    host.shared().executor.table.borrow_mut().end_all();
    drop_ended(host);
}

/// Stops every coroutine, for a host's destructor. Each holds an `Rc` to the executor, which would otherwise leak.
pub(crate) fn close(host: &mut impl Host) {
    host.shared().executor.closed.set(true);
    stop_scripts(host);
}

#[inline]
pub(crate) fn drop_ended(host: &mut impl Host) {
    if host.shared().executor.has_ended() {
        Loan::new(host).shared.executor.drop_ended();
    }
}
