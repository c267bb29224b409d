//! The tuples of components that a key's objects are made of.

use std::any::{TypeId, type_name};

use hecs::{Archetype, Component, Entity, Query, World};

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
#[diagnostic::on_unimplemented(
    message = "`{Self}` can't be the parts of a pooled object",
    label = "expected a tuple of 1 to 12 components, each `Clone + Send + Sync`",
    note = "a tuple of one needs a comma: write `(Hp(1),)` and `Key<(Hp,)>`, not `(Hp(1))` and `Key<(Hp)>`"
)]
pub trait Parts: Tuple {}

/// A `&mut` to each of the parts `T`. For `(Position, Hp)`, it is `(&mut Position, &mut Hp)`.
pub type PartsMut<'a, T> = <<T as Tuple>::MutRefs as Query>::Item<'a>;

/// The private methods of [`Parts`]. Other crates can't name this trait, so they can't implement that one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` can't be the parts of a pooled object",
    label = "expected a tuple of 1 to 12 components, each `Clone + Send + Sync`",
    note = "a tuple of one needs a comma: write `(Hp(1),)` and `Key<(Hp,)>`, not `(Hp(1))` and `Key<(Hp)>`"
)]
pub trait Tuple: Clone + 'static {
    /// The query that borrows every component for writing.
    type MutRefs: Query + 'static;

    /// The columns of one archetype, as slices of one length.
    type Columns<'a>;

    fn write(self, targets: PartsMut<'_, Self>);
    fn clone_to(&self, targets: PartsMut<'_, Self>);
    fn as_mut_refs(&mut self) -> PartsMut<'_, Self>;
    /// Calls `f` with the first `len` rows of the archetype, unless it lacks a part.
    fn with_columns(archetype: &Archetype, len: usize, f: impl FnOnce(Self::Columns<'_>));
    fn row<'a>(columns: &'a mut Self::Columns<'_>, row: usize) -> PartsMut<'a, Self>;
    /// The first of the parts' type names that `wanted` accepts.
    fn find_part(wanted: &dyn Fn(&str) -> bool) -> Option<&'static str>;
    fn spawn_with(self, world: &mut World, tag: impl Component, live: impl Component) -> Entity;
    fn repeats_a_type() -> bool;
}

macro_rules! parts {
    ($($component:ident $index:tt),+) => {
        impl<$($component: Component + Clone),+> Parts for ($($component,)+) {}

        impl<$($component: Component + Clone),+> Tuple for ($($component,)+) {
            type MutRefs = ($(&'static mut $component,)+);

            type Columns<'a> = ($(&'a mut [$component],)+);

            fn clone_to(&self, targets: PartsMut<'_, Self>) {
                $(targets.$index.clone_from(&self.$index);)+
            }

            fn as_mut_refs(&mut self) -> PartsMut<'_, Self> {
                ($(&mut self.$index,)+)
            }

            #[inline(always)]
            fn with_columns(archetype: &Archetype, len: usize, f: impl FnOnce(Self::Columns<'_>)) {
                let mut columns = ($(match archetype.get::<&mut $component>() {
                    Some(column) => column,
                    None => return,
                },)+);
                f(($(&mut columns.$index[..len],)+));
            }

            #[inline(always)]
            fn row<'a>(columns: &'a mut Self::Columns<'_>, row: usize) -> PartsMut<'a, Self> {
                ($(&mut columns.$index[row],)+)
            }

            fn find_part(wanted: &dyn Fn(&str) -> bool) -> Option<&'static str> {
                [$(type_name::<$component>()),+].into_iter().find(|name| wanted(name))
            }

            #[inline(always)]
            fn write(self, targets: PartsMut<'_, Self>) {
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
