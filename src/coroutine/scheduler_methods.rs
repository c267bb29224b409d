//! The methods on coroutines and time that `Scheduler` and `Runtime` both have.

/// The methods that [`Scheduler`] and [`Runtime`](crate::Runtime) both have. [`Lendable`] must be in scope.
///
/// A trait would do, but every user would have to import it.
macro_rules! scheduler_methods {
    () => {
        /// Advances time by `dt` seconds, and resumes the coroutines that are due, in order of starting.
        ///
        /// A negative or NaN `dt` counts as 0, and more than a day as a day; capping a long frame further is the game
        /// loop's job. Called from inside a coroutine, it does nothing.
        ///
        /// ```
        /// # use tidepool::*;
        /// # let mut game = Scheduler::new(());
        /// let task = game.start("nap", |co| async move { co.wait(1.0).await });
        /// (0..60).for_each(|_| game.tick(1.0 / 60.0));
        /// assert!(!task.is_running());
        /// ```
        ///
        /// # Panics
        ///
        /// If a coroutine panics. That one ends as if stopped, the rest of the tick runs, and the panic then resumes.
        pub fn tick(&mut self, dt: f32) {
            $crate::coroutine::host::tick(self, dt);
        }

        /// Starts a coroutine, and runs it at once up to its first wait.
        ///
        /// It has no parent, even if another coroutine calls this. `name` is for debugging tools, such as the overlay.
        #[track_caller]
        pub fn start<F: Future + 'static>(
            &mut self,
            name: &'static str,
            body: impl FnOnce($crate::Co<Self>) -> F,
        ) -> $crate::Task<F::Output> {
            $crate::coroutine::co::start(
                self,
                $crate::coroutine::Parent::None,
                name,
                std::panic::Location::caller(),
                body,
            )
        }

        /// Stops a coroutine and its children, and drops their locals. Returns whether it was running.
        ///
        /// A coroutine that is being polled, such as the caller, runs on to its next `await` and ends there.
        pub fn stop(&mut self, id: $crate::CoroutineId) -> bool {
            $crate::coroutine::host::stop(self, id)
        }

        /// Stops every coroutine, except for pending `release_after`s.
        pub fn stop_scripts(&mut self) {
            $crate::coroutine::host::stop_scripts(self);
        }

        /// Whether a coroutine has started here, and neither finished nor been stopped.
        pub fn is_running(&self, id: $crate::CoroutineId) -> bool {
            self.shared().executor.is_running(id)
        }

        /// Sets how fast scaled time runs, from the next tick: 0 stops it. A negative or NaN scale counts as 0.
        ///
        /// ```
        /// # use tidepool::*;
        /// # let mut game = Scheduler::new(());
        /// game.set_time_scale(0.5);
        /// game.tick(1.0);
        /// assert_eq!(game.time(), 0.5);
        /// ```
        pub fn set_time_scale(&mut self, scale: f32) {
            self.shared().executor.clocks.set_scale(scale);
            self.game_retimed(self.time_scale());
        }

        /// How fast scaled time runs: 1 at first.
        pub fn time_scale(&self) -> f32 {
            self.shared().executor.clocks.scale()
        }

        /// The length of the latest tick, in seconds of scaled time.
        pub fn dt(&self) -> f32 {
            self.shared().executor.clocks.dt()
        }

        /// How many ticks have begun.
        pub fn frame(&self) -> u64 {
            self.shared().executor.clocks.frame()
        }

        /// Seconds of scaled time so far.
        pub fn time(&self) -> f64 {
            self.shared().executor.clocks.time()
        }

        /// How many coroutines are running, have started, and were resumed in the latest tick.
        pub fn coroutine_stats(&self) -> $crate::CoroutineStats {
            self.shared().executor.stats()
        }

        $crate::coroutine::scope_methods!();
    };
}
pub(crate) use scheduler_methods;
