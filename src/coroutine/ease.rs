//! Easing curves. They use only arithmetic, so they give the same result on every platform.

/// How a [`tween`](crate::Co::tween) speeds up and slows down. `In` curves start slowly, and `Out` curves end slowly.
///
/// For a curve of your own, use `Linear`, and apply the curve in the closure.
///
/// ```
/// assert_eq!(tidepool::Ease::InQuad.apply(0.5), 0.25);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Ease {
    #[default]
    Linear,
    InQuad,
    OutQuad,
    InOutQuad,
    InCubic,
    OutCubic,
    InOutCubic,
    /// Draws back below 0 before it sets off.
    InBack,
    /// Overshoots 1, and settles.
    OutBack,
    /// Reaches 1 and bounces off it three times.
    OutBounce,
}

/// Makes the `Back` curves overshoot by a tenth.
const OVERSHOOT: f32 = 1.70158;

impl Ease {
    /// The curve's value at `t`. It is exactly 0 for 0, less or NaN, and exactly 1 from 1 on.
    pub fn apply(self, t: f32) -> f32 {
        if t >= 1.0 {
            return 1.0;
        } else if t.is_nan() || t <= 0.0 {
            return 0.0;
        }
        let out = |curve: Self| 1.0 - curve.apply(1.0 - t);
        let in_out =
            |curve: Self| if t < 0.5 { curve.apply(2.0 * t) / 2.0 } else { 1.0 - curve.apply(2.0 - 2.0 * t) / 2.0 };
        match self {
            Self::Linear => t,
            Self::InQuad => t * t,
            Self::OutQuad => out(Self::InQuad),
            Self::InOutQuad => in_out(Self::InQuad),
            Self::InCubic => t * t * t,
            Self::OutCubic => out(Self::InCubic),
            Self::InOutCubic => in_out(Self::InCubic),
            Self::InBack => t * t * (t + OVERSHOOT * (t - 1.0)),
            Self::OutBack => out(Self::InBack),
            Self::OutBounce => bounce(t),
        }
    }
}

/// A fall and three bounces under one gravity, each half as long as the one before.
fn bounce(t: f32) -> f32 {
    // Time is in lengths of the fall. An arc is given by the time of its top, and half of its length.
    let time = t * 2.75;
    let arcs = [(0.0, 1.0), (1.5, 0.5), (2.25, 0.25)];
    let (top, half) = arcs.into_iter().find(|(top, half)| time < top + half).unwrap_or((2.625, 0.125));
    1.0 - half * half + (time - top) * (time - top)
}
