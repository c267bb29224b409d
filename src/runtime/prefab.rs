//! What a key is registered with.

use std::fmt;
use std::panic::Location;
use std::rc::Rc;

use hecs::Entity;

use super::Runtime;
use crate::pool::{Hooked, upkeep};
use crate::{Co, Handle, Key, KeyName, Parts, PoolError, Settings};

/// A key's template, settings, hooks and behaviours, for [`Runtime::register`].
///
/// Hooks of one kind run in the order that they were added.
#[must_use = "a prefab does nothing until it is registered"]
pub struct Prefab<T, S: 'static = ()> {
    template: T,
    settings: Settings,
    hooks: Hooks<S>,
}

type Hook<S, A> = Box<dyn Fn(&mut Runtime<S>, A)>;

pub(super) struct Hooks<S: 'static> {
    pub create: Vec<Hook<S, Entity>>,
    pub take: Vec<Hook<S, Handle>>,
    pub behaviours: Vec<Hook<S, Handle>>,
    pub release: Vec<Hook<S, Handle>>,
}

impl<T: Parts, S> Prefab<T, S> {
    /// A prefab with default settings and no hooks. `template` fills an entity until its first take.
    pub fn new(template: T) -> Self {
        let hooks = Hooks { create: Vec::new(), take: Vec::new(), behaviours: Vec::new(), release: Vec::new() };
        Self { template, settings: Settings::default(), hooks }
    }

    /// Sets the key's limits.
    pub fn settings(mut self, settings: Settings) -> Self {
        self.settings = settings;
        self
    }

    /// Runs `hook` once for each entity, when it is made and still holds the template.
    ///
    /// Components that it adds are kept through every life, and no take resets them.
    pub fn on_create(mut self, hook: impl Fn(&mut Runtime<S>, Entity) + 'static) -> Self {
        self.hooks.create.push(Box::new(hook));
        self
    }

    /// Runs `hook` on every take, once the new parts are written; in a batch, once all of it is.
    pub fn on_take(mut self, hook: impl Fn(&mut Runtime<S>, Handle) + 'static) -> Self {
        self.hooks.take.push(Box::new(hook));
        self
    }

    /// Runs `hook` on every release, recycling included.
    ///
    /// The life has ended and its coroutines are stopped, but [`Runtime::get`] still reads its components.
    pub fn on_release(mut self, hook: impl Fn(&mut Runtime<S>, Handle) + 'static) -> Self {
        self.hooks.release.push(Box::new(hook));
        self
    }

    /// Starts `body` anew on every take, after the take hooks, as a coroutine that ends with that life.
    #[track_caller]
    pub fn behaviour<F: Future + 'static>(
        mut self,
        name: &'static str,
        body: impl Fn(Co<Runtime<S>>, Handle) -> F + 'static,
    ) -> Self {
        let site = Location::caller();
        self.hooks.behaviours.push(Box::new(move |runtime, handle| {
            // A take hook may have ended the life already, and then there is nothing to do.
            runtime.start_owned(handle, name, site, |co| body(co, handle)).ok();
        }));
        self
    }
}

impl<T: fmt::Debug, S> fmt::Debug for Prefab<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prefab")
            .field("template", &self.template)
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}

impl<S> Runtime<S> {
    /// Adds a key, and prewarms it. A key that needs no settings or hooks can go without: its first take registers it.
    pub fn register<T: Parts>(&mut self, key: Key<T>, prefab: Prefab<T, S>) -> Result<(), PoolError> {
        self.add_key(key, prefab)
    }

    /// [`register`](Self::register) by a name that is only known at run time. Returns its typed key.
    pub fn register_named<T: Parts>(&mut self, name: &str, prefab: Prefab<T, S>) -> Result<Key<T>, PoolError> {
        self.add_key(name, prefab)?;
        Ok(Key::hashed_from(name))
    }

    fn add_key<T: Parts>(&mut self, key: impl KeyName, prefab: Prefab<T, S>) -> Result<(), PoolError> {
        let Prefab { template, settings, hooks } = prefab;
        upkeep::check_settings(key, settings)?;
        let hooked = Hooked {
            create: !hooks.create.is_empty(),
            take: !(hooks.take.is_empty() && hooks.behaviours.is_empty()),
            release: !hooks.release.is_empty(),
        };
        let inner = self.inner_mut();
        let shelf = inner.pool.add(key, template, hooked)?;
        inner.hooks.resize(shelf, None);
        inner.hooks.push(Some(Rc::new(hooks)));
        self.set_settings(key, settings)
    }
}
