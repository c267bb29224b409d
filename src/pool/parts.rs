//! The tuples of components that a key's objects are made of.

use std::any::TypeId;

use hecs::{Component, Entity, Query, World};

/// An object's whole starting state: a tuple of 1 to 12 components, each `Clone` and of a type of its own.
///
/// Every take writes the whole tuple, so a reused object equals a fresh one.
///
/// ```
/// # use tidepool::*;
/// # let mut game = Runtime::new(());
/// fn spawn<T: Parts>(game: &mut Runtime, parts: T) -> Result<Handle, PoolError> {
///     game.take_named(std::any::type_name::<T>(), parts)
/// }
/// spawn(&mut game, (1.5_f32, "crab"))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Parts: Tuple {}

/// The private methods of [`Parts`]. Other crates can't name this trait, so they can't implement that one.
pub trait Tuple: Clone + 'static {
    /// The query that borrows every component for writing.
    type MutRefs: Query + 'static;

    fn write(self, targets: <Self::MutRefs as Query>::Item<'_>);
    fn spawn_with(self, world: &mut World, tag: impl Component, live: impl Component) -> Entity;
    fn repeats_a_type() -> bool;
}

macro_rules! parts {
    ($($component:ident $index:tt),+) => {
        impl<$($component: Component + Clone),+> Parts for ($($component,)+) {}

        impl<$($component: Component + Clone),+> Tuple for ($($component,)+) {
            type MutRefs = ($(&'static mut $component,)+);

            #[inline(always)]
            fn write(self, targets: <Self::MutRefs as Query>::Item<'_>) {
                $(*targets.$index = self.$index;)+
            }

            fn spawn_with(self, world: &mut World, tag: impl Component, live: impl Component) -> Entity {
                world.spawn((tag, live, $(self.$index),+))
            }

            fn repeats_a_type() -> bool {
                let types = [$(TypeId::of::<$component>()),+];
                types.iter().enumerate().any(|(at, id)| types[..at].contains(id))
            }
        }
    };
}

parts!(A 0);
parts!(A 0, B 1);
parts!(A 0, B 1, C 2);
parts!(A 0, B 1, C 2, D 3);
parts!(A 0, B 1, C 2, D 3, E 4);
parts!(A 0, B 1, C 2, D 3, E 4, F 5);
parts!(A 0, B 1, C 2, D 3, E 4, F 5, G 6);
parts!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7);
parts!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8);
parts!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9);
parts!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9, K 10);
parts!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9, K 10, L 11);
