//! Releasing an object after a delay.
//!
//! A delay is a coroutine with no future: only a timer. Most objects that have one have nothing else, so it is in no
//! scope until the object needs one. Until then, the object's `coroutine_group` holds the delay's index.

use std::panic::Location;

use super::Runtime;
use super::owners::grown_to;
use crate::coroutine::host::{self, Lendable};
use crate::coroutine::scope::FindScope;
use crate::pool::{NO_GROUP, release};
use crate::{CoroutineId, Handle, ReleaseReason, Stale};

/// Set in a `coroutine_group` that is the index of a delay, and not of a scope.
const LONE_DELAY: u32 = 1 << 31;

/// Whether a `coroutine_group` is the index of a scope. [`NO_GROUP`] has the delay's bit too.
#[inline]
pub(super) fn is_scope(group: u32) -> bool {
    group & LONE_DELAY == 0
}

const NAME: &str = "release_after";

impl<S> Runtime<S> {
    /// Releases an object after `seconds` of scaled time, unless it has been released by then.
    ///
    /// The delay is a coroutine that the object owns, so it never affects a later use of the entity, it slows and
    /// pauses with the object, and of two delays the earlier wins. Zero, less or NaN releases at once.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.release_after(crab, 2.0)?;
    /// game.tick(1.5);
    /// assert!(game.is_live(crab));
    /// game.tick(0.5);
    /// assert!(!game.is_live(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn release_after(&mut self, handle: Handle, seconds: f32) -> Result<(), Stale> {
        if seconds > 0.0 && self.start_delay(handle, seconds, Location::caller()).is_some() {
            return Ok(());
        }
        // A stale handle comes here too, to be counted and refused.
        release::release(self, handle, ReleaseReason::Delay)
    }

    #[inline(always)]
    fn start_delay(&mut self, handle: Handle, seconds: f32, site: &'static Location<'static>) -> Option<()> {
        let inner = self.inner_mut();
        let is_lone = inner.pool.with_live_tag(
            &mut inner.world,
            handle,
            #[inline(always)]
            |tag| {
                let is_lone = tag.coroutine_group == NO_GROUP;
                if is_lone {
                    let id = inner.shared.executor.start_delay(None, NAME, site, seconds);
                    tag.coroutine_group = LONE_DELAY | id.index() as u32;
                    *grown_to(&mut inner.owners.delays, id.index()) = Some((id, handle));
                }
                is_lone
            },
        )?;
        if is_lone { Some(()) } else { self.start_delay_in_scope(handle, seconds, site) }
    }

    fn start_delay_in_scope(&mut self, handle: Handle, seconds: f32, site: &'static Location<'static>) -> Option<()> {
        let scope = handle.find_or_make(self)?;
        let id = self.shared().executor.start_delay(Some(scope), NAME, site, seconds);
        *grown_to(&mut self.inner_mut().owners.delays, id.index()) = Some((id, handle));
        Some(())
    }

    /// The delay that an object's `coroutine_group` names, if it names one. It may have ended.
    pub(super) fn lone_delay(&self, handle: Handle, group: u32) -> Option<CoroutineId> {
        let entry = self.inner().owners.delays.get((group ^ LONE_DELAY) as usize)?;
        entry.filter(|&(_, owner)| owner == handle).map(|(id, _)| id)
    }

    pub(super) fn release_delayed(&mut self, id: CoroutineId) {
        if let Some(handle) = self.inner().owners.of_delay(id) {
            release::release_without(self, handle, ReleaseReason::Delay, Some(LONE_DELAY | id.index() as u32)).ok();
        }
    }

    /// Stops the delays of objects that were despawned by other code.
    pub(super) fn stop_lost_delays(&mut self) {
        for index in 0..self.inner().owners.delays.len() {
            if let Some((id, handle)) = self.inner().owners.delays[index]
                && self.is_running(id)
                && !self.is_live(handle)
            {
                host::stop(self, id);
            }
        }
    }
}
