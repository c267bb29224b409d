//! Days of the Gregorian calendar.

use crate::game::locale::tr;
use std::fmt;
use std::str::FromStr;

const SECONDS_PER_DAY: u64 = 86_400;
const LAST_YEAR: u16 = 9999;

/// A day, written as `2026-03-21`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The UTC day that holds this moment.
    pub fn from_unix_seconds(seconds: u64) -> Self {
        let mut days = seconds / SECONDS_PER_DAY;
        for year in 1970..=LAST_YEAR {
            for month in 1..=12 {
                let length = u64::from(days_in(year, month));
                if days < length {
                    return Self { year, month, day: days as u8 + 1 };
                }
                days -= length;
            }
        }
        Self { year: LAST_YEAR, month: 12, day: 31 }
    }

    /// The date's digits as one number, such as 20260321.
    pub fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }

    /// For a narrow column: `21 Mar 26`.
    pub fn short(self) -> String {
        tr!("short-date", day = self.day, month = self.month, year = format!("{:02}", self.year % 100))
    }

    /// The date whose [`seed`](Self::seed) this is, if any.
    pub fn from_seed(seed: u64) -> Option<Self> {
        let date: Self = format!("{}-{}-{}", seed / 10_000, seed / 100 % 100, seed % 100).parse().ok()?;
        (date.year >= 1970).then_some(date)
    }
}

fn days_in(year: u16, month: u8) -> u8 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let mut parts = text.trim().splitn(3, '-');
            let year = parts.next()?.parse().ok()?;
            let month = parts.next()?.parse().ok()?;
            let day = parts.next()?.parse().ok()?;
            let real = year <= LAST_YEAR && (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day);
            real.then_some(Self { year, month, day })
        };
        read().ok_or_else(|| tr("expected-date").to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_moments() {
        for (seconds, date) in [
            (0, "1970-01-01"),
            (86_399, "1970-01-01"),
            (951_782_400, "2000-02-29"),
            (1_798_761_599, "2026-12-31"),
            (4_107_542_400, "2100-03-01"),
            (u64::MAX, "9999-12-31"),
        ] {
            assert_eq!(Date::from_unix_seconds(seconds).to_string(), date);
            assert_eq!(date.parse(), Ok(Date::from_unix_seconds(seconds)));
        }
        assert_eq!(Date::from_unix_seconds(951_782_400).seed(), 20_000_229);
        assert_eq!(Date::from_unix_seconds(951_782_400).short(), "29 Feb 00");
        assert_eq!([20_000_229, 21_000_229, 101].map(Date::from_seed), ["2000-02-29".parse().ok(), None, None]);
    }

    #[test]
    fn days_that_never_were() {
        for text in ["2100-02-29", "2026-13-01", "2026-01-00", "2026-01", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
