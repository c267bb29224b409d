//! The pool's errors.

use std::error::Error;
use std::fmt;
use std::sync::Arc;

#[cfg(doc)]
use super::Pool;
use super::Settings;

/// Why the pool refused a call. Every case names its key.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// game.register(CRAB, Prefab::new((Hp(0),)).settings(Settings::default().max_live(0)))?;
/// let error = game.take(CRAB, (Hp(3),)).unwrap_err();
/// assert!(matches!(error, PoolError::Full { .. }));
/// assert_eq!(error.to_string(), r#"the key "crab" is full"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PoolError {
    /// The key already has [`max_live`](Settings::max_live) objects.
    Full {
        /// The key's name.
        key: Arc<str>,
    },
    /// Nothing is registered under the key.
    UnknownKey {
        /// The key's name.
        key: Arc<str>,
    },
    /// The key was registered with another tuple of components.
    WrongParts {
        /// The key's name.
        key: Arc<str>,
        /// The type of the tuple that was given.
        given: &'static str,
    },
    /// The key has been registered before, perhaps by its first take.
    AlreadyRegistered {
        /// The key's name.
        key: Arc<str>,
    },
    /// The tuple holds two components of one type, which no entity can.
    RepeatedComponent {
        /// The key's name.
        key: Arc<str>,
    },
    /// The prewarm is above [`Settings::MAX_PREWARM`].
    PrewarmTooLarge {
        /// The key's name.
        key: Arc<str>,
    },
    /// The scope that was to own the object has ended. See [`Runtime::take_in`](crate::Runtime::take_in).
    #[non_exhaustive]
    ScopeEnded {
        /// The key's name.
        key: Arc<str>,
    },
    /// [`UnknownKey`](Self::UnknownKey), with the names that may have been meant. See [`Pool::explain`].
    #[non_exhaustive]
    NotRegistered {
        /// The name that was given.
        key: Arc<str>,
        /// Up to five registered names, the most alike first.
        nearest: Vec<Arc<str>>,
    },
    /// [`WrongParts`](Self::WrongParts), with the parts that were expected. See [`Pool::explain`].
    #[non_exhaustive]
    UnexpectedParts {
        /// The key's name.
        key: Arc<str>,
        /// The type of the tuple that was given.
        given: &'static str,
        /// The type of the tuple that the key was registered with.
        expected: &'static str,
    },
}

impl fmt::Display for PoolError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Full { key } => write!(f, "the key {key:?} is full"),
            Self::UnknownKey { key } => write!(f, "the pool has no key {key:?}"),
            Self::WrongParts { key, given } => write!(f, "the key {key:?} isn't made of {given}"),
            Self::AlreadyRegistered { key } => write!(f, "the key {key:?} is already registered"),
            Self::RepeatedComponent { key } => write!(f, "the key {key:?} has two components of one type"),
            Self::PrewarmTooLarge { key } => write!(f, "the key {key:?} has a prewarm above {}", Settings::MAX_PREWARM),
            Self::ScopeEnded { key } => write!(f, "can't take from the key {key:?} into a scope that has ended"),
            Self::NotRegistered { key, nearest } => match &nearest[..] {
                [] => write!(f, "the pool has no key {key:?}, nor any other: register it first"),
                [first, rest @ ..] => {
                    write!(f, "the pool has no key {key:?}; the nearest that it has: {first:?}")?;
                    rest.iter().try_for_each(|name| write!(f, ", {name:?}"))
                }
            },
            Self::UnexpectedParts { key, given, expected } => {
                write!(f, "the key {key:?} is made of {expected}, not {given}")
            }
        }
    }
}

impl Error for PoolError {}

/// The handle's object has been released, or it is from another pool. The call changed nothing.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// let crab = game.take(CRAB, (Hp(3),))?;
/// assert_eq!(game.release(crab), Ok(()));
/// assert_eq!(game.release(crab), Err(Stale));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stale;

impl fmt::Display for Stale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the handle names no live object of this pool")
    }
}

impl Error for Stale {}
