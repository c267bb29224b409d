//! Two things that hecs has no safe call for: adding a component to a bundle of any type, and dropping components whose
//! types are known only at run time.
#![allow(unsafe_code)]

use std::any::TypeId;
use std::ptr::NonNull;

use hecs::{Bundle, DynamicBundle, EntityBuilder, MissingComponent, TypeInfo};

use super::tag::Tag;

/// An object's parts and its tag, so that a take is one spawn.
pub(super) struct Tagged<T>(pub T, pub Tag);

// SAFETY: the types are `T`'s and the tag's, sorted as hecs sorts them. No `T` holds a tag, which is private.
unsafe impl<T: Bundle + 'static> Bundle for Tagged<T> {
    fn with_static_ids<R>(f: impl FnOnce(&[TypeId]) -> R) -> R {
        Self::with_static_type_info(|types| f(&Vec::from_iter(types.iter().map(TypeInfo::id))))
    }

    // This allocates, but hecs asks only once for each world.
    fn with_static_type_info<R>(f: impl FnOnce(&[TypeInfo]) -> R) -> R {
        let mut types = T::with_static_type_info(<[_]>::to_vec);
        types.push(TypeInfo::of::<Tag>());
        types.sort_unstable();
        f(&types)
    }

    /// Reads nothing: the pool never removes one.
    unsafe fn get(_: impl FnMut(TypeInfo) -> Option<NonNull<u8>>) -> Result<Self, MissingComponent> {
        Err(MissingComponent::new::<Tag>())
    }
}

// SAFETY: `put` gives exactly the types that are listed, each through hecs's own `put`.
unsafe impl<T: Bundle + 'static> DynamicBundle for Tagged<T> {
    fn key(&self) -> Option<TypeId> {
        Some(TypeId::of::<Self>())
    }

    fn with_ids<R>(&self, f: impl FnOnce(&[TypeId]) -> R) -> R {
        Self::with_static_ids(f)
    }

    fn type_info(&self) -> Vec<TypeInfo> {
        Self::with_static_type_info(<[_]>::to_vec)
    }

    #[inline(always)]
    unsafe fn put(self, mut f: impl FnMut(*mut u8, TypeInfo)) {
        // SAFETY: the caller's promise about `f` is passed on.
        unsafe {
            // Through `&mut f`, each component would be copied by a call that doesn't know its size.
            #[allow(clippy::redundant_closure)]
            self.0.put(
                #[inline(always)]
                |component, ty| f(component, ty),
            );
            (self.1,).put(f);
        }
    }
}

/// Moves the components that `keep` accepts into `builder`, and drops the rest.
///
/// A builder is whole after each component, so a destructor that panics can only leak the ones after it.
pub(super) fn add_only(builder: &mut EntityBuilder, bundle: impl DynamicBundle, keep: &dyn Fn(TypeId) -> bool) {
    struct Only<'a, B>(B, &'a dyn Fn(TypeId) -> bool);

    // SAFETY: the lists are the bundle's own, in its order, less those that `put` drops.
    unsafe impl<B: DynamicBundle> DynamicBundle for Only<'_, B> {
        fn with_ids<R>(&self, f: impl FnOnce(&[TypeId]) -> R) -> R {
            f(&Vec::from_iter(self.type_info().iter().map(TypeInfo::id)))
        }

        fn type_info(&self) -> Vec<TypeInfo> {
            self.0.type_info().into_iter().filter(|ty| self.1(ty.id())).collect()
        }

        unsafe fn put(self, mut f: impl FnMut(*mut u8, TypeInfo)) {
            // SAFETY: the bundle gives up each component once, with its type, and each is either moved or dropped.
            unsafe { self.0.put(|component, ty| if self.1(ty.id()) { f(component, ty) } else { ty.drop(component) }) }
        }
    }

    builder.add_bundle(Only(bundle, keep));
}
