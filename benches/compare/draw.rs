//! Drawing 100,000 of the game's sprites: the instanced path against macroquad's `draw_texture_ex`.
//!
//! `draw_submit` stops short of the draw calls, because a software driver does the GPU's work inside them. Ours includes
//! handing the list to the driver; the baseline's same step can't be had apart from its draw calls, so it goes free.
//! `draw_frame` is everything, up to finished pixels.

use crate::table::{Table, Target, median, time};
use macroquad::prelude::*;
use std::process::{Command, Stdio};
use std::{env, process};
use tidepool::game::view::{Canvas, Pose, Renderer, Sprite};

const SPRITES: usize = 100_000;
const SAMPLES: usize = 15;
/// A process can open only one window, so these rows run in a child that has this variable set.
const CHILD: &str = "TIDEPOOL_BENCH_DRAW";
const ROWS: [(&str, Option<Target>); 3] =
    [("draw_submit", Some(Target { floor: 10.0, goal: 15.0 })), ("draw_submit_bubbles", None), ("draw_frame", None)];

pub fn rows(table: &mut Table) {
    if env::var_os(CHILD).is_some() {
        measure_in_a_window();
        process::exit(0);
    }
    if !ROWS.iter().any(|(name, _)| table.wants(name)) {
        return;
    }
    let mut child = Command::new(env::current_exe().expect("the benchmark knows its own path"));
    let output =
        child.arg("draw_submit$").env(CHILD, "1").stderr(Stdio::inherit()).output().expect("it can run itself");
    let printed = String::from_utf8_lossy(&output.stdout);
    for (name, target) in ROWS {
        let figures = printed.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.split_once(' '));
        let (ours, baseline) = figures.expect("the drawing rows need a display: `./build.sh bench` provides one");
        if table.wants(name) {
            table.record(name, target, ours.parse().expect("a time"), baseline.parse().expect("a time"));
        }
    }
}

struct Bullet {
    sprite: Sprite,
    at: Vec2,
    angle: f32,
    color: Color,
}

/// Every shape and four colours, mixed, with the three shapes that turn at any angle.
fn bullets() -> Vec<Bullet> {
    use Sprite::*;
    let shapes = [BulletBead, BulletOrb, BulletGlobe, BulletSpine, BulletPetal, BulletStar];
    let bullet = |_| {
        let shape = rand::rand() as usize % shapes.len();
        Bullet {
            sprite: shapes[shape],
            at: vec2(rand::gen_range(0.0, 480.0), rand::gen_range(0.0, 640.0)),
            angle: if shape < 3 { 0.0 } else { rand::gen_range(0.0, std::f32::consts::TAU) },
            color: [RED, ORANGE, GOLD, PINK][rand::rand() as usize % 4],
        }
    };
    (0..SPRITES).map(bullet).collect()
}

fn measure_in_a_window() {
    let window = Conf { window_width: 480, window_height: 640, ..Conf::default() };
    // The baseline's best form: the largest batches that its 16-bit indices allow.
    let conf = macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: 64_000,
        draw_call_index_capacity: 96_000,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, async {
        let (mut renderer, mut canvas) = (Renderer::new().expect("the driver draws instances"), Canvas::new());
        let (side, texels) = Renderer::atlas_texels();
        let (atlas, bullets) = (Texture2D::from_rgba8(side, side, &texels), bullets());
        let mut samples: [(Vec<f64>, Vec<f64>); 3] = Default::default();
        for _ in 0..=SAMPLES {
            let [submit, bubbles, frame] = &mut samples;
            let ours = time(1, || {
                canvas.clear();
                for bullet in &bullets {
                    canvas.sprite(bullet.sprite, Pose::at(bullet.at).turned(bullet.angle).dyed(bullet.color));
                }
                renderer.upload(&canvas);
            });
            submit.0.push(ours);
            frame.0.push(ours + time(1, || finish(|| renderer.draw_uploaded(&canvas))));

            let theirs =
                time(1, || bullets.iter().for_each(|it| draw_plainly(&atlas, it.sprite, it.at, it.angle, it.color)));
            submit.1.push(theirs);
            frame.1.push(theirs + time(1, || finish(|| {})));

            // One sprite throughout, as the aquarium draws its crowd.
            bubbles.0.push(time(1, || {
                canvas.clear();
                let mut stamp = canvas.stamp(Sprite::Fizz, Pose::at(Vec2::ZERO));
                bullets.iter().for_each(move |it| stamp(it.at, 1.0));
                renderer.upload(&canvas);
            }));
            bubbles
                .1
                .push(time(1, || bullets.iter().for_each(|it| draw_plainly(&atlas, Sprite::Fizz, it.at, 0.0, WHITE))));
            finish(|| {});
            next_frame().await;
        }
        // The first sample of each only warms up.
        for ((name, _), (mut ours, mut theirs)) in ROWS.into_iter().zip(samples) {
            println!("{name} {} {}", median(ours.split_off(1)), median(theirs.split_off(1)));
        }
    });
}

fn draw_plainly(atlas: &Texture2D, sprite: Sprite, at: Vec2, rotation: f32, color: Color) {
    let ([x, y, width, height], size) = (sprite.texels().map(f32::from), sprite.size());
    let source = Some(Rect::new(x, y, width, height));
    let params = DrawTextureParams { dest_size: Some(size), source, rotation, ..Default::default() };
    draw_texture_ex(atlas, at.x - size.x / 2.0, at.y - size.y / 2.0, color, params);
}

/// Reading the screen back waits until everything has been drawn.
fn finish(draw: impl FnOnce()) {
    draw();
    get_screen_data();
}
