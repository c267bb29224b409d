//! Loops over the runtime's objects, and the work that a loop defers until it ends.

use std::fmt;

use hecs::{Query, QueryShared};

use super::Runtime;
use crate::pool::loops::{each_live, each_slot};
use crate::{Handle, Key, Others, Parts, PartsMut, Row, Slot};

/// Given to a loop's closure, which can't borrow the runtime. It has the game's state and the other objects, and
/// queues other work until the loop ends.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// let mut game = Runtime::new(0);
/// let crab = game.take(CRAB, (Hp(3),))?;
/// game.each_mut::<&Hp>(|pass, _, hp| *pass.state += hp.0);
/// assert_eq!(*game.state(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Pass<'a, S: 'static> {
    /// The game's own state.
    pub state: &'a mut S,
    /// Looks up other objects, and loops over other keys.
    pub others: Others<'a>,
    released: Vec<Handle>,
    deferred: Vec<Call<S>>,
}

type Call<S> = Box<dyn FnOnce(&mut Runtime<S>)>;

impl<S> Pass<'_, S> {
    /// Releases an object when the loop ends. A loop's releases go in the order that the objects were taken.
    #[inline]
    pub fn release(&mut self, handle: Handle) {
        self.released.push(handle);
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

impl<S> Runtime<S> {
    /// Calls `f` on every live object of one key, in no set order, with a `&mut` to each of its parts.
    ///
    /// An object that has lost one of its parts is skipped. A key that hasn't been taken yet has no objects.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.each_of(CRAB, |pass, crab, (hp,)| {
    ///     hp.0 = hp.0.saturating_sub(5);
    ///     if hp.0 == 0 {
    ///         pass.release(crab.handle());
    ///     }
    /// });
    /// assert!(!game.is_live(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// If the key is registered with other parts, or if keys are [strict](Self::set_strict) and it isn't registered.
    #[inline]
    #[track_caller]
    pub fn each_of<T: Parts>(&mut self, key: Key<T>, mut f: impl FnMut(&mut Pass<'_, S>, Row<'_>, PartsMut<'_, T>)) {
        let mut pass = self.begin_pass();
        pass.others.each_of(key, |row, parts| f(&mut pass, row, parts));
        let Pass { released, deferred, .. } = pass;
        self.end_pass(released, deferred);
    }

    /// Calls `f` on every live object that has the components of `Q`, whatever its key, in no set order.
    ///
    /// It only reads, so such loops can nest.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.take(CRAB, (Hp(3),))?;
    /// let mut total = 0;
    /// game.each::<&Hp>(|_, hp| total += hp.0);
    /// assert_eq!(total, 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn each<Q: Query + QueryShared>(&self, f: impl FnMut(Handle, Q::Item<'_>)) {
        self.pool().each::<Q>(self.world(), f);
    }

    /// Like [`each`](Self::each), but may write, and gives `f` a [`Pass`] for the state and for releasing.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.each_mut::<&mut Hp>(|pass, handle, hp| {
    ///     hp.0 = hp.0.saturating_sub(5);
    ///     if hp.0 == 0 {
    ///         pass.release(handle);
    ///     }
    /// });
    /// assert!(!game.is_live(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn each_mut<Q: Query>(&mut self, mut f: impl FnMut(&mut Pass<'_, S>, Handle, Q::Item<'_>)) {
        let mut pass = self.begin_pass();
        each_live::<Q>(pass.others.world(), |handle, item| f(&mut pass, handle, item));
        let Pass { released, deferred, .. } = pass;
        self.end_pass(released, deferred);
    }

    /// Like [`each_mut`](Self::each_mut), but over idle entities too.
    ///
    /// This is for hot paths: with no branch on [`Slot::is_live`], the compiler can vectorise the loop. Writing to an
    /// idle entity's parts does no harm, since its next take resets them.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// game.take(CRAB, (Hp(3),))?;
    /// let mut total = 0;
    /// game.each_slot::<&mut Hp>(|_, slot, hp| {
    ///     hp.0 = hp.0.saturating_add(1);
    ///     total += hp.0 * u32::from(slot.is_live());
    /// });
    /// assert_eq!(total, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn each_slot<Q: Query>(&mut self, mut f: impl FnMut(&mut Pass<'_, S>, Slot, Q::Item<'_>)) {
        let mut pass = self.begin_pass();
        each_slot::<Q>(pass.others.world(), |slot, item| f(&mut pass, slot, item));
        let Pass { released, deferred, .. } = pass;
        self.end_pass(released, deferred);
    }

    #[inline]
    fn begin_pass(&mut self) -> Pass<'_, S> {
        let inner = self.inner_mut();
        let released = inner.pool.borrow_list();
        Pass { state: &mut inner.state, others: Others::new(&inner.pool, &inner.world), released, deferred: Vec::new() }
    }

    fn end_pass(&mut self, mut released: Vec<Handle>, deferred: Vec<Call<S>>) {
        // Sorted, so that the order of hooks doesn't depend on which entities the objects got.
        released.sort_unstable();
        self.release_batch(&released);
        self.inner_mut().pool.return_list(released);
        for call in deferred {
            call(self);
        }
    }
}
