//! The curves that animations follow. Each takes any number and gives one from 0 to 1.

/// Fast at first, settling at 1.
pub fn out(part: f32) -> f32 {
    1.0 - (1.0 - part.clamp(0.0, 1.0)).powi(3)
}

/// 1 at an age of 0, dying away to 0 at `life`.
pub fn decay(age: f32, life: f32) -> f32 {
    (1.0 - age / life).clamp(0.0, 1.0).powi(2)
}

/// Fades in over `edge`, holds, and fades out to end at `life`.
pub fn window(age: f32, life: f32, edge: f32) -> f32 {
    (age.min(life - age) / edge).clamp(0.0, 1.0)
}

/// Moves a value a share of the way to its target, and onto it when near.
pub fn approach(value: &mut f32, target: f32, share: f32) {
    *value = if (target - *value).abs() < 0.002 { target } else { *value + (target - *value) * share };
}
