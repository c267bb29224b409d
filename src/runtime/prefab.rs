//! Registering a key with a template, settings, hooks and behaviours.

use std::fmt;
use std::panic::Location;
use std::rc::Rc;

use hecs::Entity;

use super::Runtime;
use crate::pool::{HookFlags, configure};
use crate::{Co, Handle, Key, KeyName, Parts, PoolError, Settings};

/// A key's template, settings, hooks and behaviours, for [`Runtime::register`].
///
/// Hooks of one kind run in the order that they were added.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// let mut game = Runtime::new(0);
/// let prefab = Prefab::new((Hp(0),))
///     .settings(Settings::default().prewarm(8))
///     .on_release(|game, _| *game.state_mut() += 100);
/// game.register(CRAB, prefab)?;
///
/// let crab = game.take(CRAB, (Hp(3),))?;
/// game.release(crab)?;
/// assert_eq!(*game.state(), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// A prefab with default settings and no hooks. `template` fills an entity until its first take, and is what
    /// [`Runtime::take_template`] copies.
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
    /// Components that it adds stay on the entity through every reuse, and no take resets them.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// struct Shell;
    /// let prefab = Prefab::new((Hp(0),)).on_create(|game, entity| {
    ///     game.world_mut().insert_one(entity, Shell).unwrap();
    /// });
    /// game.register(CRAB, prefab)?;
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// assert!(game.get::<Shell>(crab).is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn on_create(mut self, hook: impl Fn(&mut Runtime<S>, Entity) + 'static) -> Self {
        self.hooks.create.push(Box::new(hook));
        self
    }

    /// Runs `hook` on every take, once the new parts are written; in a batch, once all of it is.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let prefab = Prefab::new((Hp(0),)).on_take(|game, crab| game.release_after(crab, 1.0).unwrap());
    /// game.register(CRAB, prefab)?;
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.tick(1.0);
    /// assert!(!game.is_live(crab));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn on_take(mut self, hook: impl Fn(&mut Runtime<S>, Handle) + 'static) -> Self {
        self.hooks.take.push(Box::new(hook));
        self
    }

    /// Runs `hook` on every release, recycling included.
    ///
    /// The handle is already stale and its coroutines are stopped, but [`Runtime::get`] still reads its components.
    /// [`Runtime::release_reason`] says why the life ended.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// let mut game = Runtime::new(0);
    /// let prefab = Prefab::new((Hp(0),)).on_release(|game, crab| {
    ///     let hp = game.get::<Hp>(crab).unwrap().0;
    ///     *game.state_mut() += hp;
    /// });
    /// game.register(CRAB, prefab)?;
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.release(crab)?;
    /// assert_eq!(*game.state(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn on_release(mut self, hook: impl Fn(&mut Runtime<S>, Handle) + 'static) -> Self {
        self.hooks.release.push(Box::new(hook));
        self
    }

    /// Starts `body` as a coroutine on every take, after the take hooks. It is stopped when the object is released.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// async fn heal(mut co: Co<Runtime>, me: Handle) {
    ///     loop {
    ///         co.wait(1.0).await;
    ///         co.with(|game| game.get_mut::<Hp>(me).unwrap().0 += 1);
    ///     }
    /// }
    /// game.register(CRAB, Prefab::new((Hp(0),)).behaviour("heal", heal))?;
    /// let crab = game.take(CRAB, (Hp(3),))?;
    /// game.tick(1.0);
    /// assert_eq!(game.get::<Hp>(crab).unwrap().0, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn behaviour<F: Future + 'static>(
        mut self,
        name: &'static str,
        body: impl Fn(Co<Runtime<S>>, Handle) -> F + 'static,
    ) -> Self {
        let site = Location::caller();
        self.hooks.behaviours.push(Box::new(move |runtime, handle| {
            // This fails only if a take hook has already released the object.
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
    /// Adds a key, and prewarms it. A key with no settings or hooks needn't be registered: its first take does that.
    pub fn register<T: Parts>(&mut self, key: Key<T>, prefab: Prefab<T, S>) -> Result<(), PoolError> {
        self.add_key(key, prefab)
    }

    /// [`register`](Self::register) by a name that is only known at run time. Returns its typed key.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let mut game = Runtime::new(());
    /// let key = game.register_named(&format!("crab {}", 2), Prefab::new((Hp(0),)))?;
    /// let crab = game.take(key, (Hp(3),))?;
    /// assert_eq!(game.pool().name_of(crab), Some("crab 2"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn register_named<T: Parts>(&mut self, name: &str, prefab: Prefab<T, S>) -> Result<Key<T>, PoolError> {
        self.add_key(name, prefab)?;
        Ok(Key::hashed_from(name))
    }

    fn add_key<T: Parts>(&mut self, key: impl KeyName, prefab: Prefab<T, S>) -> Result<(), PoolError> {
        let Prefab { template, settings, hooks } = prefab;
        configure::check_settings(key, settings)?;
        let flags = HookFlags {
            create: !hooks.create.is_empty(),
            take: !(hooks.take.is_empty() && hooks.behaviours.is_empty()),
            release: !hooks.release.is_empty(),
        };
        let inner = self.inner_mut();
        let key_index = inner.pool.add(key, template, flags)?;
        inner.hooks.resize(key_index, None);
        inner.hooks.push(Some(Rc::new(hooks)));
        self.set_settings(key, settings)
    }
}
