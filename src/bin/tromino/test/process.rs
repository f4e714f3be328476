//! Runs one command within limits, and leaves nothing of it running.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tromino::judge::decode;
use tromino::testing::{Ending, Outcome};

/// How often a run looks at the clock and at its stop flag.
const TICK: Duration = Duration::from_millis(10);
/// How long to wait for the last of the output, once the processes are gone.
const GRACE: Duration = Duration::from_secs(1);
/// Judges give a program its whole memory for a stack, and many keep the board there.
pub const STACK_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    /// For each of stdout and stderr.
    pub bytes: usize,
    /// Once this is set, the run ends as if its time were up.
    pub stop: &'a AtomicBool,
}

/// Gives every later process a judge's stack, and no core dump. Where the system refuses, its own limits stay.
pub fn set_inherited_limits() {
    #[cfg(unix)]
    for (resource, wanted) in [(rlimit::Resource::STACK, STACK_BYTES), (rlimit::Resource::CORE, 0)] {
        let _ = resource.get_hard().and_then(|hard| resource.set(wanted.min(hard), hard));
    }
}

/// A process with all that it starts. Dropping it ends them.
struct Family(Box<dyn ChildWrapper>);

impl Family {
    fn spawn(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // The kill fails only if none is left.
        if self.0.start_kill().is_ok() {
            let _ = self.0.wait();
        }
    }
}

/// What a pipe has given so far. Its thread is never joined: a daemon could hold the pipe open.
#[derive(Clone, Default)]
struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    /// Once the pipe closes or passes `limit`, sends whether it passed it.
    fn start(pipe: impl Read + Send + 'static, limit: usize, ended: mpsc::Sender<bool>) -> io::Result<Self> {
        let capture = Self::default();
        let mut sink = capture.clone();
        thread::Builder::new().spawn(move || {
            let copied = io::copy(&mut pipe.take(limit as u64 + 1), &mut sink);
            ended.send(copied.is_ok_and(|bytes| bytes > limit as u64))
        })?;
        Ok(capture)
    }

    fn take(self) -> Vec<u8> {
        std::mem::take(&mut self.0.lock().expect("appending does not panic"))
    }
}

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().expect("appending does not panic").write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `input` must fit in a pipe.
pub fn run(command: Command, input: &str, limits: Limits) -> io::Result<Outcome> {
    let mut family = Family::spawn(command)?;
    let deadline = Instant::now() + limits.time;
    let child = &mut family.0;
    // A program need not read its input.
    let _ = child.stdin().take().expect("piped").write_all(input.as_bytes());
    let (ended, endings) = mpsc::channel();
    let stdout = Capture::start(child.stdout().take().expect("piped"), limits.bytes, ended.clone())?;
    let stderr = Capture::start(child.stderr().take().expect("piped"), limits.bytes, ended)?;

    let (mut flooded, mut pause) = (false, Duration::from_micros(20));
    let status = loop {
        let event = endings.recv_timeout(TICK);
        flooded |= event == Ok(true);
        let status = child.try_wait()?;
        if status.is_some() || flooded || Instant::now() >= deadline || limits.stop.load(Ordering::Relaxed) {
            break status;
        }
        // The pipes close a moment before the process is gone.
        if event == Err(mpsc::RecvTimeoutError::Disconnected) {
            thread::sleep(pause);
            pause = TICK.min(2 * pause);
        }
    };
    drop(family);
    while let Ok(passed_limit) = endings.recv_timeout(GRACE) {
        flooded |= passed_limit;
    }

    let (ending, detail) = match status {
        _ if flooded => (Ending::Flood, format!("it printed more than {} MiB", limits.bytes >> 20)),
        None => (Ending::Timeout, format!("it was still running after {} s", rounded(limits.time))),
        Some(status) if status.success() => (Ending::Finished, String::new()),
        Some(status) => (Ending::Crash, describe(status)),
    };
    let [stdout, stderr] = [stdout, stderr].map(|capture| decode(&capture.take()).into_owned());
    Ok(Outcome { ending, stdout, stderr, detail })
}

fn rounded(time: Duration) -> f64 {
    let scale = if time.as_secs() >= 3 { 10.0 } else { 1000.0 };
    (time.as_secs_f64() * scale).round() / scale
}

fn describe(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..=255) => format!("it exited with code {code}"),
        _ => format!("it ended with {}", status.to_string().replacen(':', "", 1)),
    }
}
