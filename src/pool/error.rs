//! The pool's errors.

use std::error::Error;
use std::fmt;
use std::sync::Arc;

use super::Settings;

const NEAREST_NAMES: usize = 5;
/// Comparing names takes time in proportion to both lengths, so only this many characters of each are compared.
const COMPARED_CHARS: usize = 64;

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
    /// The key has been taken but never registered, so it has no template to copy.
    NoTemplate {
        /// The key's name.
        key: Arc<str>,
    },
    /// The parts hold two components of one type, which no entity can.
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
    /// The pool has no such key.
    #[non_exhaustive]
    NotRegistered {
        /// The name that was given.
        key: Arc<str>,
        /// Up to five registered names, the most alike first.
        nearest: Vec<Arc<str>>,
    },
    /// The key's parts are of another type.
    #[non_exhaustive]
    UnexpectedParts {
        /// The key's name.
        key: Arc<str>,
        /// The type of the parts that were given.
        given: &'static str,
        /// The type of the parts that the key was registered with.
        expected: &'static str,
    },
}

impl PoolError {
    pub(super) fn not_registered<'a>(key: String, names: impl Iterator<Item = &'a Arc<str>>) -> Self {
        let mut names = Vec::from_iter(names);
        names.sort_by_cached_key(|name| edit_distance(&key, name));
        Self::NotRegistered { key: key.into(), nearest: names.into_iter().take(NEAREST_NAMES).cloned().collect() }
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

impl fmt::Display for PoolError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Full { key } => write!(f, "the key {key:?} is full"),
            Self::NoTemplate { key } => write!(f, "the key {key:?} has no template: register it first"),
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

/// The object has been released or despawned, or its handle is from another pool. The call changed nothing.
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
        f.write_str("the object is gone, or is another pool's")
    }
}

impl Error for Stale {}
