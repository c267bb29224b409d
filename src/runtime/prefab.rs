//! What a key is registered with: a template, settings, hooks and behaviours.

use std::fmt;
use std::marker::PhantomData;
use std::panic::Location;
use std::rc::Rc;

use hecs::{BuiltEntityClone, Bundle, Entity, EntityBuilderClone};

use super::Runtime;
use crate::coroutine::scope;
use crate::pool::{Factory, HookFlags, Template};
use crate::{Co, Handle, Settings};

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
    pub(super) template: Rc<dyn Template>,
    pub(super) settings: Settings,
    pub(super) hooks: Hooks<S>,
    parts: PhantomData<fn() -> T>,
}

type Hook<S, A> = Box<dyn Fn(&mut Runtime<S>, A)>;

pub(super) struct Hooks<S: 'static> {
    pub create: Vec<Hook<S, Entity>>,
    pub take: Vec<Hook<S, Handle>>,
    pub behaviours: Vec<Hook<S, Handle>>,
    pub release: Vec<Hook<S, Handle>>,
}

impl<S> Hooks<S> {
    pub fn flags(&self) -> HookFlags {
        HookFlags {
            create: !self.create.is_empty(),
            take: !(self.take.is_empty() && self.behaviours.is_empty()),
            release: !self.release.is_empty(),
        }
    }
}

impl<S> Prefab<BuiltEntityClone, S> {
    /// Like [`new`](Self::new), for components that are chosen at run time, such as from a file.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32);
    /// # let mut game = Runtime::new(());
    /// let mut parts = hecs::EntityBuilderClone::new();
    /// parts.add(Hp(3));
    /// game.register_named("crab", Prefab::from_builder(parts))?;
    /// let crab = game.take_template("crab")?;
    /// assert_eq!(game.get::<Hp>(crab).unwrap().0, 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_builder(template: EntityBuilderClone) -> Self {
        Self::with_template(Rc::new(template.build()))
    }
}

impl<T, S> Prefab<T, S> {
    /// A prefab with default settings and no hooks. `template` is a tuple or any other hecs bundle. It is what
    /// [`Runtime::take_template`] copies, and what a new entity holds.
    pub fn new(template: T) -> Self
    where
        T: Bundle + Clone + 'static,
    {
        Self::with_template(Factory::cloning(template))
    }

    /// Like [`new`](Self::new), for parts that can't be cloned: `make` is called for each copy.
    pub fn from_fn(make: impl Fn() -> T + 'static) -> Self
    where
        T: Bundle + 'static,
    {
        Self::with_template(Factory::calling(make))
    }

    fn with_template(template: Rc<dyn Template>) -> Self {
        let hooks = Hooks { create: Vec::new(), take: Vec::new(), behaviours: Vec::new(), release: Vec::new() };
        Self { template, settings: Settings::default(), hooks, parts: PhantomData }
    }

    /// Sets the key's limits.
    pub fn settings(mut self, settings: Settings) -> Self {
        self.settings = settings;
        self
    }

    /// Runs `hook` once for each entity, when it is made and still holds the template.
    ///
    /// Components that it adds stay on the entity through every reuse, and no take resets them. The `Entity` is good
    /// only until the hook returns.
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
            scope::start_in(runtime, handle, name, site, |co| body(co, handle)).ok();
        }));
        self
    }
}

impl<T, S> fmt::Debug for Prefab<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prefab").field("settings", &self.settings).finish_non_exhaustive()
    }
}
