//! What a loop's closure is given in place of the runtime.

use std::fmt;

use super::Runtime;
use crate::{AsObject, Handle, Others};

/// Given to a loop's closure, which can't borrow the runtime. It has the game's state and the other objects, and
/// queues other work until the loop ends.
pub struct Pass<'a, S: 'static> {
    /// The game's own state.
    pub state: &'a mut S,
    /// Looks up other objects, and loops over other keys.
    pub others: Others<'a>,
    pub(super) released: Vec<Handle>,
    pub(super) deferred: Vec<Call<S>>,
}

pub(super) type Call<S> = Box<dyn FnOnce(&mut Runtime<S>)>;

impl<S> Pass<'_, S> {
    /// Releases an object when the loop ends. A loop's releases go in the order that the objects were taken.
    #[inline]
    pub fn release(&mut self, object: impl AsObject) {
        let entity = object.to_entity();
        match object.to_handle().or_else(|| self.others.handle(entity)) {
            Some(handle) => self.released.push(handle),
            None => self.defer(move |game| _ = game.release(entity)),
        }
    }

    /// Runs `call` when the loop ends, after its releases, in the order deferred. Each call allocates.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.take(CRAB, (Hp(3),))?;
    /// game.each_mut::<&Hp>(|pass, _, &Hp(hp)| pass.defer(move |game| _ = game.take(CRAB, (Hp(hp),))));
    /// assert_eq!(game.pool().stats(CRAB)?.live, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn defer(&mut self, call: impl FnOnce(&mut Runtime<S>) + 'static) {
        self.deferred.push(Box::new(call));
    }
}

impl<S: fmt::Debug> fmt::Debug for Pass<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pass").field("state", self.state).field("released", &self.released).finish_non_exhaustive()
    }
}
