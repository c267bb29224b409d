//! What the scheduler needs from the `Runtime` or `Scheduler` that holds it, and the calls that both make on it.

use std::rc::Rc;

use super::id::CoroutineId;
use super::lending::{Loan, Shared};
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
    /// Scaled time has begun to run at `rate` in a labelled scope, against the scheduler's. The table is borrowed.
    fn scope_retimed(&self, _label: u32, _rate: f32) {}
    /// The game's own time scale has been set.
    fn game_retimed(&self, _scale: f32) {}
    /// If the executor's `host_changed` is set, clears it, and ends the scopes whose owners are gone.
    fn end_lost_scopes(&mut self) {}
}

impl<H: Host> TickHost for Shared<H> {
    fn delay_over(&self, id: CoroutineId) {
        self.with(|host| host.delay_over(id));
    }

    fn end_lost_scopes(&self) {
        self.with(|host| {
            // A coroutine may have swapped the host for another, which knows nothing of these scopes.
            if std::ptr::eq(&**host.shared(), self) {
                host.end_lost_scopes()
            } else {
                self.executor.host_changed.set(false)
            }
        });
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
    host.shared().executor.table.borrow_mut().end_all(true);
    drop_ended(host);
}

/// Stops every coroutine, for a host's destructor. Each holds an `Rc` to the executor, which would otherwise leak.
pub(crate) fn close(host: &mut impl Host) {
    host.shared().executor.closed.set(true);
    host.shared().executor.table.borrow_mut().end_all(false);
    drop_ended(host);
}

#[inline]
pub(crate) fn drop_ended(host: &mut impl Host) {
    if host.shared().executor.has_ended() {
        Loan::new(host).shared.executor.drop_ended();
    }
}
