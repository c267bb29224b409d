//! The tuples of components that a loop over one key can borrow.

use std::ops::Range;

use hecs::{Archetype, Bundle, Component, Query};

/// A tuple of 1 to 15 components, for the calls that lend each of an object's parts: `each_of` and `take_in_place`.
///
/// The other calls take any hecs bundle.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a tuple of components",
    label = "expected a tuple of 1 to 15 components, each `Send + Sync`",
    note = "a tuple of one needs a comma: write `(Hp(1),)` and `Key<(Hp,)>`",
    note = "to loop over a key of another bundle, name the parts that you need: `Key::<(Hp,)>::new(\"crab\")`"
)]
pub trait Parts: Tuple {}

/// A `&mut` to each of the parts `T`. For `(Position, Hp)`, it is `(&mut Position, &mut Hp)`.
pub type PartsMut<'a, T> = <<T as Tuple>::MutRefs as Query>::Item<'a>;

/// The private methods of [`Parts`]. Other crates can't name this trait, so they can't implement that one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a tuple of components",
    label = "expected a tuple of 1 to 15 components, each `Send + Sync`",
    note = "a tuple of one needs a comma: write `(Hp(1),)` and `Key<(Hp,)>`",
    note = "to loop over a key of another bundle, name the parts that you need: `Key::<(Hp,)>::new(\"crab\")`"
)]
pub trait Tuple: Bundle + 'static {
    /// The query that borrows every component for writing.
    type MutRefs: Query + 'static;

    fn as_mut_refs(&mut self) -> PartsMut<'_, Self>;

    /// Calls `f` on these runs of the archetype's rows, unless it lacks a part.
    fn each_row(
        archetype: &Archetype,
        runs: impl Iterator<Item = Range<usize>>,
        f: impl FnMut(usize, PartsMut<'_, Self>),
    );
}

macro_rules! parts {
    () => {};
    ($first:ident $($rest:ident)*) => {
        parts!(@impl $first $($rest)*);
        parts!($($rest)*);
    };
    (@impl $($part:ident)+) => {
        impl<$($part: Component),+> Parts for ($($part,)+) {}

        #[allow(non_snake_case)]
        impl<$($part: Component),+> Tuple for ($($part,)+) {
            type MutRefs = ($(&'static mut $part,)+);

            fn as_mut_refs(&mut self) -> PartsMut<'_, Self> {
                let ($($part,)+) = self;
                ($($part,)+)
            }

            #[inline(always)]
            fn each_row(
                archetype: &Archetype,
                runs: impl Iterator<Item = Range<usize>>,
                mut f: impl FnMut(usize, PartsMut<'_, Self>),
            ) {
                $(let Some(mut $part) = archetype.get::<&mut $part>() else { return };)+
                for run in runs {
                    // Slices of one length need no bounds check for each row.
                    $(let $part = &mut $part[run.clone()];)+
                    for at in 0..run.end - run.start {
                        f(run.start + at, ($(&mut $part[at],)+));
                    }
                }
            }
        }
    };
}

parts!(A B C D E F G H I J K L M N O);
