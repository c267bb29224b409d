//! Calls whose cost must follow their work. Each is timed in a hard case, against the same work in an easy one.

use std::hint::black_box;

use tidepool::{Event, Runtime};

use crate::coroutines::DT;
use crate::table::{Table, Target, time};

/// Work that grew with the size of the hard case would give under 0.01.
const TARGET: Option<Target> = Some(Target { floor: 0.1, goal: 1.0 });

/// 100,000 sleepers, in a game so slow that none comes due.
fn sleepers(seconds: f32) -> Runtime {
    let mut game = Runtime::new(());
    (0..100_000).for_each(|_| _ = game.start("asleep", move |co| async move { co.wait(seconds).await }));
    game.set_time_scale(1e-8);
    game
}

/// 5,000 scopes with a coroutine in each: each inside the last, or all side by side.
fn scopes(nested: bool) -> Runtime {
    let mut game = Runtime::new(());
    let mut outer = game.new_scope("first");
    for _ in 0..5_000 {
        let scope = game.new_scope("scope");
        game.put_in(outer, scope).unwrap();
        game.start_in(scope, "asleep", |co| async move { co.wait(1.0).await }).unwrap();
        outer = if nested { scope } else { outer };
    }
    game
}

pub fn rows(table: &mut Table) {
    if table.wants("cost_of_slow_motion") {
        let [mut near, mut far] = [0.001, 1000.0].map(sleepers);
        table.compare("cost_of_slow_motion", TARGET, || time(100, || near.tick(DT)), || time(100, || far.tick(DT)));
        assert_eq!(near.coroutine_stats().live, far.coroutine_stats().live, "both sides did the same work");
    }
    if table.wants("cost_of_send_after_a_peak") {
        let [after_a_peak, plain] = [100_000, 1].map(|peak| {
            let event = Event::new();
            let mut listener = Vec::from_iter((0..peak).map(|_| event.listen())).pop().unwrap();
            move || time(100, || (event.send(1), listener.try_receive().unwrap()).0)
        });
        table.compare("cost_of_send_after_a_peak", TARGET, after_a_peak, plain);
    }
    if table.wants("cost_of_listing_deep_scopes") {
        let [deep, flat] = [true, false]
            .map(scopes)
            .map(|game| move || time(1, || game.coroutines().for_each(|it| _ = black_box(it))));
        table.compare("cost_of_listing_deep_scopes", TARGET, deep, flat);
    }
}
