//! The scheduler against the koryto crate. Every resume adds one to a count in the game's state.

use std::cell::Cell;
use std::rc::Rc;

use koryto::{Koryto, wait_seconds, yield_frame};
use tidepool::{Co, Runtime};

use crate::rng::Rng;
use crate::sizes::Size;
use crate::table::{Table, Target, time};

pub const DT: f32 = 1.0 / 60.0;
/// Longer than any run of the benchmark.
const SLEEP_SECONDS: f32 = 1e6;
/// Enough for the waits to spread out evenly.
const SETTLING_TICKS: usize = 180;
/// A tick with nobody due is too short for the clock to time alone.
const IDLE_TICKS_PER_SAMPLE: u32 = 5_000;

pub type Count = Rc<Cell<u64>>;

/// From 0.1 to 2 s.
#[inline]
fn random_seconds(rng: &mut Rng) -> f32 {
    0.1 + rng.below(1901) as f32 * 0.001
}

pub async fn mixed(mut co: Co<Runtime<u64>>, mut rng: Rng) {
    loop {
        co.wait(random_seconds(&mut rng)).await;
        co.with(|runtime| *runtime.state_mut() += 1);
    }
}

pub async fn mixed_koryto(count: Count, mut rng: Rng) {
    loop {
        wait_seconds(random_seconds(&mut rng)).await;
        count.set(count.get() + 1);
    }
}

pub async fn awake(mut co: Co<Runtime<u64>>) {
    loop {
        co.next_frame().await;
        co.with(|runtime| *runtime.state_mut() += 1);
    }
}

async fn awake_koryto(count: Count) {
    loop {
        yield_frame().await;
        count.set(count.get() + 1);
    }
}

struct Workload {
    name: &'static str,
    target: Option<Target>,
    our_ticks: u32,
    settling_ticks: usize,
    ours: fn(&mut Runtime<u64>, Rng),
    theirs: fn(&mut Koryto, Count, Rng),
}

pub fn rows(table: &mut Table, size: Size) {
    let workloads = [
        Workload {
            name: "coroutines_asleep",
            target: size.target(100.0, 1000.0),
            our_ticks: IDLE_TICKS_PER_SAMPLE,
            settling_ticks: 0,
            ours: |runtime, _| _ = runtime.start("asleep", |co| async move { co.wait(SLEEP_SECONDS).await }),
            theirs: |koryto, _, _| _ = koryto.start_and_poll(async { _ = wait_seconds(SLEEP_SECONDS).await }),
        },
        Workload {
            name: "coroutines_mixed",
            target: size.target(2.0, 5.0),
            our_ticks: size.frames(),
            settling_ticks: SETTLING_TICKS,
            ours: |runtime, rng| _ = runtime.start("mixed", |co| mixed(co, rng)),
            theirs: |koryto, count, rng| _ = koryto.start_and_poll(mixed_koryto(count, rng)),
        },
        Workload {
            name: "coroutines_awake",
            target: size.target(0.35, 1.0),
            our_ticks: size.frames(),
            settling_ticks: 0,
            ours: |runtime, _| _ = runtime.start("awake", awake),
            theirs: |koryto, count, _| _ = koryto.start_and_poll(awake_koryto(count)),
        },
    ];
    for work in workloads {
        if table.wants(&size.name(work.name)) {
            measure(table, size, &work);
        }
    }
}

fn measure(table: &mut Table, size: Size, work: &Workload) {
    let (mut runtime, mut koryto, count) = (Runtime::new(0), Koryto::new(), Count::default());
    // One side after the other, so that each has its futures together in memory.
    (0..size.count as u64).for_each(|seed| (work.ours)(&mut runtime, Rng(seed)));
    (0..size.count as u64).for_each(|seed| (work.theirs)(&mut koryto, count.clone(), Rng(seed)));
    for _ in 0..work.settling_ticks {
        runtime.tick(DT);
        koryto.poll_coroutines(DT);
    }
    table.compare(
        &size.name(work.name),
        work.target,
        || time(work.our_ticks, || runtime.tick(DT)),
        || time(size.frames(), || koryto.poll_coroutines(DT)),
    );
    // Koryto counts a tick's time against a wait begun in that tick, so it resumes slightly more often.
    assert!(runtime.state().abs_diff(count.get()) <= count.get() / 20, "both sides did the same work");
}
