//! Drawing 100,000 of the game's sprites: the instanced path against macroquad's `draw_texture_ex`.
//!
//! `draw_submit` stops short of the draw calls, because a software driver does the GPU's work inside them. Ours includes
//! handing the list to the driver; the baseline's same step can't be timed apart from its draw calls, so it isn't counted.
//! It copies prepared sprites, as the game does for bullets; `draw_submit_posed` poses each sprite, as it does for creatures.
//! `draw_frame` is everything, up to finished pixels.

use crate::table::{Table, Target, median, time};
use crate::window;
use macroquad::prelude::*;
use tidepool::game::view::{Canvas, Pose, Renderer, Sprite, SpriteCopy};

const SPRITES: usize = 100_000;
const SAMPLES: usize = 41;
/// A whole frame of this many sprites can take a second in software.
const FRAME_SAMPLES: usize = 3;
const SHAPES: [Sprite; 6] = {
    use Sprite::*;
    [BulletBead, BulletOrb, BulletGlobe, BulletSpine, BulletPetal, BulletStar]
};
const COLORS: [Color; 4] = [RED, ORANGE, GOLD, PINK];
const ROWS: [(&str, Option<Target>); 3] = [
    ("draw_submit", Some(Target { floor: 10.0, goal: 15.0 })),
    ("draw_submit_posed", None),
    ("draw_frame", Some(Target { floor: 1.0, goal: 2.0 })),
];

pub fn rows(table: &mut Table) {
    window::rows(table, "draw", &ROWS, |_| measure_in_a_window());
}

struct Bullet {
    shape: u8,
    color: u8,
    at: Vec2,
    angle: f32,
}

/// Every shape and colour, mixed, with the three shapes that turn at any angle.
fn bullets() -> Vec<Bullet> {
    let bullet = |_| {
        let (shape, color) = ((rand::rand() % 6) as u8, (rand::rand() % 4) as u8);
        let angle = if shape < 3 { 0.0 } else { rand::gen_range(0.0, std::f32::consts::TAU) };
        Bullet { shape, color, at: vec2(rand::gen_range(0.0, 480.0), rand::gen_range(0.0, 640.0)), angle }
    };
    (0..SPRITES).map(bullet).collect()
}

fn stamp(canvas: &mut Canvas, bullets: &[Bullet]) {
    canvas.clear();
    let prepared = SHAPES.map(|shape| COLORS.map(|color| canvas.prepare(shape, Pose::at(Vec2::ZERO).dyed(color))));
    canvas.add_copies(bullets.iter().map(|&Bullet { shape, color, at, angle }| SpriteCopy {
        prepared: &prepared[usize::from(shape)][usize::from(color)],
        at,
        angle,
        size: 1.0,
    }));
}

fn pose(canvas: &mut Canvas, bullets: &[Bullet]) {
    canvas.clear();
    for &Bullet { shape, color, at, angle } in bullets {
        canvas.sprite(SHAPES[usize::from(shape)], Pose::at(at).turned(angle).dyed(COLORS[usize::from(color)]));
    }
}

fn draw_plainly(atlas: &Texture2D, bullets: &[Bullet]) {
    let cells = SHAPES.map(|shape| (shape.texels().map(f32::from), shape.size()));
    for &Bullet { shape, color, at, angle } in bullets {
        let ([x, y, width, height], size) = cells[usize::from(shape)];
        let source = Some(Rect::new(x, y, width, height));
        let params = DrawTextureParams { dest_size: Some(size), source, rotation: angle, ..Default::default() };
        draw_texture_ex(atlas, at.x - size.x / 2.0, at.y - size.y / 2.0, COLORS[usize::from(color)], params);
    }
}

fn measure_in_a_window() {
    // The baseline's best form: one texture, and the largest batches that its 16-bit indices allow.
    let conf = macroquad::conf::Conf {
        miniquad_conf: Conf { window_width: 480, window_height: 640, ..Conf::default() },
        draw_call_vertex_capacity: 64_000,
        draw_call_index_capacity: 96_000,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, async {
        let (mut renderer, mut canvas) = (Renderer::new().expect("the driver draws instances"), Canvas::new());
        let (side, texels) = Renderer::atlas_texels();
        let (atlas, bullets) = (Texture2D::from_rgba8(side, side, &texels), bullets());
        for (name, fill) in [("draw_submit", stamp as fn(&mut Canvas, &[Bullet])), ("draw_submit_posed", pose)] {
            print_row(name, SAMPLES, || {
                let ours = time(1, || {
                    fill(&mut canvas, &bullets);
                    renderer.upload(&canvas);
                });
                let baseline = time(1, || draw_plainly(&atlas, &bullets));
                // This throws macroquad's queue away undrawn.
                clear_background(BLACK);
                (ours, baseline)
            });
        }
        // Reading the screen back waits until everything has been drawn.
        print_row("draw_frame", FRAME_SAMPLES, || {
            let ours = time(1, || {
                stamp(&mut canvas, &bullets);
                renderer.draw(&canvas);
                get_screen_data();
            });
            let baseline = time(1, || {
                draw_plainly(&atlas, &bullets);
                get_screen_data();
            });
            (ours, baseline)
        });
    });
}

/// The first sample only warms up.
fn print_row(name: &str, samples: usize, mut sample: impl FnMut() -> (f64, f64)) {
    sample();
    let (ours, baseline) = (0..samples).map(|_| sample()).unzip();
    window::report(name, median(ours), median(baseline));
}
