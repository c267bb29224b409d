//! Lending: how a coroutine gets `&mut` to the game that owns it, with no `unsafe` and no `RefCell` around the game.
//!
//! A host is one pointer. To run coroutines it swaps itself for a hollow value and moves into a cell that they share.
//! [`Co::with`] moves it out for the length of a closure. So there is one owner at any time, and `&mut` is honest.

use std::any::Any;
use std::cell::Cell;
use std::mem::{self, ManuallyDrop};
use std::panic::Location;
use std::rc::Rc;

use super::engine::Engine;
use super::{Co, CoroutineId, Parent, Task};

/// What coroutines run on, and what [`Co::with`] lends them: a [`Runtime`](crate::Runtime) or a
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

/// Seals [`Host`].
pub trait Lendable: Sized + 'static {
    fn link(&self) -> &Rc<Link<Self>>;
    /// What stands in the host's place while it is lent. No user code ever sees it.
    fn hollow() -> Self;
    fn is_hollow(&self) -> bool;
}

/// What a host shares with its coroutines.
pub type Link<H> = Shared<Cell<H>>;

/// A [`Link`] of any host, for whatever needs only the engine.
pub(super) type AnyLink = Shared<dyn Any>;

/// One allocation, so that a coroutine reaches both by one pointer.
pub struct Shared<L: ?Sized> {
    pub(crate) engine: Engine,
    /// Hollow, except while coroutines run.
    lent: L,
}

impl<H: Host> Link<H> {
    pub(crate) fn new() -> Rc<Self> {
        Rc::new(Self { engine: Engine::new(), lent: Cell::new(H::hollow()) })
    }

    /// Moves the lent host out for the length of `f`.
    #[inline(always)]
    #[track_caller]
    pub(super) fn with<R>(&self, f: impl FnOnce(&mut H) -> R) -> R {
        let mut borrowed = Borrowed { link: self, host: ManuallyDrop::new(self.lent.replace(H::hollow())) };
        assert!(!borrowed.host.is_hollow(), "a `Co` was used outside its coroutine");
        f(&mut borrowed.host)
    }
}

/// Puts the host back for the next coroutine, even through a panic.
struct Borrowed<'a, H: Host> {
    link: &'a Link<H>,
    host: ManuallyDrop<H>,
}

impl<H: Host> Drop for Borrowed<'_, H> {
    #[inline(always)]
    fn drop(&mut self) {
        // Only hollow values are forgotten. Dropping them would put a call to the host's destructor in every `with`.
        mem::forget(self.link.lent.replace(mem::replace(&mut self.host, H::hollow())));
    }
}

/// Brings the host home, even through a panic.
struct Loan<'a, H: Host> {
    home: &'a mut H,
    link: Rc<Link<H>>,
}

impl<'a, H: Host> Loan<'a, H> {
    fn new(home: &'a mut H) -> Self {
        let link = home.link().clone();
        link.lent.set(mem::replace(home, H::hollow()));
        Self { home, link }
    }
}

impl<H: Host> Drop for Loan<'_, H> {
    fn drop(&mut self) {
        *self.home = self.link.lent.replace(H::hollow());
    }
}

pub(crate) fn tick(host: &mut impl Host, dt: f32) {
    Loan::new(host).link.engine.tick(dt);
}

pub(crate) fn start<H: Host, F: Future + 'static>(
    host: &mut H,
    parent: Parent,
    name: &'static str,
    site: &'static Location<'static>,
    body: impl FnOnce(Co<H>) -> F,
) -> Task<F::Output> {
    let loan = Loan::new(host);
    loan.link.engine.start(loan.link.clone(), parent, name, site, || body(Co::new(loan.link.clone())))
}

pub(crate) fn stop(host: &mut impl Host, id: CoroutineId) -> bool {
    let was_running = host.link().engine.end(id);
    bury(host);
    was_running
}

pub(crate) fn stop_all(host: &mut impl Host) {
    host.link().engine.books.borrow_mut().end_all();
    bury(host);
}

pub(crate) fn stop_group(host: &mut impl Host, group: u32) {
    host.link().engine.books.borrow_mut().end_group(group);
    bury(host);
}

/// For a host's destructor. Coroutines hold their scheduler, so they must be dropped for it to be freed.
pub(crate) fn close(host: &mut impl Host) {
    host.link().engine.closed.set(true);
    stop_all(host);
}

fn bury(host: &mut impl Host) {
    Loan::new(host).link.engine.bury();
}
