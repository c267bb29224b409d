//! Loops over pooled entities.

use hecs::{Entity, Query, QueryShared, World};

use super::components::{Live, Tag};
use super::release::release_batch;
use super::{Handle, Pool, Slot};

/// The flags of this many rows are read as one word.
const BLOCK: usize = u64::BITS as usize;

/// Calls `f` on the live entities. It reads the flags a block at a time, so a run of idle ones costs almost nothing.
#[inline]
pub(crate) fn each_live<Q: Query>(world: &World, mut f: impl FnMut(Handle, Q::Item<'_>)) {
    let mut query = world.query::<(Q, Entity, &Tag, &Live)>();
    // The blocks come archetype by archetype, in the same order as the flags below.
    let mut blocks = query.iter_batched(BLOCK as u32);
    for archetype in world.archetypes().filter(|archetype| !archetype.is_empty() && archetype.satisfies::<(Q, &Tag)>())
    {
        let Some(flags) = archetype.get::<&Live>() else { continue };
        for flags in flags.chunks(BLOCK) {
            let Some(mut rows) = blocks.next() else { return };
            let mut live = live_bits(flags);
            while live != 0
                && let Some((item, entity, tag, _)) = rows.next()
            {
                if live & 1 != 0 {
                    f(tag.handle(entity), item);
                }
                live >>= 1;
            }
        }
    }
}

/// Packs a block of flags into a bit mask.
fn live_bits(flags: &[Live]) -> u64 {
    /// Multiplying by this gathers the low bit of each of eight bytes into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (mut bits, mut at) = (0, 0);
    while let Some([a, b, c, d, e, f, g, h]) = flags.get(at..at + 8) {
        let bytes = u64::from_le_bytes([a.0, b.0, c.0, d.0, e.0, f.0, g.0, h.0]);
        bits |= (bytes.wrapping_mul(GATHER) >> 56) << at;
        at += 8;
    }
    (at..flags.len()).fold(bits, |bits, at| bits | u64::from(flags[at].0) << at)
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
        ended.sort_unstable();
        release_batch(&mut (&mut *self, world), &ended);
        self.return_list(ended);
    }

    /// Calls `f` on every pooled entity that has the components of `Q`, idle ones too.
    ///
    /// This is for hot paths: with no branch on [`Slot::is_live`], the compiler can vectorise the loop. Writing to an
    /// idle entity's parts does no harm, since its next take writes them all.
    #[inline]
    pub fn each_slot<Q: Query>(&self, world: &mut World, mut f: impl FnMut(Slot, Q::Item<'_>)) {
        // One plain loop per archetype, inlined here, lets what `f` captures stay in registers.
        for rows in world.query_mut::<(Entity, &Live, &Tag, Q)>().into_iter_batched(u32::MAX) {
            for (entity, live, tag, item) in rows {
                f(Slot::new(entity, live, tag), item);
            }
        }
    }
}
