//! The groups of futures that can be raced or joined: tuples, arrays and `Vec`s.

use std::convert::Infallible;
use std::error::Error;
use std::fmt;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll};

use super::co::Co;
use super::executor::Executor;
use super::host::Host;
use super::table::Awaiting;
use super::wakers::WakeQueue;

/// Which future of a tuple won a [`race`](Co::race), and its output. A `match` needs arms only for those in the race.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let mut task = game.start("race", |co| async move {
///     match co.race((co.wait(1.0), async { "quick" })).await {
///         Winner::First(()) => "slow",
///         Winner::Second(name) => name,
///     }
/// });
/// assert_eq!(task.take_result(), Some("quick"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Winner<A, B, C = Infallible, D = Infallible> {
    First(A),
    Second(B),
    Third(C),
    Fourth(D),
}

/// The time limit of [`Co::within`] ran out.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let mut task = game.start("hurry", |co| async move { co.within(1.0, co.wait(60.0)).await });
/// game.tick(1.0);
/// assert_eq!(task.take_result(), Some(Err(TimedOut)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedOut;

impl fmt::Display for TimedOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the time limit ran out")
    }
}

impl Error for TimedOut {}

/// Several futures, for [`Co::race`] and [`Co::join`].
///
/// | Group | `race` gives | `join` gives | Allocates |
/// |---|---|---|---|
/// | a tuple of 2 to 4, of any types | a [`Winner`] | a tuple | no |
/// | an array | the winner's index and output | an array | for each future |
/// | a `Vec` | the same in an `Option`, which is `None` if it was empty | a `Vec` | for each future |
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// let mut task = game.start("race", |co| async move { co.race([co.wait(2.0), co.wait(1.0)]).await });
/// game.tick(1.0);
/// assert_eq!(task.take_result(), Some((1, ())));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a group of futures",
    note = "pass a tuple of two to four futures, or an array or `Vec` of them, with no `.await` on each"
)]
pub trait Futures: Sealed {
    /// What a race gives.
    type First;
    /// What a join gives.
    type All;
    #[doc(hidden)]
    fn race<H: Host>(self, co: &Co<H>) -> impl Future<Output = Self::First>;
    #[doc(hidden)]
    fn join<H: Host>(self, co: &Co<H>) -> impl Future<Output = Self::All>;
}

/// Other crates can't name this trait, so they can't implement [`Futures`].
pub trait Sealed {}

/// Polls several futures in one poll of a coroutine, and keeps what they say apart.
///
/// A branch that says nothing is from another library, and may never wake, so it has the coroutine polled every tick.
struct Branches<'a> {
    executor: &'a Executor,
    /// What had been said before these branches, and what they have said.
    outer: Option<Awaiting>,
    awaiting: Option<Awaiting>,
    /// The carry that each branch begins with, and the least that a finished one has left.
    carry: f64,
    carry_left: Option<f64>,
}

impl<'a> Branches<'a> {
    fn new(executor: &'a Executor) -> Self {
        Self {
            executor,
            outer: executor.awaiting.take(),
            awaiting: None,
            carry: executor.carry.get(),
            carry_left: None,
        }
    }

    fn poll<F: Future>(&mut self, future: Pin<&mut F>, context: &mut Context<'_>) -> Poll<F::Output> {
        let executor = self.executor;
        let poll = future.poll(context);
        if poll.is_pending() && executor.awaiting.get().is_none() {
            executor.await_next_tick(context, Awaiting::Unknown);
        }
        let (said, carry) = (executor.awaiting.take(), executor.carry.replace(self.carry));
        if poll.is_ready() {
            self.carry_left = Some(self.carry_left.map_or(carry, |least| least.min(carry)));
        } else if let Some(said) = said {
            self.awaiting = Some(self.awaiting.map_or(said, |earlier| executor.sooner(earlier, said)));
        }
        poll
    }

    /// Passes `poll` on. What the branches said counts only if it is pending: otherwise nothing waits for them.
    fn finish<T>(self, poll: Poll<T>) -> Poll<T> {
        self.executor.awaiting.set(self.outer);
        match poll {
            Poll::Ready(_) => self.executor.carry.set(self.carry_left.unwrap_or(self.carry)),
            Poll::Pending => self.executor.await_on(self.awaiting.unwrap_or(Awaiting::Waker)),
        }
        poll
    }
}

/// Polls a branch, unless it has finished. A finished one is dropped at once, with whatever it borrows or listens to.
fn poll_branch<F: Future>(
    branches: &mut Branches<'_>,
    mut branch: Pin<&mut Option<F>>,
    context: &mut Context<'_>,
) -> Option<F::Output> {
    let Poll::Ready(output) = branches.poll(branch.as_mut().as_pin_mut()?, context) else { return None };
    branch.set(None);
    Some(output)
}

