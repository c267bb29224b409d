//! The small tiling texture that the water shader takes all its detail from.

use macroquad::prelude::{Vec2, vec2};

pub const SIDE: usize = 256;

/// Hashes its arguments to a number from 0 to 1, for random decoration that needs no state.
pub fn hash_unit(index: i32, salt: u32) -> f32 {
    let mut bits =
        index.cast_unsigned().wrapping_mul(0x9e37_79b1) ^ salt.wrapping_mul(0x85eb_ca6b).wrapping_add(0x27d4_eb2f);
    bits = (bits ^ bits >> 16).wrapping_mul(0x7feb_352d);
    bits = (bits ^ bits >> 15).wrapping_mul(0x846c_a68b);
    ((bits ^ bits >> 16) >> 8) as f32 / (1 << 24) as f32
}

/// Red and blue are broad noise, green is a caustic web, and alpha is stones with dark cracks between.
pub fn texels() -> Vec<u8> {
    let points = (0..SIDE * SIDE).map(|index| vec2((index % SIDE) as f32, (index / SIDE) as f32) / SIDE as f32);
    let channels = points.flat_map(|point| {
        let (first, second) = (fractal_noise(point, 1), fractal_noise(point, 5));
        let bent = point + (vec2(value_noise(point, 12, 20), value_noise(point, 12, 21)) - 0.5) * 0.045;
        let (near, next) = nearest_two(bent, 7, 9);
        let web = (near / next).powi(7) * (0.45 + near * 0.8);
        let (near, next) = nearest_two(bent, 8, 12);
        [first, web, second, ((next - near) * 3.2).min(1.0).sqrt() * (1.0 - 0.45 * near)]
    });
    channels.map(|channel| (channel * 255.0) as u8).collect()
}

fn at_corner(x: i32, y: i32, cells: i32, salt: u32) -> f32 {
    hash_unit(x.rem_euclid(cells) + y.rem_euclid(cells) * cells, salt)
}

fn fractal_noise(point: Vec2, salt: u32) -> f32 {
    0.58 * value_noise(point, 5, salt)
        + 0.3 * value_noise(point, 11, salt + 1)
        + 0.12 * value_noise(point, 23, salt + 2)
}

fn value_noise(point: Vec2, cells: i32, salt: u32) -> f32 {
    let point = point * cells as f32;
    let (x, y, part) = (point.x as i32, point.y as i32, point.fract());
    let ease = part * part * (3.0 - 2.0 * part);
    let row = |y| at_corner(x, y, cells, salt) * (1.0 - ease.x) + at_corner(x + 1, y, cells, salt) * ease.x;
    row(y) * (1.0 - ease.y) + row(y + 1) * ease.y
}

/// Distances to the nearest two of some scattered points, one in each cell.
fn nearest_two(point: Vec2, cells: i32, salt: u32) -> (f32, f32) {
    let point = point * cells as f32;
    let (mut near, mut next) = (f32::MAX, f32::MAX);
    for index in 0..9 {
        let (x, y) = (point.x.floor() as i32 + index % 3 - 1, point.y.floor() as i32 + index / 3 - 1);
        let within = vec2(at_corner(x, y, cells, salt), at_corner(x, y, cells, salt + 1)) * 0.8 + 0.1;
        let squared = point.distance_squared(vec2(x as f32, y as f32) + within);
        (near, next) = (near.min(squared), next.min(near.max(squared)));
    }
    (near.sqrt(), next.sqrt())
}
