//! What a registered key's objects are copied from.

use std::any::{Any, TypeId, type_name};
use std::rc::Rc;

use hecs::{BuiltEntityClone, Bundle, DynamicBundle, Entity, EntityBuilder};

use super::take::Spawner;
use crate::event::copy_template;

/// The type of a key's parts.
#[derive(Clone, Copy)]
pub(crate) struct PartsType {
    /// `None` for a builder, whose components are known only at run time.
    pub id: Option<TypeId>,
    pub name: &'static str,
}

impl PartsType {
    #[inline]
    pub fn of<T: DynamicBundle>(parts: &T) -> Self {
        Self { id: parts.key(), name: type_name::<T>() }
    }

    /// A builder goes with any other parts.
    #[inline]
    pub fn accepts(self, other: Option<TypeId>) -> bool {
        self.id == other || self.id.is_none() || other.is_none()
    }
}

pub(crate) trait Template: Any {
    fn parts_type(&self) -> PartsType;
    /// The types of its components, sorted as hecs sorts them.
    fn component_types(&self) -> Vec<TypeId>;
    /// Whether a copy may own a buffer, and so is worth making ahead of time.
    fn has_buffers(&self) -> bool;
    fn add_to(&self, builder: &mut EntityBuilder);
    fn spawn(&self, spawner: Spawner<'_>) -> Entity;
}

/// Makes bundles of one type.
pub(crate) struct Factory<T>(Box<dyn Fn() -> T>);

impl<T: Bundle + 'static> Factory<T> {
    pub fn calling(make: impl Fn() -> T + 'static) -> Rc<dyn Template> {
        Rc::new(Self(Box::new(make)))
    }

    pub fn cloning(template: T) -> Rc<dyn Template>
    where
        T: Clone,
    {
        Self::calling(move || copy_template(|| template.clone()))
    }

    pub fn make(&self) -> T {
        self.0()
    }
}

impl<T: Bundle + 'static> Template for Factory<T> {
    fn parts_type(&self) -> PartsType {
        PartsType { id: Some(TypeId::of::<T>()), name: type_name::<T>() }
    }

    fn component_types(&self) -> Vec<TypeId> {
        T::with_static_ids(<[_]>::to_vec)
    }

    fn has_buffers(&self) -> bool {
        std::mem::needs_drop::<T>()
    }

    fn add_to(&self, builder: &mut EntityBuilder) {
        builder.add_bundle(self.make());
    }

    fn spawn(&self, spawner: Spawner<'_>) -> Entity {
        spawner.spawn(self.make())
    }
}

impl Template for BuiltEntityClone {
    fn parts_type(&self) -> PartsType {
        PartsType { id: None, name: type_name::<Self>() }
    }

    fn component_types(&self) -> Vec<TypeId> {
        self.with_ids(<[_]>::to_vec)
    }

    /// It can't be taken in place, so no take would use them.
    fn has_buffers(&self) -> bool {
        false
    }

    fn add_to(&self, builder: &mut EntityBuilder) {
        copy_template(|| builder.add_bundle(self));
    }

    fn spawn(&self, spawner: Spawner<'_>) -> Entity {
        spawner.build(|builder| self.add_to(builder))
    }
}