macro_rules! tuple_of_futures {
    ($($type:ident $future:ident $place:tt $variant:ident),+) => {
        impl<$($type: Future),+> Sealed for ($($type,)+) {}

        impl<$($type: Future),+> Futures for ($($type,)+) {
            type First = Winner<$($type::Output),+>;
            type All = ($($type::Output,)+);

            async fn race<H: Host>(self, co: &Co<H>) -> Self::First {
                let executor = &co.shared.executor;
                $(let mut $future = pin!(Some(self.$place));)+
                let winner = poll_fn(|context| {
                    let mut branches = Branches::new(executor);
                    $(if let Some(output) = poll_branch(&mut branches, $future.as_mut(), context) {
                        return branches.finish(Poll::Ready(Winner::$variant(output)));
                    })+
                    branches.finish(Poll::Pending)
                })
                .await;
                executor.drop_losers(|| { $($future.set(None);)+ });
                winner
            }

            async fn join<H: Host>(self, co: &Co<H>) -> Self::All {
                $(let mut $future = pin!(Some(self.$place));)+
                let mut outputs = ($(None::<$type::Output>,)+);
                poll_fn(|context| {
                    let mut branches = Branches::new(&co.shared.executor);
                    $(if let Some(output) = poll_branch(&mut branches, $future.as_mut(), context) {
                        outputs.$place = Some(output);
                    })+
                    branches.finish(if $(outputs.$place.is_some())&&+ { Poll::Ready(()) } else { Poll::Pending })
                })
                .await;
                ($(outputs.$place.expect("every branch has finished"),)+)
            }
        }
    };
}

tuple_of_futures!(A a 0 First, B b 1 Second);
tuple_of_futures!(A a 0 First, B b 1 Second, C c 2 Third);
tuple_of_futures!(A a 0 First, B b 1 Second, C c 2 Third, D d 3 Fourth);

impl<F: Future> Sealed for Vec<F> {}

impl<F: Future> Futures for Vec<F> {
    type First = Option<(usize, F::Output)>;
    type All = Vec<F::Output>;

    async fn race<H: Host>(self, co: &Co<H>) -> Self::First {
        let mut winner = None;
        poll_many(&co.shared.executor, self, |index, output| winner.replace((index, output)).is_none()).await;
        winner
    }

    async fn join<H: Host>(self, co: &Co<H>) -> Self::All {
        let mut outputs: Vec<_> = self.iter().map(|_| None).collect();
        poll_many(&co.shared.executor, self, |index, output| outputs[index].replace(output).is_some()).await;
        outputs.into_iter().flatten().collect()
    }
}

impl<F: Future, const N: usize> Sealed for [F; N] {}

impl<F: Future, const N: usize> Futures for [F; N] {
    type First = (usize, F::Output);
    type All = [F::Output; N];

    fn race<H: Host>(self, co: &Co<H>) -> impl Future<Output = Self::First> {
        const { assert!(N > 0, "a race needs at least one future") };
        let race = Vec::from(self).race(co);
        async { race.await.expect("the array is not empty") }
    }

    fn join<H: Host>(self, co: &Co<H>) -> impl Future<Output = Self::All> {
        let join = Vec::from(self).join(co);
        async { join.await.try_into().ok().expect("each future gives one output") }
    }
}

/// Polls `futures` until all have finished, or until `finished`, given an index and its output, returns `true`.
///
/// Each has a waker of its own, so a poll costs only as much as those that were woken.
async fn poll_many<F: Future>(
    executor: &Executor,
    futures: Vec<F>,
    mut finished: impl FnMut(usize, F::Output) -> bool,
) {
    let wakes = Arc::new(WakeQueue::default());
    let mut futures: Vec<_> =
        futures.into_iter().zip(0..).map(|(future, index)| Some((Box::pin(future), wakes.waker(index)))).collect();
    let mut left = futures.len();
    let mut due = Vec::from_iter(0..left);
    poll_fn(|context| {
        wakes.set_reader(Some(context.waker()));
        wakes.drain(|index| due.push(index as usize));
        due.sort_unstable();
        due.dedup();
        let mut branches = Branches::new(executor);
        for index in due.drain(..) {
            let Some((future, waker)) = &mut futures[index] else { continue };
            if let Poll::Ready(output) = branches.poll(future.as_mut(), &mut Context::from_waker(waker)) {
                futures[index] = None;
                left -= 1;
                if finished(index, output) {
                    return branches.finish(Poll::Ready(()));
                }
            }
        }
        // Only those that were woken have been polled, so none of them speaks for all.
        branches.awaiting = branches.awaiting.filter(|said| said.is_polled_every_tick());
        branches.finish(if left == 0 { Poll::Ready(()) } else { Poll::Pending })
    })
    .await;
    wakes.set_reader(None);
    executor.drop_losers(|| drop(futures));
}
