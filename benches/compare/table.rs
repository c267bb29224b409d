//! The harness: times ours against a baseline, prints the table and writes it as JSON.

use std::fmt::Write;
use std::time::{Duration, Instant};

/// Odd, so that the median is a sample.
const MAX_SAMPLES: usize = 101;
const MIN_SAMPLES: usize = 5;
/// Sampling stops after this long, once there are `MIN_SAMPLES`.
const TIME_PER_ROW: Duration = Duration::from_millis(1500);

/// The ratios, baseline time over ours, that a row should pass and should approach.
#[derive(Clone, Copy)]
pub struct Target {
    pub floor: f64,
    pub goal: f64,
}

struct Row {
    name: String,
    ours: f64,
    baseline: f64,
}

pub struct Table {
    filters: Vec<String>,
    rows: Vec<Row>,
}

/// Nanoseconds per call of `work`, over `calls` calls: one sample.
pub fn time(calls: u32, mut work: impl FnMut()) -> f64 {
    let began = Instant::now();
    for _ in 0..calls {
        work();
    }
    began.elapsed().as_nanos() as f64 / f64::from(calls)
}

impl Table {
    /// A row is wanted if its name contains any of `filters`, or equals one that ends in `$`, or there are none.
    pub fn new(filters: Vec<String>) -> Self {
        println!(
            "| {:<36} | {:>10} | {:>10} | {:>9} | {:>5} | {:>5} | |",
            "Row", "Ours", "Baseline", "Ratio", "Floor", "Goal"
        );
        println!("|---|--:|--:|--:|--:|--:|---|");
        Self { filters, rows: Vec::new() }
    }

    /// Whether a row passes the filters. Check this before an expensive setup.
    pub fn wants(&self, name: &str) -> bool {
        let matches = |filter: &String| filter.strip_suffix('$').map_or(name.contains(filter), |whole| whole == name);
        self.filters.is_empty() || self.filters.iter().any(matches)
    }

    /// Samples the two in turn, and records their medians. Each closure takes one sample in nanoseconds: see [`time`].
    pub fn compare(
        &mut self,
        name: &str,
        target: Option<Target>,
        mut ours: impl FnMut() -> f64,
        mut baseline: impl FnMut() -> f64,
    ) {
        // The first sample of each only warms up.
        ours();
        baseline();
        let began = Instant::now();
        let (mut our_samples, mut their_samples) = (Vec::new(), Vec::new());
        for taken in 1..=MAX_SAMPLES {
            our_samples.push(ours());
            their_samples.push(baseline());
            if taken >= MIN_SAMPLES && taken % 2 == 1 && began.elapsed() > TIME_PER_ROW {
                break;
            }
        }
        self.record(name, target, median(our_samples), median(their_samples));
    }

    /// Adds a row measured some other way. For a time limit, give the limit as the baseline and a floor of 1.
    pub fn record(&mut self, name: &str, target: Option<Target>, ours: f64, baseline: f64) {
        let ratio = baseline / ours;
        let (floor, goal, verdict) = match target {
            None => (String::new(), String::new(), ""),
            Some(Target { floor, goal }) if ratio >= goal => (floor.to_string(), goal.to_string(), "goal met"),
            Some(Target { floor, goal }) if ratio >= floor => (floor.to_string(), goal.to_string(), "floor passed"),
            Some(Target { floor, goal }) => (floor.to_string(), goal.to_string(), "BELOW THE FLOOR"),
        };
        let decimals = if ratio < 100.0 { 2 } else { 0 };
        let (our_time, their_time) = (readable(ours), readable(baseline));
        println!(
            "| {name:<36} | {our_time:>10} | {their_time:>10} | {ratio:>9.decimals$} | {floor:>5} | {goal:>5} | {verdict} |"
        );
        self.rows.push(Row { name: name.to_owned(), ours, baseline });
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn json(&self) -> String {
        let mut json = String::from("{");
        for (at, Row { name, ours, baseline }) in self.rows.iter().enumerate() {
            let (comma, ratio) = (if at == 0 { "" } else { "," }, baseline / ours);
            write!(
                json,
                "{comma}\n  {name:?}: {{\"ours\": {ours:.1}, \"baseline\": {baseline:.1}, \"ratio\": {ratio:.3}}}"
            )
            .expect("writing to a string never fails");
        }
        json + "\n}\n"
    }
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn readable(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{nanoseconds:.0} ns"),
        ..1e6 => format!("{:.1} µs", nanoseconds / 1e3),
        _ => format!("{:.2} ms", nanoseconds / 1e6),
    }
}
