//! Number formats that fit a narrow column.

use std::fmt::{Display, Formatter, Result};

/// Exact below a million, and never wider than "999,999".
#[derive(Clone, Copy)]
pub struct Count(pub u64);

impl Count {
    pub fn of(count: usize) -> Self {
        Self(count as u64)
    }
}

impl Display for Count {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self.0 {
            ..1_000 => self.0.fmt(f),
            1_000..1_000_000 => write!(f, "{},{:03}", self.0 / 1_000, self.0 % 1_000),
            _ => {
                let power = self.0.ilog10() / 3;
                let tenths = self.0 / 10u64.pow(3 * power - 1);
                write!(f, "{}.{}{}", tenths / 10, tenths % 10, char::from(b"MGTPE"[power as usize - 2]))
            }
        }
    }
}

/// A number with this many decimals. It is formatted as integers, because formatting floats is slow.
pub struct Decimal(pub f32, pub u32);

impl Display for Decimal {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let (unit, places) = (10u64.pow(self.1), self.1 as usize);
        let parts = (f64::from(self.0) * unit as f64 + 0.5) as u64;
        Count(parts / unit).fmt(f)?;
        if places > 0 && parts / unit < 1_000_000 { write!(f, ".{:0places$}", parts % unit) } else { Ok(()) }
    }
}

#[test]
fn numbers_are_short() {
    let counts = [0, 999, 1_000, 999_999, 1_250_000, 73_000_000_000, u64::MAX].map(|count| Count(count).to_string());
    assert_eq!(counts, ["0", "999", "1,000", "999,999", "1.2M", "73.0G", "18.4E"]);
}
