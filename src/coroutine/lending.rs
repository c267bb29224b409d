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
use super::host::Host;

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
