//! A timed spawner in a window, with the overlay: `cargo run --example bubbles`.
//!
//! A coroutine takes a bubble every 0.3 s, and each goes back to the pool 2.5 s later. F3 cycles the overlay.

use macroquad::prelude::*;
use tidepool::overlay::{Mode, Overlay};
use tidepool::{Co, Key, Prefab, Runtime, Settings};

const BUBBLE: Key<(Bubble,)> = Key::new("bubble");
const RISE_SECONDS: f32 = 2.5;
const RADIUS: f32 = 14.0;

/// Its position, from 0 to 1 across the water and up it.
#[derive(Clone, Default)]
struct Bubble {
    across: f32,
    up: f32,
}

async fn vent(mut co: Co<Runtime>) {
    let mut every = co.interval(0.3);
    loop {
        every.tick().await;
        co.with(|game| {
            let bubble = Bubble { across: rand::gen_range(0.1, 0.9), up: 0.0 };
            let bubble = game.take(BUBBLE, (bubble,)).expect("the key has no cap");
            game.release_after(bubble, RISE_SECONDS).expect("it was only just taken");
        });
    }
}

#[macroquad::main("Bubbles")]
async fn main() {
    let mut game = Runtime::new(());
    // Nine are live at most. Try a smaller prewarm, and the overlay will say that the pool grew.
    let prefab = Prefab::new((Bubble::default(),)).settings(Settings::default().prewarm(12));
    game.register(BUBBLE, prefab).expect("the key is new");
    game.start("vent", vent);

    let mut overlay = Overlay::new().with_controls();
    overlay.set_mode(Mode::Full);
    loop {
        // The overlay's buttons can pause time, slow it, or step it.
        let seconds = get_frame_time().min(0.1) * overlay.speed() + overlay.take_steps() as f32 / 60.0;
        if seconds > 0.0 {
            game.each_of(BUBBLE, |_, _, (bubble,)| bubble.up += seconds / RISE_SECONDS);
            game.tick(seconds);
        }

        clear_background(Color::from_hex(0x0d4466));
        let rim = if overlay.chosen_key() == Some("bubble") { GOLD } else { SKYBLUE };
        game.each::<&Bubble>(|_, bubble| {
            let (x, y) = (bubble.across * screen_width() / 2.0, (1.0 - bubble.up) * screen_height());
            draw_poly_lines(x, y, 40, RADIUS, 0.0, 2.0, rim);
            if overlay.shows_hitboxes() {
                draw_rectangle_lines(x - RADIUS, y - RADIUS, 2.0 * RADIUS, 2.0 * RADIUS, 2.0, GREEN);
            }
        });
        overlay.show(&game);
        next_frame().await;
    }
}
