//! Changing a value smoothly over time.

use super::clock::{self, Clock};
use super::co::Co;
use super::ease::Ease;
use super::host::Host;

impl<H: Host> Co<H> {
    /// Calls `step` once a tick for `seconds` of scaled time, with a number that goes from 0 to 1 along `ease`.
    ///
    /// The first call is at once, with 0. The last is with exactly 1, in the tick that [`wait`](Self::wait) would end.
    ///
    /// ```
    /// # use tidepool::*;
    /// let mut game = Runtime::new(0.0);
    /// game.start("rise", |co| async move { co.tween(2.0, Ease::InQuad, |game, t| *game.state_mut() = 80.0 * t).await });
    /// game.tick(1.0);
    /// assert_eq!(*game.state(), 20.0);
    /// game.tick(1.0);
    /// assert_eq!(*game.state(), 80.0);
    /// ```
    pub fn tween(&self, seconds: f32, ease: Ease, step: impl FnMut(&mut H, f32)) -> impl Future<Output = ()> {
        self.tween_on(Clock::Scaled, seconds, ease, step)
    }

    /// Like [`tween`](Self::tween), but ignores every time scale.
    pub fn tween_unscaled(&self, seconds: f32, ease: Ease, step: impl FnMut(&mut H, f32)) -> impl Future<Output = ()> {
        self.tween_on(Clock::Unscaled, seconds, ease, step)
    }

    async fn tween_on(&self, clock: Clock, seconds: f32, ease: Ease, mut step: impl FnMut(&mut H, f32)) {
        let executor = &self.shared.executor;
        let (began, length) = (executor.now(clock), clock::wait_length(seconds) as u64);
        // A stopped coroutine's object may be gone, and `step` is entitled to expect it.
        if !executor.current_is_stopped() {
            self.shared.with(|host| step(host, 0.0));
        }
        loop {
            self.next_frame().await;
            if executor.current_is_stopped() {
                continue;
            }
            let passed = executor.now(clock) - began;
            if passed >= length {
                return self.shared.with(|host| step(host, 1.0));
            }
            let t = (clock::seconds(passed) / f64::from(seconds)) as f32;
            self.shared.with(|host| step(host, ease.apply(t)));
        }
    }
}
