//! Waiting for the first of several futures, for all of them, or for one with a time limit.

use std::error::Error;
use std::fmt;

use super::co::Co;
use super::group::{Futures, Winner};
use super::host::Host;
use super::timed_waits::Wait;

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

impl<H: Host> Co<H> {
    /// Waits for the first of several futures: a tuple of any types, or an array or `Vec` of one. See [`Futures`].
    ///
    /// The others are dropped, and any [`Task`](crate::Task) that they hold is stopped. To let a task run on, race
    /// `&mut task`. If several are ready at once, the earliest in the group wins.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut game = Runtime::new(false);
    /// let mut task = game.start("intro", |co| async move {
    ///     let scene = co.start_child("scene", |co| async move { co.wait(30.0).await });
    ///     co.race((scene, co.until(|game| *game.state()))).await
    /// });
    /// *game.state_mut() = true;
    /// game.tick(0.1);
    /// assert_eq!((task.take_result(), game.coroutine_stats().live), (Some(Winner::Second(())), 0));
    /// ```
    #[doc(alias = "select", alias = "any", alias = "WhenAny")]
    pub fn race<G: Futures>(&self, futures: G) -> impl Future<Output = G::First> {
        futures.race(self)
    }

    /// Waits for all of several futures, and returns their outputs in the same shape. See [`Futures`].
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// let mut task = game.start("both", |co| async move { co.join((co.wait(1.0), async { 7 })).await });
    /// game.tick(1.0);
    /// assert_eq!(task.take_result(), Some(((), 7)));
    /// ```
    #[doc(alias = "join_all", alias = "WhenAll")]
    pub fn join<G: Futures>(&self, futures: G) -> impl Future<Output = G::All> {
        futures.join(self)
    }

    /// Waits for `future`, but for no more than `seconds` of scaled time. If it is late, it loses as in a
    /// [`race`](Self::race).
    ///
    /// A future that can finish in the very tick that time runs out is in time.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut game = Runtime::new(0);
    /// let mut task = game.start("combo", |co| async move { co.within(2.0, co.until(|game| *game.state() > 2)).await });
    /// *game.state_mut() = 3;
    /// game.tick(2.0);
    /// assert_eq!(task.take_result(), Some(Ok(())));
    /// ```
    #[doc(alias = "timeout")]
    pub fn within<F: Future>(&self, seconds: f32, future: F) -> impl Future<Output = Result<F::Output, TimedOut>> {
        self.before(self.wait(seconds), future)
    }

    /// Like [`within`](Self::within), but ignores every time scale.
    #[doc(alias = "timeout_unscaled")]
    pub fn within_unscaled<F: Future>(
        &self,
        seconds: f32,
        future: F,
    ) -> impl Future<Output = Result<F::Output, TimedOut>> {
        self.before(self.wait_unscaled(seconds), future)
    }

    async fn before<F: Future>(&self, limit: Wait<'_>, future: F) -> Result<F::Output, TimedOut> {
        let limit = async {
            limit.await;
            self.shared.executor.last_call().await;
        };
        match self.race((future, limit)).await {
            Winner::First(output) => Ok(output),
            Winner::Second(()) => Err(TimedOut),
        }
    }
}
