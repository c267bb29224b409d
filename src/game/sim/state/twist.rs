//! A twist: a change to a few numbers of the rules, for a whole Riptide.

use super::claw::Claw;

#[derive(Debug, PartialEq)]
pub struct Twist {
    /// As the catalogues have it, after `twist-`.
    pub name: &'static str,
    /// The score to aim for on easy, normal and hard, in thousands.
    pub par: [u64; 3],
    /// Lent for the run, whichever the player chose.
    pub claw: Option<&'static Claw>,
    /// The water is never lighter than this.
    pub darkness: f32,
    /// Added to every current, in px a tick.
    pub current: f32,
    pub first_tide: u32,
    /// Each of these multiplies the usual figure.
    pub bubble_rise: f32,
    pub catch_radius: f32,
    pub graze_charge: f32,
    pub bubble_charge: f32,
}

impl Twist {
    /// The rules as they are everywhere else.
    pub const NONE: Self = Self {
        name: "",
        par: [0; 3],
        claw: None,
        darkness: 0.0,
        current: 0.0,
        first_tide: 1,
        bubble_rise: 1.0,
        catch_radius: 1.0,
        graze_charge: 1.0,
        bubble_charge: 1.0,
    };
}
