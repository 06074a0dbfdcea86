//! Runs a trial on several threads, while its job still returns after every slice and stops when dropped.

use super::trial::Trial;
use crate::basics::{Work, finish_unless};
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// How long a slice of the job waits for the threads.
const WAIT: Duration = Duration::from_millis(10);

/// As many threads as the caller's rayon pool has, if several. They are new ones, because the caller
/// may be waiting on that pool's own.
pub(super) fn pool() -> Option<ThreadPool> {
    let threads = Some(rayon::current_num_threads()).filter(|&threads| threads > 1)?;
    ThreadPoolBuilder::new().num_threads(threads).build().ok()
}

pub(super) async fn share_out(pool: &ThreadPool, trial: &Arc<Trial>, work: &Work) {
    // Nothing is sent: the channel closes when the last thread ends.
    let (running, ended) = mpsc::channel::<()>();
    // Dropped with this future, which tells the threads that the job was.
    let wanted = Arc::new(());
    for _ in 0..pool.current_num_threads() {
        let (trial, running, wanted) = (trial.clone(), running.clone(), Arc::downgrade(&wanted));
        pool.spawn(move || {
            finish_unless(trial.take_part(|| {}), || wanted.strong_count() == 0);
            drop(running);
        });
    }
    drop(running);
    while ended.recv_timeout(WAIT) == Err(RecvTimeoutError::Timeout) {
        work.report(trial.progress());
        work.end_slice().await;
    }
}
