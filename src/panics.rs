//! Finishing a job although the user's code panics in the middle of it.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// Holds the first panic of a job until the rest of the job is done.
#[derive(Default)]
#[must_use = "the panic is lost unless it is resumed"]
pub(crate) struct FirstPanic(Option<Box<dyn Any + Send>>);

impl FirstPanic {
    /// Runs `step`, and returns whether it finished without a panic.
    #[inline]
    pub fn catch(&mut self, step: impl FnOnce()) -> bool {
        catch_unwind(AssertUnwindSafe(step)).map_err(|panic| _ = self.0.get_or_insert(panic)).is_ok()
    }

    #[inline]
    pub fn resume(self) {
        if let Some(panic) = self.0 {
            resume_unwind(panic);
        }
    }
}
