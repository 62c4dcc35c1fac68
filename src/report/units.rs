//! Numbers as a report writes them.

use std::time::Duration;

use banrye_base::text::MEGABYTE;

pub fn seconds(time: Duration) -> String {
    let digits = if time < Duration::from_secs(1) { 2 } else { 1 };
    format!("{:.digits$}", time.as_secs_f64())
}

pub fn megabytes(bytes: u64) -> u64 {
    (bytes + MEGABYTE / 2) / MEGABYTE
}
