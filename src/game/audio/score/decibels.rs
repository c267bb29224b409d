//! Converts the levels that the score is written in.

/// A gain from decibels.
pub fn from_db(db: f32) -> f32 {
    libm::exp10f(db / 20.0)
}
