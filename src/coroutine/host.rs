//! Lending: how a coroutine gets `&mut` to the game that owns it, with no `unsafe` and no `RefCell` around the game.
//!
//! A host is one pointer. To run coroutines it swaps itself for a hollow value and moves into a cell that they share.
//! [`Co::with`] moves it out for the length of a closure. So there is one owner at any time, and `&mut` is honest.

use std::cell::Cell;
use std::mem;
use std::panic::Location;
use std::rc::Rc;

use super::engine::Engine;
use super::{Co, CoroutineId, Parent, Task};

/// What coroutines run on, and what [`Co::with`] lends them: a [`Runtime`](crate::Runtime) or a
/// [`Scheduler`](crate::Scheduler).
pub trait Host: Lendable {}

/// Seals [`Host`].
pub trait Lendable: Sized + 'static {
    fn link(&self) -> &Rc<Link<Self>>;
    /// What stands in the host's place while it is lent. No user code ever sees it.
    fn hollow() -> Self;
}

/// What a host shares with its coroutines.
pub struct Link<H> {
    pub(crate) engine: Rc<Engine>,
    pub(super) lent: Cell<Option<H>>,
}

impl<H> Link<H> {
    pub(crate) fn new() -> Rc<Self> {
        Rc::new(Self { engine: Rc::new(Engine::new()), lent: Cell::new(None) })
    }
}

/// Brings the host home, even through a panic.
struct Loan<'a, H> {
    home: &'a mut H,
    link: Rc<Link<H>>,
}

impl<H> Drop for Loan<'_, H> {
    fn drop(&mut self) {
        if let Some(host) = self.link.lent.take() {
            *self.home = host;
        }
    }
}

#[inline]
fn lend<H: Host, R>(host: &mut H, f: impl FnOnce(&Rc<Link<H>>) -> R) -> R {
    let link = host.link().clone();
    link.lent.set(Some(mem::replace(host, H::hollow())));
    let loan = Loan { home: host, link };
    f(&loan.link)
}

pub(crate) fn tick(host: &mut impl Host, dt: f32) {
    lend(host, |link| link.engine.tick(dt));
}

pub(crate) fn start<H: Host, F: Future + 'static>(
    host: &mut H,
    parent: Parent,
    name: &'static str,
    site: &'static Location<'static>,
    body: impl FnOnce(Co<H>) -> F,
) -> Task<F::Output> {
    lend(host, |link| link.engine.start(parent, name, site, |id| body(Co::new(link.clone(), id))))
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
    lend(host, |link| link.engine.bury());
}
