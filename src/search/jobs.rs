//! One piece of work for each item, spread over the jobs.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Instant,
};

use banrye_base::error::Result;
use banrye_run::program::Executor;

/// The results for the first so many `items`, in their order: all of them, or those that were begun
/// before the `deadline`. Each job begins one in any case.
pub fn in_parallel<Item: Sync, Output: Send>(
    items: &[Item],
    deadline: Option<Instant>,
    executors: &mut [Box<dyn Executor>],
    work: impl Fn(&Item, &mut dyn Executor) -> Result<Output> + Sync,
) -> Result<Vec<Output>> {
    let next = AtomicUsize::new(0);
    let job = |executor: &mut dyn Executor| {
        let mut done = Vec::new();
        while done.is_empty() || deadline.is_none_or(|deadline| Instant::now() < deadline) {
            let place = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(place) else { break };
            done.push((place, work(item, executor)?));
        }
        Ok(done)
    };
    let shares: Result<Vec<_>> = thread::scope(|scope| {
        let jobs = executors.iter_mut().take(items.len()).map(|it| scope.spawn(|| job(&mut **it)));
        jobs.collect::<Vec<_>>()
            .into_iter()
            .map(|job| job.join().expect("a job does not panic"))
            .collect()
    });
    let mut done: Vec<_> = shares?.into_iter().flatten().collect();
    done.sort_by_key(|(place, _)| *place);
    Ok(done.into_iter().map(|(_, output)| output).collect())
}
