//! A coroutine that awaits another, in the terminal: `cargo run --example coroutines --no-default-features`
//!
//! A start runs its body at once, and a parent resumes in the same frame that its child ends. So this prints the
//! frames 1, 2, 12 and 12.

use tidepool::{Co, Scheduler};

const FRAME_SECONDS: f32 = 1.0 / 60.0;

async fn parent(mut co: Co<Scheduler>) {
    log(&mut co, "the parent starts");
    co.next_frame().await;
    co.start_child("child", child).await.expect("nothing stops the child");
    log(&mut co, "the parent goes on");
}

async fn child(mut co: Co<Scheduler>) {
    log(&mut co, "the child starts");
    co.frames(10).await;
    log(&mut co, "the child ends");
}

fn log(co: &mut Co<Scheduler>, what: &str) {
    let frame = co.with(|scheduler| scheduler.frame());
    println!("{what} in frame {frame}");
}

fn main() {
    let mut scheduler = Scheduler::new(());
    scheduler.tick(FRAME_SECONDS);
    let task = scheduler.start("parent", parent);
    while task.is_running() {
        scheduler.tick(FRAME_SECONDS);
    }
}
