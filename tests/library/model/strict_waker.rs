//! A combinator that polls its future only when that has woken the waker it was given.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Wake, Waker};

/// Holds the outer waker while the future is asleep.
#[derive(Default)]
struct Relay(Mutex<(bool, Option<Waker>)>);

impl Wake for Relay {
    fn wake(self: Arc<Self>) {
        let (asleep, outer) = &mut *self.0.lock().unwrap();
        *asleep = false;
        outer.take().into_iter().for_each(Waker::wake);
    }
}

/// Unless `strict` is set, this just awaits `future`.
pub async fn polled<F: Future>(strict: bool, future: F) -> F::Output {
    if !strict {
        return future.await;
    }
    let (relay, mut future) = (Arc::new(Relay::default()), pin!(future));
    let waker = Waker::from(relay.clone());
    let output = poll_fn(|context| {
        let (asleep, _) = std::mem::replace(&mut *relay.0.lock().unwrap(), (true, Some(context.waker().clone())));
        if asleep { Poll::Pending } else { future.as_mut().poll(&mut Context::from_waker(&waker)) }
    })
    .await;
    relay.0.lock().unwrap().1 = None;
    output
}
