//! Many timed waits, short and long, stopped at random: the timer wheel against a plain list of deadlines.

use proptest::collection::vec;
use proptest::prelude::*;
use tidepool::Scheduler;

/// Finer than the timer wheel's buckets, and exact in an `f32`.
const STEP_SECONDS: f32 = 1.0 / 1024.0;

#[derive(Clone, Debug)]
enum Op {
    Sleep { count: usize, steps: u32 },
    Stop(usize),
    Tick(u32),
}

fn any_op() -> impl Strategy<Value = Op> {
    // The timer wheel spans 8,192 steps.
    let steps = || prop_oneof![1..12_u32, 1..300_u32, 8_180..8_200_u32, 8_000..40_000_u32];
    prop_oneof![
        3 => (prop_oneof![Just(1), 1..40_usize], steps()).prop_map(|(count, steps)| Op::Sleep { count, steps }),
        4 => any::<usize>().prop_map(Op::Stop),
        2 => (0..20_u32).prop_map(Op::Tick),
        1 => steps().prop_map(Op::Tick),
    ]
}

proptest! {
    #![proptest_config(super::seeded(200))]

    #[test]
    fn sleepers_wake_on_time_and_in_order(ops in vec(any_op(), 0..300)) {
        let mut scheduler = Scheduler::new(Vec::new());
        let (mut sleepers, mut now) = (Vec::new(), 0);
        for op in ops {
            match op {
                Op::Sleep { count, steps } => sleepers.extend((0..count).map(|_| {
                    let task = scheduler.start("sleeper", move |mut co| async move {
                        co.wait(steps as f32 * STEP_SECONDS).await;
                        let id = co.id();
                        co.with(|scheduler| scheduler.state_mut().push(id));
                    });
                    (task.id(), now + steps)
                })),
                Op::Stop(_) if sleepers.is_empty() => {}
                Op::Stop(pick) => prop_assert!(scheduler.stop(sleepers.remove(pick % sleepers.len()).0)),
                Op::Tick(steps) => {
                    now += steps;
                    scheduler.tick(steps as f32 * STEP_SECONDS);
                    let due: Vec<_> = sleepers.extract_if(.., |sleeper| sleeper.1 <= now).map(|(id, _)| id).collect();
                    prop_assert_eq!(scheduler.coroutine_stats().resumed, due.len());
                    prop_assert_eq!(std::mem::take(scheduler.state_mut()), due);
                }
            }
        }
    }
}
