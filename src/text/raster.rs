//! Turns an outline into pixels.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use macroquad::math::{Vec2, vec2};

use super::outline::Outline;

/// Light text on a dark background looks too thin, so partly covered pixels are brightened by this fraction.
const COVERAGE_BOOST: f32 = 0.35;
/// How far a halo reaches beyond the outline, in ems.
const HALO_REACH: f32 = 0.09;
/// A blur is half dark at the outline, and less at a corner. This makes it fully dark at both.
const HALO_GAIN: f32 = 2.4;

/// Rows of coverage, with a clear pixel all round, so that filtering never reads a neighbour in the texture.
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub coverage: Vec<u8>,
    /// From the glyph's origin to the top left corner.
    pub corner: Vec2,
}

impl Bitmap {
    /// The glyph at `em` pixels to the em, moved right by `shift` pixels. `None` if it has no ink.
    pub fn of_glyph(outline: &Outline, em: f32, shift: f32, halo: bool) -> Option<Self> {
        let to_pixels = outline.to_pixels(em);
        let place = |point| to_pixels(point) + vec2(shift, 0.0);
        let bounds = outline.points().map(place).map(|it| (it, it)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
        let reach = if halo { (HALO_REACH * em).max(1.0) } else { 0.0 };
        // Rounding errors mustn't add a row to a hinted glyph.
        let margin = 0.999 + reach;
        let corner = (bounds.0 - margin).floor();
        let [width, height] = ((bounds.1 + margin).ceil() - corner).to_array().map(|side| side as usize);

        let mut rasterizer = Rasterizer::new(width, height);
        for contour in &outline.contours {
            let points = contour.points.iter().map(|&it| place(it) - corner);
            draw_contour(&mut rasterizer, &Vec::from_iter(points.map(|it| point(it.x, it.y))), &contour.degrees);
        }
        let mut ink = vec![0.0; width * height];
        rasterizer.for_each_pixel(|index, coverage| ink[index] = coverage.min(1.0));
        let coverage = if halo {
            let blurred = blur_and_transpose(&blur_and_transpose(&ink, width, reach), height, reach);
            blurred.into_iter().map(|coverage| to_byte(coverage * HALO_GAIN)).collect()
        } else {
            ink.into_iter().map(boosted).collect()
        };
        Some(Self { width, height, coverage, corner })
    }

    pub fn of_disc(radius: usize) -> Self {
        let (side, corner) = (2 * radius + 2, Vec2::splat(-1.0 - radius as f32));
        let distances =
            (0..side * side).map(|it| (vec2((it % side) as f32, (it / side) as f32) + corner + 0.5).length());
        let coverage = distances.map(|distance| boosted((radius as f32 + 0.5 - distance).clamp(0.0, 1.0))).collect();
        Self { width: side, height: side, coverage, corner }
    }
}

fn draw_contour(rasterizer: &mut Rasterizer, points: &[Point], degrees: &[usize]) {
    let mut at = 0;
    for &degree in degrees {
        match points[at..=at + degree] {
            [from, control, to] => rasterizer.draw_quad(from, control, to),
            [from, first, second, to] => draw_cubic(rasterizer, [from, first, second, to]),
            _ => rasterizer.draw_line(points[at], points[at + 1]),
        }
        at += degree;
    }
    rasterizer.draw_line(points[at], points[0]);
}

/// The rasteriser lets a cubic stray by a third of a pixel, which shows in small text. These pieces are closer.
fn draw_cubic(rasterizer: &mut Rasterizer, points: [Point; 4]) {
    let [a, b, c, d] = points.map(|it| vec2(it.x, it.y));
    let bend = (a - 2.0 * b + c).length().max((b - 2.0 * c + d).length());
    let pieces = 1 + (3.0 * bend.sqrt()) as u32;
    (1..=pieces).fold(points[0], |from, piece| {
        let t = piece as f32 / pieces as f32;
        let to = a.lerp(b, t).lerp(b.lerp(c, t), t).lerp(b.lerp(c, t).lerp(c.lerp(d, t), t), t);
        let to = if piece == pieces { points[3] } else { point(to.x, to.y) };
        rasterizer.draw_line(from, to);
        to
    });
}

/// Averages each row over `reach` pixels either way, and returns the rows as columns.
fn blur_and_transpose(image: &[f32], width: usize, reach: f32) -> Vec<f32> {
    let (height, mut blurred, mut sums) = (image.len() / width, vec![0.0; image.len()], vec![0.0; width + 1]);
    for (y, row) in image.chunks(width).enumerate() {
        (0..width).for_each(|x| sums[x + 1] = sums[x] + row[x]);
        let sum_up_to = |x: f32| {
            let whole = (x as usize).min(width - 1);
            sums[whole] + row[whole] * (x - whole as f32).clamp(0.0, 1.0)
        };
        for x in 0..width {
            let middle = x as f32 + 0.5;
            blurred[x * height + y] = (sum_up_to(middle + reach) - sum_up_to(middle - reach)) / (2.0 * reach);
        }
    }
    blurred
}

fn boosted(coverage: f32) -> u8 {
    to_byte(coverage * (1.0 + COVERAGE_BOOST * (1.0 - coverage)))
}

fn to_byte(coverage: f32) -> u8 {
    (coverage * 255.0 + 0.5) as u8
}
