//! Opens the window.

use std::cell::Cell;
use std::rc::Rc;

use macroquad::miniquad::conf::Conf;

use crate::game::platform;
use crate::game::view::window_icon;

/// Runs `work` in a new window, and returns its result.
pub fn run_in_window(size: (u32, u32), work: impl Future<Output = Result<(), String>> + 'static) -> Result<(), String> {
    let conf = Conf {
        window_title: "Tidepool".into(),
        window_width: size.0 as i32,
        window_height: size.1 as i32,
        high_dpi: true,
        icon: Some(window_icon()),
        ..Conf::default()
    };
    // It is large, and is passed down by value: unoptimised, the copies overflow Windows' small stack.
    let work = Box::pin(work);
    let failure = Rc::new(Cell::new(None));
    let result_slot = Rc::clone(&failure);
    platform::open_window(conf, async move {
        if let Err(cause) = work.await {
            // On the web the caller has already returned, so report the error here.
            if Rc::strong_count(&result_slot) == 1 {
                platform::report(&cause);
            }
            result_slot.set(Some(cause));
        }
    })?;
    failure.take().map_or(Ok(()), Err)
}
