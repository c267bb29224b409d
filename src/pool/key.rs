//! Keys, which are names hashed once, and the trait for anything that names one.

use std::fmt;
use std::hash::{BuildHasherDefault, Hasher};
use std::marker::PhantomData;

/// The name of a kind of pooled object, and the type of its *parts*: a tuple of components, or another hecs bundle.
///
/// The name is hashed when the key is made, which for a `const` is at compile time. A key belongs to no pool, so one
/// `const` serves any number of them.
///
/// ```
/// # use tidepool::*;
/// #[derive(Clone)]
/// struct Position(f32, f32);
/// const SPARK: Key<(Position,)> = Key::new("spark");
///
/// let mut game = Runtime::new(());
/// game.take(SPARK, (Position(1.0, 2.0),))?;
/// assert_eq!(game.pool().stats(SPARK)?.live, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Key<T> {
    hash: u64,
    /// `None` if the name was only known at run time. The pool keeps that name.
    name: Option<&'static str>,
    parts: PhantomData<fn(T) -> T>,
}

impl<T> Key<T> {
    /// The key called `name`. For a name that is only known at run time, see [`Pool::key`](crate::Pool::key).
    pub const fn new(name: &'static str) -> Self {
        Self { hash: hash_name(name), name: Some(name), parts: PhantomData }
    }

    pub(crate) fn hashed_from(name: &str) -> Self {
        Self { hash: hash_name(name), name: None, parts: PhantomData }
    }
}

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Key<T> {}

impl<T> PartialEq for Key<T> {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl<T> Eq for Key<T> {}

impl<T> fmt::Debug for Key<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Key({})", display_name(self))
    }
}

/// Whatever names a key: a [`Key`], a `&str` or a `&String`.
///
/// ```
/// # use tidepool::*; #[derive(Clone)] struct Hp(u32); const CRAB: Key<(Hp,)> = Key::new("crab");
/// # let mut game = Runtime::new(());
/// game.take(CRAB, (Hp(3),))?;
/// assert_eq!(game.pool().stats(CRAB), game.pool().stats("crab"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait KeyName: Named + Copy {}

/// The private methods of [`KeyName`]. Other crates can't name this trait, so they can't implement that one.
pub trait Named {
    fn hash(&self) -> u64;
    fn name(&self) -> Option<&str>;
}

impl<T> KeyName for Key<T> {}

impl<T> Named for Key<T> {
    #[inline]
    fn hash(&self) -> u64 {
        self.hash
    }

    fn name(&self) -> Option<&str> {
        self.name
    }
}

impl<N: AsRef<str> + ?Sized> KeyName for &N {}

impl<N: AsRef<str> + ?Sized> Named for &N {
    fn hash(&self) -> u64 {
        hash_name(self.as_ref())
    }

    fn name(&self) -> Option<&str> {
        Some(self.as_ref())
    }
}

/// A key's name for a message, or its hash if it doesn't carry its name.
pub(super) fn display_name(key: &impl Named) -> String {
    key.name().map_or_else(|| format!("#{:016x}", key.hash()), str::to_owned)
}

/// FNV-1a, with the high bits then mixed into the low ones, since a `HashMap` picks its bucket by those.
const fn hash_name(name: &str) -> u64 {
    let bytes = name.as_bytes();
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut at = 0;
    while at < bytes.len() {
        hash = (hash ^ bytes[at] as u64).wrapping_mul(0x0100_0000_01b3);
        at += 1;
    }
    hash = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    hash ^ (hash >> 32)
}

/// Lets a `HashMap` use a key's hash as it is.
pub(super) type Prehashed = BuildHasherDefault<PassThrough>;

#[derive(Default)]
pub(super) struct PassThrough(u64);

impl Hasher for PassThrough {
    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    #[inline]
    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }
}
