//! The methods on scopes that `Scheduler` and `Runtime` both have.

/// A part of [`scheduler_methods`](super::scheduler_methods).
macro_rules! scope_methods {
    () => {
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
            $crate::coroutine::scope::pause(self, scope)
        }

        /// Undoes one [`pause`](Self::pause) of this scope. With none to undo, it ends any
        /// [`pause_for`](Self::pause_for) early. Returns `false` if the scope has ended.
        pub fn resume(&mut self, scope: impl $crate::AsScope<Self>) -> bool {
            $crate::coroutine::scope::resume(self, scope)
        }

        /// Pauses a scope, and resumes it after `seconds`: a stun. Returns `false` if it has ended.
        ///
        /// The time is counted by a coroutine in the scope around it, so pausing a level holds its enemies' stuns.
        /// Stopping that coroutine ends the pause early. Zero, less or NaN does nothing.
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
        #[track_caller]
        pub fn pause_for(&mut self, scope: impl $crate::AsScope<Self>, seconds: f32) -> bool {
            $crate::coroutine::scope::pause_for(self, scope, seconds)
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

        /// Stops the coroutines in a scope and in those inside it, except for pending `release_after`s. The scopes and
        /// their objects stay. Returns `false` if it has ended.
        pub fn stop_scripts_in(&mut self, scope: impl $crate::AsScope<Self>) -> bool {
            $crate::coroutine::scope::stop_scripts_in(self, scope)
        }

        /// Whether a scope has ended, or belongs to another game.
        pub fn has_ended(&self, scope: impl $crate::AsScope<Self>) -> bool {
            !scope.exists(self)
        }
    };
}
pub(crate) use scope_methods;
