//! Waiting for the first of several tasks, for all of them, or for one with a time limit.
//!
//! These take only tasks, of one type, and allocate nothing. Those in [`combinators`](super::combinators) take any future.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::Poll;

use super::co::Co;
use super::host::{self, Host};
use super::task::{Stopped, Task};

impl<H: Host> Co<H> {
    /// Waits for the first of `tasks` to end, stops the others, and returns its index in the array and its result.
    ///
    /// If several have ended already, the earliest in the array wins. An empty array doesn't compile.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// async fn nap(co: Co<Runtime>, seconds: f32) -> f32 {
    ///     co.wait(seconds).await;
    ///     seconds
    /// }
    /// let mut task = game.start("parent", |co| async move {
    ///     let naps = [2.0, 1.0].map(|seconds| co.start_child("nap", |co| nap(co, seconds)));
    ///     co.first(naps).await
    /// });
    /// game.tick(1.0);
    /// assert_eq!(task.take_result(), Some((1, Ok(1.0))));
    /// ```
    pub async fn first<T, const N: usize>(&self, mut tasks: [Task<T>; N]) -> (usize, Result<T, Stopped>) {
        const { assert!(N > 0, "`first` needs at least one task") };
        let winner = poll_fn(|context| {
            // Polling a running task requests a wait, so look for an ended one before polling any.
            if let Some(index) = tasks.iter().position(|task| !task.is_running()) {
                return Pin::new(&mut tasks[index]).poll(context).map(|result| (index, result));
            }
            tasks.iter_mut().for_each(|task| _ = Pin::new(task).poll(context));
            Poll::Pending
        })
        .await;
        for id in tasks.map(|task| task.id()) {
            self.shared.with(|host| host::stop(host, id));
        }
        winner
    }

    /// Waits for all of `tasks` to end, and returns their results in the same order.
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// async fn nap(co: Co<Runtime>, seconds: f32) -> f32 {
    ///     co.wait(seconds).await;
    ///     seconds
    /// }
    /// let mut task = game.start("parent", |co| async move {
    ///     let naps = [2.0, 1.0].map(|seconds| co.start_child("nap", |co| nap(co, seconds)));
    ///     co.all(naps).await
    /// });
    /// game.tick(2.0);
    /// assert_eq!(task.take_result(), Some([Ok(2.0), Ok(1.0)]));
    /// ```
    pub async fn all<T, const N: usize>(&self, mut tasks: [Task<T>; N]) -> [Result<T, Stopped>; N] {
        let mut results = [const { Err(Stopped) }; N];
        // Each resume touches a stack frame as large as the arrays, so awaiting the tasks in the order that they end
        // would be quadratic. In bit-reversed order, most have ended by the time that they are awaited.
        let bits = N.next_power_of_two().ilog2();
        for index in (0..1_usize << bits).map(|count| count.reverse_bits().rotate_left(bits)).filter(|&index| index < N)
        {
            results[index] = (&mut tasks[index]).await;
        }
        results
    }

    /// Waits for `task`, and stops it if it takes more than `seconds` of scaled time.
    ///
    /// A task that ends in the very tick that time runs out is in time. For any other future, use
    /// [`within`](Self::within).
    ///
    /// ```
    /// # use tidepool::*;
    /// # let mut game = Runtime::new(());
    /// async fn nap(co: Co<Runtime>, seconds: f32) -> f32 {
    ///     co.wait(seconds).await;
    ///     seconds
    /// }
    /// let mut task = game.start("parent", |co| async move {
    ///     let long = co.start_child("nap", |co| nap(co, 60.0));
    ///     co.timeout(1.0, long).await
    /// });
    /// game.tick(1.0);
    /// assert_eq!(task.take_result(), Some(Err(Stopped)));
    /// ```
    #[track_caller]
    pub fn timeout<T: 'static>(&self, seconds: f32, task: Task<T>) -> impl Future<Output = Result<T, Stopped>> {
        let id = task.id();
        let timer = self.start_child("timeout", move |mut co| async move {
            co.wait(seconds).await;
            co.shared.executor.last_call().await;
            co.with(|host| host::stop(host, id));
        });
        let timer = timer.id();
        async move {
            let result = task.await;
            self.shared.with(|host| host::stop(host, timer));
            result
        }
    }
}
