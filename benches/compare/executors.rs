//! Awake coroutines against general-purpose executors.

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};

use async_executor::LocalExecutor;
use futures_executor::LocalPool;
use futures_util::task::LocalSpawnExt;
use tidepool::Runtime;

use crate::coroutines::{Count, DT, awake};
use crate::table::{Table, Target, time};

const COROUTINES: usize = 10_000;
const TICKS_PER_SAMPLE: u32 = 20;

/// What an executor needs for `next_frame`: the wakers to wake when a frame begins.
#[derive(Clone, Default)]
struct NextFrame(Rc<RefCell<Vec<Waker>>>);

impl NextFrame {
    fn wake_all(&self) {
        self.0.borrow_mut().drain(..).for_each(Waker::wake);
    }

    async fn count_frames(self, count: Count) {
        loop {
            let mut waited = false;
            poll_fn(|context| {
                if std::mem::replace(&mut waited, true) {
                    return Poll::Ready(());
                }
                self.0.borrow_mut().push(context.waker().clone());
                Poll::Pending
            })
            .await;
            count.set(count.get() + 1);
        }
    }
}

/// `run` polls the baseline's tasks until none is awake.
fn compare_awake(
    table: &mut Table,
    name: &str,
    target: Target,
    (frame, count): (NextFrame, Count),
    mut run: impl FnMut(),
) {
    let mut runtime = Runtime::new(0);
    (0..COROUTINES).for_each(|_| _ = runtime.start("awake", awake));
    run();
    let mut theirs = || {
        frame.wake_all();
        run();
    };
    table.compare(
        name,
        Some(target),
        || time(TICKS_PER_SAMPLE, || runtime.tick(DT)),
        || time(TICKS_PER_SAMPLE, &mut theirs),
    );
    assert_eq!(*runtime.state(), count.get(), "both sides did the same work");
}

pub fn rows(table: &mut Table) {
    if table.wants("awake_10k_local_pool") {
        let (mut pool, frame, count) = (LocalPool::new(), NextFrame::default(), Count::default());
        (0..COROUTINES).for_each(|_| pool.spawner().spawn_local(frame.clone().count_frames(count.clone())).unwrap());
        compare_awake(table, "awake_10k_local_pool", Target { floor: 4.0, goal: 5.0 }, (frame, count), || {
            pool.run_until_stalled()
        });
    }
    if table.wants("awake_10k_async_executor") {
        let (executor, frame, count) = (LocalExecutor::new(), NextFrame::default(), Count::default());
        (0..COROUTINES).for_each(|_| executor.spawn(frame.clone().count_frames(count.clone())).detach());
        compare_awake(table, "awake_10k_async_executor", Target { floor: 5.0, goal: 8.0 }, (frame, count), || {
            while executor.try_tick() {}
        });
    }
}
