//! The story's stages, in order.

use super::{kelp, shallows, trench};
use crate::game::sim::script::Stage;

pub const STAGES: [&Stage; 3] = [&shallows::STAGE, &kelp::STAGE, &trench::STAGE];
