//! Prewarm sizes that would have kept every key from growing.

use std::fmt::{self, Display, Formatter, Write};

use crate::Pool;

/// TOML with a table for each key, whose `prewarm` is
/// [`KeyStats::suggested_prewarm`](crate::KeyStats::suggested_prewarm).
///
/// It is what the overlay's Prewarms tab shows and copies.
///
/// ```
/// use tidepool::{Key, Runtime, overlay};
///
/// const SPARK: Key<(f32,)> = Key::new("spark");
/// let mut game = Runtime::new(());
/// game.take_batch(SPARK, [(0.0,); 8])?;
/// assert_eq!(overlay::suggested_prewarms(game.pool()), "[spark]\nprewarm = 10\n");
/// # Ok::<(), tidepool::PoolError>(())
/// ```
pub fn suggested_prewarms(pool: &Pool) -> String {
    let tables =
        pool.keys().map(|key| format!("{}\nprewarm = {}\n", TableHeader(key.name), key.stats.suggested_prewarm()));
    tables.collect::<Vec<_>>().join("\n")
}

/// The line that opens a TOML table of this name, quoted if need be.
pub struct TableHeader<'a>(pub &'a str);

impl Display for TableHeader<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if !self.0.is_empty() && self.0.chars().all(|it| it.is_ascii_alphanumeric() || it == '_' || it == '-') {
            return write!(f, "[{}]", self.0);
        }
        f.write_str("[\"")?;
        for character in self.0.chars() {
            match character {
                '"' | '\\' => write!(f, "\\{character}")?,
                _ if character.is_control() => write!(f, "\\u{:04X}", u32::from(character))?,
                _ => f.write_char(character)?,
            }
        }
        f.write_str("\"]")
    }
}
