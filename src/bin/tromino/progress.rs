//! Standard output, with a progress bar on stderr while someone watches a long run.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub struct Output {
    stdout: io::StdoutLock<'static>,
    bar: Option<ProgressBar>,
}

impl Output {
    /// For `lines` lines in all. A short run gets no bar, nor does one that scrolls by on the screen.
    pub fn new(lines: u64, long: bool) -> Self {
        let watched = long && io::stderr().is_terminal() && !io::stdout().is_terminal();
        let style = || ProgressStyle::with_template("{wide_bar} {percent}% of {human_len} lines, {eta} left");
        let bar = watched
            .then(style)
            .and_then(Result::ok)
            .map(|style| ProgressBar::new(lines).with_style(style).with_finish(ProgressFinish::AndClear));
        Self { stdout: io::stdout().lock(), bar }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.stdout.write(bytes)?;
        if let Some(bar) = &self.bar {
            bar.inc(bytes[..written].iter().map(|&byte| u64::from(byte == b'\n')).sum());
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}
