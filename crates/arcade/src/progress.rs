//! Long jobs: a progress bar, and Ctrl-C as a request to stop and report.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The status of a process that Ctrl-C ended.
const INTERRUPTED_STATUS: i32 = 130;

static LISTENING: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A job under way. While one lives, the first Ctrl-C only sets [`Progress::is_interrupted`].
///
/// The bar shows on standard error, if that is a terminal, until the job ends.
pub struct Progress {
    bar: ProgressBar,
    was_listening: bool,
}

impl Progress {
    /// A job of `steps` steps.
    pub fn of(steps: u64) -> Self {
        Self::start(ProgressBar::new(steps), "{wide_bar} {human_pos}/{human_len} {eta} {msg}")
    }

    /// A job of unknown length.
    pub fn open_ended() -> Self {
        Self::start(ProgressBar::new_spinner(), "{spinner} {elapsed} {wide_msg}")
    }

    fn start(bar: ProgressBar, template: &str) -> Self {
        static HANDLER: Once = Once::new();
        // Without the handler Ctrl-C just ends the process, which is no reason to refuse the job.
        HANDLER.call_once(|| _ = ctrlc::set_handler(on_interrupt));
        let was_listening = LISTENING.swap(true, Ordering::Relaxed);
        if !was_listening {
            INTERRUPTED.store(false, Ordering::Relaxed);
        }
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        Self { bar: bar.with_style(style).with_finish(ProgressFinish::AndClear), was_listening }
    }

    pub fn advance(&self, steps: u64) {
        self.bar.inc(steps);
    }

    pub fn describe(&self, message: String) {
        self.bar.set_message(message);
    }

    pub fn is_interrupted(&self) -> bool {
        INTERRUPTED.load(Ordering::Relaxed)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        LISTENING.store(self.was_listening, Ordering::Relaxed);
    }
}

fn on_interrupt() {
    if !LISTENING.load(Ordering::Relaxed) || INTERRUPTED.swap(true, Ordering::Relaxed) {
        std::process::exit(INTERRUPTED_STATUS);
    }
}
