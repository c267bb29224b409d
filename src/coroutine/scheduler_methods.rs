//! The methods on coroutines, time and scopes that `Scheduler` and `Runtime` both have.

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

        /// Stops every coroutine. Pending `release_after`s, stuns and slows go on.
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
            $crate::coroutine::info::stats(&self.shared().executor)
        }

        /// Makes an empty scope, which lasts until it is [ended](Self::end). `name` is for debugging tools.
        pub fn new_scope(&mut self, name: &'static str) -> $crate::Scope {
            self.shared().executor.add_scope(name, None)
        }

        /// Starts a coroutine that keeps the time of `scope`, and ends with it.
        ///
        /// It runs at once up to its first wait, even if the scope is paused.
        #[track_caller]
        pub fn start_in<F: Future + 'static>(
            &mut self,
            scope: impl $crate::AsScope<Self>,
            name: &'static str,
            body: impl FnOnce($crate::Co<Self>) -> F,
        ) -> Result<$crate::Task<F::Output>, $crate::ScopeError> {
            $crate::coroutine::scope::start_in(self, scope, name, std::panic::Location::caller(), body)
        }

        /// [`start_in`](Self::start_in), after stopping any coroutine of that name that was started in `scope`.
        ///
        /// Use it for a tween that takes a value over from an earlier one.
        #[track_caller]
        pub fn restart_in<F: Future + 'static>(
            &mut self,
            scope: impl $crate::AsScope<Self>,
            name: &'static str,
            body: impl FnOnce($crate::Co<Self>) -> F,
        ) -> Result<$crate::Task<F::Output>, $crate::ScopeError> {
            $crate::coroutine::scope::restart_in(self, scope, name, std::panic::Location::caller(), body)
        }

        /// Puts `member` inside `scope`, so that it pauses, slows and ends with it. It leaves any scope that it was in.
        ///
        /// ```
        /// # use tidepool::*;
        /// # let mut game = Scheduler::new(());
        /// let (level, wave) = (game.new_scope("level"), game.new_scope("wave"));
        /// game.put_in(level, wave)?;
        /// game.pause(level);
        /// assert!(game.is_paused(wave));
        /// # Ok::<(), ScopeError>(())
        /// ```
        pub fn put_in(
            &mut self,
            scope: impl $crate::AsScope<Self>,
            member: impl $crate::AsScope<Self>,
        ) -> Result<(), $crate::ScopeError> {
            $crate::coroutine::scope::put_in(self, scope, member)
        }

        /// Takes `member` out of the scope that it is in, if any. Returns `false` if it has ended.
        pub fn take_out(&mut self, member: impl $crate::AsScope<Self>) -> bool {
            $crate::coroutine::scope::take_out(self, member)
        }

        /// Freezes a scope and all inside it: no coroutine there resumes, and no wait counts, not even an unscaled one.
        ///
        /// Pauses add up, and each needs its own [`resume`](Self::resume). Returns `false` if the scope has ended.
        pub fn pause(&mut self, scope: impl $crate::AsScope<Self>) -> bool {
            $crate::coroutine::scope::add_pauses(self, scope, 1)
        }

        /// Undoes one [`pause`](Self::pause) of this scope. It ends no [`pause_for`](Self::pause_for). Returns `false` if the scope has ended.
        pub fn resume(&mut self, scope: impl $crate::AsScope<Self>) -> bool {
            $crate::coroutine::scope::add_pauses(self, scope, -1)
        }

        /// Pauses a scope, and resumes it after `seconds`: a stun. Returns `false` if it has ended.
        ///
        /// The time is that of the scope around it, so pausing a level holds its enemies' stuns. Of two stuns, the later
        /// end holds. Zero, less or NaN does nothing.
        ///
        /// ```
        /// # use tidepool::*;
        /// # let mut game = Scheduler::new(());
        /// let crab = game.new_scope("crab");
        /// game.pause_for(crab, 2.0);
        /// game.pause_for(crab, 1.0);
        /// game.tick(1.0);
        /// assert!(game.is_paused(crab));
        /// game.tick(1.0);
        /// assert!(!game.is_paused(crab));
        /// ```
        pub fn pause_for(&mut self, scope: impl $crate::AsScope<Self>, seconds: f32) -> bool {
            $crate::coroutine::scope::hinder(self, scope, None, seconds)
        }

        /// The seconds left of a scope's own [`pause_for`](Self::pause_for), if it has one.
        pub fn time_to_resume(&self, scope: impl $crate::AsScope<Self>) -> Option<f32> {
            $crate::coroutine::scope::stun_left(self, scope)
        }

        /// Ends a scope's [`pause_for`](Self::pause_for) early: a cure. Returns whether it had one.
        pub fn cancel_pause_for(&mut self, scope: impl $crate::AsScope<Self>) -> bool {
            $crate::coroutine::scope::end_stun(self, scope)
        }

        /// Multiplies a scope's time scale by `scale` for `seconds`: a slow, or above 1, a haste. Returns `false` if it
        /// has ended.
        ///
        /// Slows that overlap multiply, and each ends by itself. The time is counted as for [`pause_for`](Self::pause_for).
        pub fn slow_for(&mut self, scope: impl $crate::AsScope<Self>, scale: f32, seconds: f32) -> bool {
            $crate::coroutine::scope::hinder(self, scope, Some(scale), seconds)
        }

        /// A scope's own [`slow_for`](Self::slow_for)s, the oldest first.
        pub fn slows(&self, scope: impl $crate::AsScope<Self>) -> Vec<$crate::Slow> {
            $crate::coroutine::scope::slows(self, scope)
        }

        /// Whether a scope is paused, or is inside one that is.
        pub fn is_paused(&self, scope: impl $crate::AsScope<Self>) -> bool {
            $crate::coroutine::scope::is_paused(self, scope)
        }

        /// Sets how fast scaled time runs in a scope, against the one around it. Returns `false` if it has ended.
        ///
        /// A negative or NaN scale counts as 0, and no scope runs more than 1,000 times as fast as the game.
        pub fn set_time_scale_of(&mut self, scope: impl $crate::AsScope<Self>, scale: f32) -> bool {
            $crate::coroutine::scope::set_time_scale(self, scope, scale)
        }

        /// How fast scaled time runs in a scope: its own scale, times those around it and the game's; 0 if it is paused.
        ///
        /// For a scope that has ended, it is the game's.
        ///
        /// ```
        /// # use tidepool::*;
        /// # let mut game = Scheduler::new(());
        /// let crab = game.new_scope("crab");
        /// game.set_time_scale_of(crab, 0.25);
        /// game.set_time_scale(2.0);
        /// assert_eq!(game.time_scale_of(crab), 0.5);
        /// ```
        pub fn time_scale_of(&self, scope: impl $crate::AsScope<Self>) -> f32 {
            $crate::coroutine::scope::time_scale(self, scope)
        }

        /// Stops the coroutines in a scope and in those inside it, but no `release_after`, stun or slow. The scopes
        /// and their objects stay. Returns `false` if it has ended.
        pub fn stop_scripts_in(&mut self, scope: impl $crate::AsScope<Self>) -> bool {
            $crate::coroutine::scope::stop_scripts_in(self, scope)
        }

        /// Whether a scope has ended, or belongs to another game.
        pub fn has_ended(&self, scope: impl $crate::AsScope<Self>) -> bool {
            !scope.exists(self)
        }
    };
}
pub(crate) use scheduler_methods;
