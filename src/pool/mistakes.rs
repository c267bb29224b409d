//! Naming what a mistaken call probably meant.

use std::any::type_name;

use hecs::{Component, World};

use super::{Handle, KeyName, Parts, Pool, PoolError};

const NEAREST_NAMES: usize = 5;
/// Comparing names takes time in proportion to both lengths, so only this many characters of each are compared.
const COMPARED_CHARS: usize = 64;

impl Pool {
    /// Makes a take of an unregistered key an error, instead of registering it. Use this when names come from a file.
    ///
    /// A strict pool also [explains](Self::explain) all of its errors.
    ///
    /// ```
    /// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
    /// # let (mut world, mut pool) = (hecs::World::new(), Pool::new());
    /// pool.set_strict(true);
    /// pool.register(&mut world, CRAB, (Hp(0),), Settings::default())?;
    /// let error = pool.take_named(&mut world, "carb", (Hp(3),)).unwrap_err();
    /// assert_eq!(error.to_string(), r#"the pool has no key "carb"; the nearest that it has: "crab""#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_strict(&mut self, strict: bool) {
        self.strict = strict;
    }

    /// Adds what was expected to an error: [`UnknownKey`](PoolError::UnknownKey) becomes
    /// [`NotRegistered`](PoolError::NotRegistered), and [`WrongParts`](PoolError::WrongParts) becomes
    /// [`UnexpectedParts`](PoolError::UnexpectedParts). Any other error is returned as it is.
    ///
    /// `take_template`, `take_in_place` and every call on a [strict](Self::set_strict) pool
    /// return errors that are already explained.
    #[cold]
    pub fn explain(&self, error: PoolError) -> PoolError {
        match error {
            PoolError::UnknownKey { key } => {
                let mut names: Vec<_> = self.key_pools.iter().map(|key_pool| &key_pool.name).collect();
                names.sort_by_cached_key(|name| edit_distance(&key, name));
                PoolError::NotRegistered { key, nearest: names.into_iter().take(NEAREST_NAMES).cloned().collect() }
            }
            PoolError::WrongParts { key, given } => match self.find(&key) {
                Ok(key_index) => {
                    PoolError::UnexpectedParts { key, given, expected: self.key_pools[key_index].parts_name }
                }
                Err(_) => PoolError::WrongParts { key, given },
            },
            other => other,
        }
    }

    #[cold]
    pub(super) fn explain_if_strict(&self, error: PoolError) -> PoolError {
        if self.strict { self.explain(error) } else { error }
    }

    /// The index of a key that is registered with the parts `T`, or an explained error.
    pub(super) fn find_typed<T: Parts>(&self, key: impl KeyName) -> Result<usize, PoolError> {
        let key_index = self.find(key).map_err(|error| self.explain(error))?;
        if self.key_pools[key_index].has_parts::<T>() {
            Ok(key_index)
        } else {
            Err(self.explain(self.wrong_parts::<T>(key_index)))
        }
    }

    /// For `get::<C>`: panics if `C` is a hecs query for one of the object's parts.
    ///
    /// A reference can itself be a component, as `&'static str` often is, so no bound can rule this out.
    #[inline]
    #[track_caller]
    pub(crate) fn refuse_query<C: Component>(&self, world: &World, handle: Handle) {
        let given = type_name::<C>();
        if (given.starts_with(['&', '(']) || given.starts_with("core::option::Option<&"))
            && let Some(part) = self.part_borrowed_by(given, handle)
            && !world.archetypes().any(|archetype| archetype.has::<C>())
        {
            panic!(
                "`{given}` is a query, but `get` and `get_mut` take a component's own type: write `{part}`, with no \
                 `&`, or use `query_one`"
            );
        }
    }

    #[cold]
    fn part_borrowed_by(&self, query: &str, handle: Handle) -> Option<&'static str> {
        let template = &self.key_pools[self.index_of(handle.key_id())?].template;
        let mut borrowed = query.split('&').skip(1).map(|rest| rest.strip_prefix("mut ").unwrap_or(rest));
        borrowed.find_map(|rest| {
            template.find_part(&|part| {
                rest.strip_prefix(part).is_some_and(|after| after.is_empty() || after.starts_with([',', ')', '>']))
            })
        })
    }
}

/// Levenshtein's distance, ignoring ASCII case.
fn edit_distance(a: &str, b: &str) -> usize {
    let mut row: [usize; COMPARED_CHARS + 1] = std::array::from_fn(|at| at);
    for a in a.chars().take(COMPARED_CHARS) {
        let mut diagonal = row[0];
        row[0] += 1;
        for (at, b) in b.chars().take(COMPARED_CHARS).enumerate() {
            let replaced = diagonal + usize::from(!a.eq_ignore_ascii_case(&b));
            diagonal = row[at + 1];
            row[at + 1] = replaced.min(diagonal + 1).min(row[at] + 1);
        }
    }
    row[b.chars().take(COMPARED_CHARS).count()]
}
