//! Draws the tower defence, with macroquad's shapes alone.

use macroquad::prelude::*;

use crate::{Coin, Crab, Game, PATH, PEARL, RANGE, Ripple, TOWER_COST, Target, Tower, WAVES, can_build};

/// Where towers may stand.
pub const FIELD: Rect = Rect::new(20.0, 70.0, 680.0, 550.0);
pub const PURSE: Vec2 = vec2(30.0, 26.0);
const WATER: Color = Color::from_hex(0x0d4466);
const SAND: Color = Color::from_hex(0x3b7384);
const DEEP: Color = Color::from_hex(0x082a40);

impl Tower {
    pub fn color(self) -> Color {
        Color::from_hex([0xd6a2ff, 0xffe98a, 0x7ce8ff][self as usize])
    }

    pub fn key(self) -> KeyCode {
        [KeyCode::Q, KeyCode::W, KeyCode::E][self as usize]
    }

    pub fn button(self) -> Rect {
        Rect::new(12.0 + 236.0 * f32::from(self as u8), 650.0, 224.0, 58.0)
    }
}

pub fn frame(game: &Game, chosen: Tower, mouse: Vec2, paused: bool) {
    clear_background(WATER);
    for leg in PATH.windows(2) {
        line(leg[0], leg[1], 48.0, SAND);
        disc(leg[1], 24.0, SAND);
    }
    disc(PEARL, 38.0, Color::from_hex(0xc98aa6));
    disc(PEARL, 6.0 + 2.0 * game.state().pearl as f32, Color::from_hex(0xfff4f0));
    game.each::<(&Vec2, &Tower)>(|_, (&at, &kind)| tower(at, kind, kind.color()));
    game.each::<(&Vec2, &Crab)>(|me, (&at, it)| crab(at, it, if paused { 1.0 } else { game.time_scale_of(me) }));
    game.each::<(&Vec2, &Target)>(|_, (&at, _)| disc(at, 4.0, Tower::Urchin.color()));
    game.each::<(&Vec2, &Ripple)>(|_, (at, it)| draw_poly_lines(at.x, at.y, 48, it.0, 0.0, 3.0, it.1));
    if can_build(game, mouse) {
        disc(mouse, RANGE, chosen.color().with_alpha(0.1));
        tower(mouse, chosen, chosen.color().with_alpha(0.5));
    }
    bars(game, chosen);
    game.each::<(&Vec2, &Coin)>(|_, (&at, _)| disc(at, 7.0, GOLD));
    match game.state().outcome {
        Some(outcome) => banner(outcome, "R plays again"),
        None if paused => banner("Paused", "You can still build. Space goes on"),
        None => {}
    }
}

fn bars(game: &Game, chosen: Tower) {
    let state = game.state();
    draw_rectangle(0.0, 0.0, screen_width(), 52.0, DEEP);
    disc(PURSE, 10.0, GOLD);
    draw_text(state.gold.to_string(), 48.0, 34.0, 32.0, GOLD);
    draw_text(format!("Pearl {}   Wave {}/{WAVES}", state.pearl, state.wave), 130.0, 34.0, 32.0, WHITE);
    draw_text("Click: build   Space: pause", 510.0, 22.0, 16.0, LIGHTGRAY);
    draw_text("R: restart     F3: overlay", 510.0, 40.0, 16.0, LIGHTGRAY);
    let labels = [
        (Tower::Urchin, "Q Urchin", "shoots"),
        (Tower::Jelly, "W Jelly", "stuns"),
        (Tower::Anemone, "E Anemone", "slows"),
    ];
    for (kind, name, effect) in labels {
        let Rect { x, y, w, h } = kind.button();
        draw_rectangle(x, y, w, h, DEEP);
        draw_rectangle_lines(x, y, w, h, 4.0, if kind == chosen { kind.color() } else { DEEP });
        tower(vec2(x + 32.0, y + h / 2.0), kind, kind.color());
        draw_text(name, x + 64.0, y + 28.0, 32.0, if state.gold >= TOWER_COST { WHITE } else { GRAY });
        draw_text(format!("{effect}, {TOWER_COST} gold"), x + 64.0, y + 47.0, 16.0, LIGHTGRAY);
    }
}

fn banner(title: &str, hint: &str) {
    draw_rectangle(170.0, 375.0, 380.0, 80.0, DEEP.with_alpha(0.85));
    for (text, size, y) in [(title, 32, 412.0), (hint, 16, 438.0)] {
        draw_text(text, (360.0 - measure_text(text, None, size, 1.0).width / 2.0).round(), y, size.into(), WHITE);
    }
}

fn tower(at: Vec2, kind: Tower, color: Color) {
    let (arms, spread, thickness) = [(14, 0.449, 2.0), (4, 0.4, 3.0), (7, 0.5, 5.0)][kind as usize];
    let towards = if kind == Tower::Jelly { Vec2::Y } else { Vec2::NEG_Y };
    for arm in 0..arms {
        let sway = 0.1 * (2.0 * get_time() as f32 + arm as f32).sin();
        let angle = (arm as f32 - (arms - 1) as f32 / 2.0) * spread + sway;
        line(at, at + 20.0 * Vec2::from_angle(angle).rotate(towards), thickness, color);
    }
    disc(at, 11.0, color);
}

/// A stunned crab takes the jelly's colour, and a slowed one the anemone's.
fn crab(at: Vec2, crab: &Crab, time_scale: f32) {
    let color = match time_scale {
        0.0 => Tower::Jelly.color(),
        ..0.9 => Tower::Anemone.color(),
        _ => Color::from_hex(0xff7f66),
    };
    for side in [-1.0, 1.0] {
        for leg in [0.0, 1.0, 2.0] {
            line(at, at + vec2(side * 16.0, 5.0 * leg + 2.0 * (crab.walked / 4.0 + 2.0 * leg).sin()), 2.0, color);
        }
        disc(at + vec2(side * 13.0, -9.0), 4.5, color);
    }
    draw_ellipse(at.x, at.y, 12.0, 9.0, 0.0, color);
    [-4.0, 4.0].into_iter().for_each(|eye| disc(at + vec2(eye, -3.0), 2.0, DEEP));
    draw_rectangle(at.x - 13.0, at.y - 21.0, 26.0, 3.0, DEEP);
    draw_rectangle(at.x - 13.0, at.y - 21.0, 26.0 * crab.health / crab.full_health, 3.0, GREEN);
}

fn disc(at: Vec2, radius: f32, color: Color) {
    draw_poly(at.x, at.y, 40, radius, 0.0, color);
}

fn line(from: Vec2, to: Vec2, thickness: f32, color: Color) {
    draw_line(from.x, from.y, to.x, to.y, thickness, color);
}
