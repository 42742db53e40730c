//! Spreading games over the cores.

use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// Limits how many games are played at once. It must come before the first game.
pub fn limit_threads(threads: u16) -> Result<(), String> {
    let pool = ThreadPoolBuilder::new().num_threads(threads.into());
    pool.build_global().map_err(|fault| format!("cannot start {threads} threads: {fault}"))
}

/// Does a job for each of so many games, behind a progress bar. The results are in order.
pub fn in_parallel<T: Send>(games: u32, job: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let look = ProgressStyle::with_template("{bar:40} {pos}/{len} games, {eta} left");
    let bar = ProgressBar::new(games.into()).with_style(look.expect("the template is sound"));
    let results = (0..games).into_par_iter().map(&job).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    results
}
