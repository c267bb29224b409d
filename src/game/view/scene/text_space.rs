//! Keeps the field's texts from printing over each other. Each claims its box in turn, the most important first.

use super::context::FIELD;
use macroquad::prelude::{Rect, Vec2, vec2};

const GAP: f32 = 3.0;

/// The boxes claimed so far in one frame.
#[derive(Default)]
pub(super) struct TextSpace {
    claimed: Vec<Rect>,
}

/// A box of this size, centred on `middle`.
pub(super) fn around(middle: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(middle.x - width / 2.0, middle.y - height / 2.0, width, height)
}

impl TextSpace {
    /// For a text that can be nowhere else.
    pub fn claim(&mut self, rect: Rect) {
        self.claimed.push(rect);
    }

    /// For a text that is better left out than moved.
    pub fn claim_if_free(&mut self, rect: Rect) -> bool {
        let free = self.is_free(rect);
        self.claimed.extend(free.then_some(rect));
        free
    }

    /// Claims the nearest free place straight above or below `rect`, inside the field, and returns its middle.
    pub fn claim_nearest(&mut self, rect: Rect) -> Option<Vec2> {
        let x = rect.x.min(FIELD.w - rect.w - GAP).max(GAP);
        let edges = self.claimed.iter().flat_map(|other| [other.y - rect.h - GAP, other.bottom() + GAP]);
        let found = (edges.chain([rect.y.clamp(0.0, FIELD.h - rect.h)]))
            .map(|y| Rect { x, y, ..rect })
            .filter(|&place| FIELD.contains(vec2(x, place.y)) && place.bottom() <= FIELD.h && self.is_free(place))
            .min_by(|a, b| (a.y - rect.y).abs().total_cmp(&(b.y - rect.y).abs()))?;
        self.claim(found);
        Some(found.center())
    }

    fn is_free(&self, rect: Rect) -> bool {
        !self.claimed.iter().any(|other| other.overlaps(&rect))
    }
}

#[test]
fn texts_that_want_one_place_are_stacked_until_the_field_is_full() {
    let (mut space, wanted) = (TextSpace::default(), around(vec2(0.0, 300.0), 100.0, 97.0));
    let places: Vec<_> = std::iter::from_fn(|| space.claim_nearest(wanted)).map(|at| (at.x, at.y)).collect();
    assert_eq!(places, [300.0, 200.0, 400.0, 100.0, 500.0].map(|y| (53.0, y)));
    assert!(!space.claim_if_free(wanted));
}
