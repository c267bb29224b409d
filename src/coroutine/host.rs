//! How a coroutine gets `&mut` to the game that owns it, with no `unsafe` and no `RefCell` around the game.
//!
//! A host, that is a `Runtime` or a `Scheduler`, is one pointer. To run coroutines it is *lent*: it moves into a cell
//! that they all share, and leaves an empty placeholder behind. [`Co::with`](crate::Co::with) moves it out of the cell
//! for the length of a closure. So it has exactly one owner at any time.

use std::any::Any;
use std::cell::Cell;
use std::mem::{self, ManuallyDrop};
use std::rc::Rc;

use super::executor::Executor;
use super::id::CoroutineId;
use super::tick::TickHost;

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
    fn delay_over(&mut self, _id: CoroutineId) {}
    /// Loads what the delays among `ids` will need into the CPU cache.
    fn prefetch_delays(&mut self, _ids: &[CoroutineId]) {}
    /// Scaled time has begun to run at `rate` in the scope at `index`, against the scheduler's. The table is borrowed.
    fn scope_retimed(&self, _index: u32, _rate: f32) {}
    /// Drains the executor's `lost_scopes`, and ends those whose owners are gone.
    fn end_lost_scopes(&mut self) {}
}

/// What a host shares with its coroutines.
pub type Shared<H> = SharedState<Cell<H>>;

/// [`Shared`] with the host's type erased, for code that needs only the executor.
pub(crate) type AnyShared = SharedState<dyn Any>;

/// The executor and the cell are one allocation, so that a coroutine reaches both through one pointer.
pub struct SharedState<L: ?Sized> {
    pub(crate) executor: Executor,
    /// Holds the host while it is lent, and a placeholder otherwise.
    lent: L,
}

impl<H: Host> Shared<H> {
    pub(crate) fn new() -> Rc<Self> {
        Rc::new(Self { executor: Executor::new(), lent: Cell::new(H::placeholder()) })
    }

    /// Moves the lent host out for the length of `f`.
    #[inline(always)]
    #[track_caller]
    pub(super) fn with<R>(&self, f: impl FnOnce(&mut H) -> R) -> R {
        let mut guard = HostGuard { shared: self, host: ManuallyDrop::new(self.lent.replace(H::placeholder())) };
        assert!(!guard.host.is_placeholder(), "a `Co` was used outside its coroutine, or while the game was lent out");
        f(&mut guard.host)
    }
}

impl<H: Host> TickHost for Shared<H> {
    fn delay_over(&self, id: CoroutineId) {
        self.with(|host| host.delay_over(id));
    }

    fn prefetch_delays(&self, ids: &[CoroutineId]) {
        self.with(|host| host.prefetch_delays(ids));
    }

    fn end_lost_scopes(&self) {
        self.with(|host| {
            // A coroutine may have swapped the host for another, which knows nothing of these scopes.
            if std::ptr::eq(&**host.shared(), self) {
                host.end_lost_scopes()
            } else {
                self.executor.lost_scopes.drain(drop)
            }
        });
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

pub(crate) fn tick(host: &mut impl Host, dt: f32) {
    let loan = Loan::new(host);
    loan.shared.executor.tick(dt, &*loan.shared);
}

pub(crate) fn stop(host: &mut impl Host, id: CoroutineId) -> bool {
    let was_running = host.shared().executor.end(id);
    drop_ended(host);
    was_running
}

pub(crate) fn stop_all(host: &mut impl Host) {
    host.shared().executor.table.borrow_mut().end_all(false);
    drop_ended(host);
}

pub(crate) fn stop_scripts(host: &mut impl Host) {
    host.shared().executor.table.borrow_mut().end_all(true);
    drop_ended(host);
}

/// Stops every coroutine, for a host's destructor. Each holds an `Rc` to the executor, which would otherwise leak.
pub(crate) fn close(host: &mut impl Host) {
    host.shared().executor.closed.set(true);
    stop_all(host);
}

#[inline]
pub(crate) fn drop_ended(host: &mut impl Host) {
    if host.shared().executor.has_ended() {
        Loan::new(host).shared.executor.drop_ended();
    }
}
