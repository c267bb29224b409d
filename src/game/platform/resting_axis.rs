//! Tells an axis that is pushed from one that only rests off centre, as pedals and throttles do.

/// An axis nearer than this to where it was first seen hasn't moved.
const JITTER: f32 = 0.1;
/// A stick that is let go comes at least this near to 0, even a worn one.
const CENTRE: f32 = 0.35;
/// A pedal passes through the centre more quickly than this.
const SETTLING_SECONDS: f64 = 0.3;

/// An axis counts as 0 wherever it was first seen, until it has moved and then settled at the centre.
#[derive(Clone, Copy, Default)]
pub struct RestingAxis {
    first: Option<f32>,
    has_moved: bool,
    centred_since: Option<f64>,
    /// It springs back to the centre, so if it was first seen elsewhere then it was being held.
    has_settled: bool,
}

impl RestingAxis {
    /// What a reading counts as. `now` is in seconds.
    pub fn read(&mut self, value: f32, now: f64) -> f32 {
        let is_at_first = (value - *self.first.get_or_insert(value)).abs() < JITTER;
        self.has_moved |= !is_at_first;
        self.has_settled |= self.centred_since.is_some_and(|since| now - since >= SETTLING_SECONDS);
        self.centred_since = (self.has_moved && value.abs() < CENTRE).then(|| self.centred_since.unwrap_or(now));
        if is_at_first && !self.has_settled { 0.0 } else { value }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The readings are a fifth of a second apart.
    fn counted<const N: usize>(readings: [f32; N]) -> [f32; N] {
        let mut axis = RestingAxis::default();
        std::array::from_fn(|index| axis.read(readings[index], index as f64 / 5.0))
    }

    #[test]
    fn a_pedal_counts_only_while_it_is_pressed() {
        assert_eq!(counted([-1.0, -0.97, 0.1, 1.0, 0.1, -1.0]), [0.0, 0.0, 0.1, 1.0, 0.1, 0.0]);
    }

    #[test]
    fn a_worn_stick_that_nobody_touches_never_counts() {
        assert_eq!(counted([0.3; 5]), [0.0; 5]);
    }

    #[test]
    fn a_stick_that_was_held_at_first_has_its_whole_travel_once_let_go() {
        assert_eq!(counted([1.0, 0.0, 0.0, 1.0]), [0.0, 0.0, 0.0, 1.0]);
    }
}
