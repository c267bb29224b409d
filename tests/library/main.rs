//! The library, through its public API alone.

mod allocation;
mod combinators;
mod coroutines;
mod events;
mod hooks;
mod key_loops;
mod leftovers;
mod mistakes;
mod model;
mod odd_input;
mod pool;
mod pool_properties;
mod scopes;
mod stopping;
mod time;
mod tweens;
mod wakers;
mod worked_examples;
mod world;

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use tidepool::{Handle, Key, KeyStats, Prefab, Runtime, Settings};

const DT: f32 = 1.0 / 60.0;

/// The state is a log.
type Game = Runtime<Vec<String>>;
type Co = tidepool::Co<Game>;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Position(i32);
#[derive(Clone, Copy, Debug, PartialEq)]
struct Age(u32);

type Bubble = (Position, Age);
const BUBBLE: Key<Bubble> = Key::new("bubble");

fn bubble(x: i32) -> Bubble {
    (Position(x), Age(0))
}

fn game_with(settings: Settings) -> Game {
    let mut game = Game::default();
    game.register(BUBBLE, Prefab::new(bubble(0)).settings(settings)).unwrap();
    game
}

fn take(game: &mut Game, x: i32) -> Handle {
    game.take(BUBBLE, bubble(x)).unwrap()
}

fn stats<S>(game: &Runtime<S>) -> KeyStats {
    game.pool().stats(BUBBLE).unwrap()
}

fn run<S>(game: &mut Runtime<S>, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(DT));
}

/// Logs `what`, with the frame.
fn log(game: &mut Game, what: impl std::fmt::Display) {
    let line = format!("{what}@{}", game.frame());
    game.state_mut().push(line);
}

fn log_from(co: &mut Co, what: impl std::fmt::Display) {
    co.with(|game| log(game, what));
}

fn log_debug(co: &mut Co, what: impl Debug) {
    log_from(co, format_args!("{what:?}"));
}

/// Everything logged so far.
fn logged(game: &Game) -> String {
    game.state().join(" ")
}

/// Runs `test` on a stack of wasm's size.
fn on_a_small_stack(test: fn()) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(test).unwrap().join().unwrap();
}

fn panics(f: impl FnOnce()) -> bool {
    catch_unwind(AssertUnwindSafe(f)).is_err()
}

fn panic_message(f: impl FnOnce()) -> String {
    let panic = catch_unwind(AssertUnwindSafe(f)).expect_err("it should have panicked");
    *panic.downcast().unwrap()
}

/// A coroutine's local that reaches the game when it is dropped.
struct OnDrop<F: FnMut(&mut Game)>(Co, F);

impl<F: FnMut(&mut Game)> Drop for OnDrop<F> {
    fn drop(&mut self) {
        self.0.with(&mut self.1);
    }
}

async fn sleep_for_ever(co: Co) {
    co.wait(f32::INFINITY).await;
}

async fn log_after(mut co: Co, frames: u32, what: &'static str) -> &'static str {
    co.frames(frames).await;
    log_from(&mut co, what);
    what
}
