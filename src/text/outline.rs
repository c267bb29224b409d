//! A glyph's outline, and what is done to it before it is rasterised.

use macroquad::math::{Vec2, vec2};
use ttf_parser::OutlineBuilder;

use super::fonts::{CAP_HEIGHT, X_HEIGHT};

/// A glyph that reaches further from its origin than this many ems is from a damaged font, and isn't drawn.
const MAX_REACH: f32 = 3.0;

/// In ems from the glyph's origin on the baseline, with y up.
#[derive(Default)]
pub struct Outline {
    pub contours: Vec<Contour>,
    /// Whether it has Inter's proportions, and so can be fitted to rows of pixels.
    hinted: bool,
}

/// A closed path. Its last point is followed by its first.
pub struct Contour {
    pub points: Vec<Vec2>,
    /// How many points each segment adds: 1 for a line, and 2 or 3 for a curve.
    pub degrees: Vec<usize>,
}

impl Outline {
    pub fn scaled(mut self, factor: f32) -> Self {
        self.contours.iter_mut().flat_map(|contour| &mut contour.points).for_each(|point| *point *= factor);
        let is_sane = self.points().all(|point| point.abs().cmple(Vec2::splat(MAX_REACH)).all());
        if is_sane { self } else { Self::default() }
    }

    pub fn with_hinting(self) -> Self {
        Self { hinted: true, ..self }
    }

    /// Makes every stroke this many ems thicker, for a font that has no bold of its own.
    pub fn thickened(mut self, by: f32) -> Self {
        let area: f32 = self.contours.iter().flat_map(Contour::edges).map(|(from, to)| from.perp_dot(to)).sum();
        // TrueType and CFF go round their shapes in opposite directions.
        let outward = -area.signum() * by / 2.0;
        for Contour { points, .. } in &mut self.contours {
            let (old, count) = (points.clone(), points.len());
            for (index, point) in points.iter_mut().enumerate() {
                let towards = |step: usize| {
                    let mut others = (1..count).map(|distance| old[(index + distance * step) % count]);
                    others.find_map(|other| (other - old[index]).try_normalize()).unwrap_or_default()
                };
                let (arriving, leaving) = (-towards(count - 1), towards(1));
                // A mitre, which is cut short at the sharpest corners.
                *point += (arriving + leaving).perp() * outward / (1.0 + arriving.dot(leaving)).max(0.5);
            }
        }
        self
    }

    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.contours.iter().flat_map(|contour| &contour.points).copied()
    }

    /// From ems to pixels, with y down. Hinting puts the tops of small letters and capitals on a pixel's edge.
    pub fn to_pixels(&self, em: f32) -> impl Fn(Vec2) -> Vec2 {
        let (small, capital) = ((X_HEIGHT * em + 0.1).round(), (CAP_HEIGHT * em).round());
        move |point| {
            let height = match point.y {
                y if y <= 0.0 || !self.hinted => y * em,
                y @ ..=X_HEIGHT => y / X_HEIGHT * small,
                y @ ..=CAP_HEIGHT => small + (y - X_HEIGHT) / (CAP_HEIGHT - X_HEIGHT) * (capital - small),
                y => capital + (y - CAP_HEIGHT) * em,
            };
            vec2(point.x * em, -height)
        }
    }

    fn add_segment(&mut self, points: &[Vec2]) {
        if let Some(contour) = self.contours.last_mut() {
            contour.points.extend(points);
            contour.degrees.push(points.len());
        }
    }
}

impl Contour {
    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.points.iter().copied().zip(self.points.iter().copied().cycle().skip(1))
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.contours.push(Contour { points: vec![vec2(x, y)], degrees: Vec::new() });
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add_segment(&[vec2(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add_segment(&[vec2(x1, y1), vec2(x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add_segment(&[vec2(x1, y1), vec2(x2, y2), vec2(x, y)]);
    }

    fn close(&mut self) {}
}
