//! Loops over pooled entities.

use hecs::{Entity, Query, QueryShared, World};

use super::markers::{Live, Tag};
use super::{Handle, Pool, Slot};

/// The flags of this many rows are packed into one word.
pub(super) const BLOCK: usize = u64::BITS as usize;

/// Calls `f` on the live entities. It reads the flags a block at a time, so a run of idle ones costs almost nothing.
#[inline]
pub(crate) fn each_live<Q: Query>(world: &World, mut f: impl FnMut(Handle, Q::Item<'_>)) {
    let mut query = world.query::<(Q, &Tag, &Live)>();
    // The blocks come archetype by archetype, in the same order as the flags below.
    let mut blocks = query.iter_batched(BLOCK as u32);
    for archetype in world.archetypes().filter(|archetype| !archetype.is_empty() && archetype.satisfies::<(&Tag, Q)>())
    {
        let Some(flags) = archetype.get::<&Live>() else { continue };
        for flags in flags.chunks(BLOCK) {
            let Some(mut rows) = blocks.next() else { return };
            let mut live = mask(flags, Live::get);
            // Where most rows are live, testing each is quicker than jumping between them.
            let sparse = live.count_ones() < u64::BITS / 2;
            while live != 0 {
                if sparse {
                    let gap = live.trailing_zeros();
                    // The compiler turns this into one addition, which it doesn't do for `nth`.
                    for _ in 0..gap {
                        if rows.next().is_none() {
                            break;
                        }
                    }
                    live >>= gap;
                }
                let Some((item, tag, _)) = rows.next() else { break };
                if live & 1 != 0 {
                    f(tag.handle(tag.entity), item);
                }
                live >>= 1;
            }
        }
    }
}

/// Calls `f` on every pooled entity, live or idle.
#[inline]
pub(crate) fn each_slot<Q: Query>(world: &World, mut f: impl FnMut(Slot, Q::Item<'_>)) {
    // One plain loop per archetype, inlined here, lets what `f` captures stay in registers.
    for rows in world.query::<(Entity, &Live, &Tag, Q)>().iter_batched(u32::MAX) {
        for (entity, live, tag, item) in rows {
            f(Slot::new(entity, live, tag), item);
        }
    }
}

/// One bit for each of up to [`BLOCK`] flags, set where `wanted` accepts it.
// Inlined into a loop, it is vectorised less well.
#[inline(never)]
pub(super) fn mask(flags: &[Live], wanted: impl Fn(&Live) -> bool) -> u64 {
    let Ok(block) = <&[Live; BLOCK]>::try_from(flags) else {
        return flags.iter().rev().fold(0, |bits, flag| bits << 1 | u64::from(wanted(flag)));
    };
    let mut bits = 0;
    for (half, flags) in block.as_chunks::<32>().0.iter().enumerate() {
        // Four lanes, each as wide as a flag, which the compiler makes into one vector.
        let mut lanes = [0_u32; 4];
        for (group, flags) in flags.as_chunks::<4>().0.iter().enumerate() {
            for lane in 0..4 {
                lanes[lane] |= u32::from(wanted(&flags[lane])).wrapping_neg() & 1 << (4 * group + lane);
            }
        }
        bits |= u64::from(lanes[0] + lanes[1] + lanes[2] + lanes[3]) << (32 * half);
    }
    bits
}

impl Pool {
    /// Calls `f` on every live object that has the components of `Q`, whatever its key, in no set order.
    ///
    /// If two pools share a world, their loops see each other's objects.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// pool.take(&mut world, CRAB, (Hp(3),))?;
    /// let mut total = 0;
    /// pool.each::<&Hp>(&world, |_, hp| total += hp.0);
    /// assert_eq!(total, 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn each<Q: Query + QueryShared>(&self, world: &World, f: impl FnMut(Handle, Q::Item<'_>)) {
        each_live::<Q>(world, f);
    }

    /// Like [`each`](Self::each), but may write, and releases the objects for which `f` returns `false`.
    ///
    /// They are released when the loop ends, in the order that they were taken.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// let crab = pool.take(&mut world, CRAB, (Hp(3),))?;
    /// pool.retain::<&mut Hp>(&mut world, |_, hp| {
    ///     hp.0 = hp.0.saturating_sub(5);
    ///     hp.0 > 0
    /// });
    /// assert!(!pool.is_live(&world, crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn retain<Q: Query>(&mut self, world: &mut World, mut f: impl FnMut(Handle, Q::Item<'_>) -> bool) {
        let mut ended = self.borrow_list();
        each_live::<Q>(world, |handle, item| {
            if !f(handle, item) {
                ended.push(handle);
            }
        });
        self.end_loop(world, ended);
    }

    /// Calls `f` on every pooled entity that has the components of `Q`, idle ones too.
    ///
    /// This is for hot paths: with no branch on [`Slot::is_live`], the compiler can vectorise the loop. Writing to an
    /// idle entity's parts does no harm, since its next take resets them.
    #[inline]
    pub fn each_slot<Q: Query>(&self, world: &mut World, f: impl FnMut(Slot, Q::Item<'_>)) {
        each_slot::<Q>(world, f);
    }

    /// Releases what a loop chose to, and gives the list back.
    pub(super) fn end_loop(&mut self, world: &mut World, mut ended: Vec<Handle>) {
        ended.sort_unstable();
        self.release_batch(world, &ended);
        self.return_list(ended);
    }
}
