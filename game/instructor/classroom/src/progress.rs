use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use text::Language;

/// Does `work` on each item, on every core and in the caller's language, behind a progress bar.
pub fn map<T: Sync, R: Send>(doing: String, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let style =
        ProgressStyle::with_template("{msg} [{bar:40}] {pos}/{len}").expect("a valid template");
    let bar = ProgressBar::new(items.len() as u64)
        .with_style(style.progress_chars("=> "))
        .with_message(doing);
    let language = Language::current();
    let step = |item| {
        let result = language.apply(|| work(item));
        bar.inc(1);
        result
    };
    let run = || items.par_iter().with_max_len(1).map(step).collect();
    // One thread more than cores, since each spends some of its time waiting for a child.
    let threads = std::thread::available_parallelism().map_or(1, usize::from) + 1;
    let results = match ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => pool.install(run),
        Err(_) => run(),
    };
    bar.finish_and_clear();
    results
}
