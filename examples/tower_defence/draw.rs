//! Draws the tower defence, with macroquad's shapes alone.

use macroquad::prelude::*;

use crate::{Game, Handle, Health, PATH, PEARL, RANGE, State, TOWER_COST, Tower, WAVES, can_build};

pub const FIELD: Rect = Rect::new(20.0, 70.0, 680.0, 580.0);
const SAND: Color = Color::from_hex(0x3b7384);
const URCHIN: Color = Color::from_hex(0xd6a2ff);
const JELLY: Color = Color::from_hex(0xffe98a);

pub fn frame(game: &Game, mouse: Vec2) {
    let State { level, pearl, gold, wave, outcome, .. } = *game.state();
    let disc = |at: Vec2, radius, color| draw_poly(at.x, at.y, 40, radius, 0.0, color);
    let line = |from: Vec2, to: Vec2, width, color| draw_line(from.x, from.y, to.x, to.y, width, color);
    let body = |at: Vec2, color, limbs: &[f32]| {
        limbs.iter().for_each(|&angle| line(at, at + 19.0 * Vec2::from_angle(angle.to_radians()), 3.0, color));
        disc(at, 11.0, color);
    };
    clear_background(Color::from_hex(0x0d4466));
    PATH.array_windows().for_each(|&[from, to]| line(from, to, 48.0, SAND));
    PATH.iter().for_each(|&corner| disc(corner, 24.0, SAND));
    disc(PEARL, 6.0 + 3.0 * pearl as f32, Color::from_hex(0xfff4f0));
    disc(mouse, RANGE, WHITE.with_alpha(if can_build(game, mouse) { 0.08 } else { 0.0 }));
    game.each::<(&Vec2, &Tower)>(|_, (&at, tower)| match tower {
        Tower::Urchin => body(at, URCHIN, &[0., 36., 72., 108., 144., 180., 216., 252., 288., 324.]),
        Tower::Jelly => body(at, JELLY, &[55., 78., 102., 125.]),
    });
    game.each::<(&Vec2, &Health)>(|crab, (&at, health)| {
        let stung = game.scope_info(crab).is_some_and(|scope| scope.time_scale < 1.0);
        body(at, if stung { JELLY } else { Color::from_hex(0xff7f66) }, &[0., 25., 155., 180., 235., 305.]);
        draw_rectangle(at.x - 13.0, at.y - 23.0, 26.0 * health.0, 3.0, GREEN);
    });
    game.each::<(&Vec2, &Handle)>(|_, (&at, _)| disc(at, 4.0, URCHIN));
    let news = outcome.unwrap_or(if game.is_paused(level) { "Paused" } else { "" });
    draw_text(format!("Gold {gold}   Pearl {pearl}   Wave {wave}/{WAVES}"), 20.0, 40.0, 32.0, GOLD);
    draw_text(news, 190.0, 548.0, 32.0, WHITE);
    draw_text("Click for an urchin, which shoots. Right-click for a jelly, which stuns.", 20.0, 684.0, 16.0, WHITE);
    draw_text(format!("Each costs {TOWER_COST} gold. Space pauses, and R restarts."), 20.0, 704.0, 16.0, WHITE);
}
