//! Builds and runs side by side, taking the programs in order.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{io, thread};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use tempfile::TempDir;
use tromino::judge::printable;
use tromino::testing::{Job, Outcome, Session, TestOptions};

use super::build::{Builder, Launch, Unfit};
use super::finding::Finding;
use super::process::{self, Limits};
use super::program::Program;

pub struct Pool<'a> {
    pub options: TestOptions,
    /// How many processes run at once.
    pub jobs: usize,
    pub timeout: Option<Duration>,
    /// It counts boards.
    pub bar: &'a ProgressBar,
}

#[derive(PartialEq, Eq)]
pub enum Flow {
    Complete,
    Interrupted,
}

/// What a program's threads share. The last of them removes its folder.
struct Workshop {
    folder: TempDir,
    stop: AtomicBool,
}

/// A program that is begun and not yet reported. Dropping it stops its processes.
struct Entry {
    workshop: Arc<Workshop>,
    session: Session,
    /// `None` while it is built.
    launch: Option<Result<Arc<Launch>, Unfit>>,
    /// Its share of the progress bar that is not yet filled.
    boards_left: u64,
}

impl Entry {
    fn is_done(&self) -> bool {
        matches!(self.launch, Some(Err(_))) || self.session.is_done()
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        self.workshop.stop.store(true, Ordering::Relaxed);
    }
}

enum Event {
    Built(Result<Launch, Unfit>),
    Ran(usize, io::Result<Outcome>),
}

impl Pool<'_> {
    /// Reports on each program in turn. However it returns, no process and no scratch folder is left.
    pub fn test(&self, programs: &[Program], mut report: impl FnMut(Finding) -> Result<()>) -> Result<Flow> {
        process::set_inherited_limits();
        // Each event comes with its program's place; `None` is Ctrl+C.
        let (sender, events) = mpsc::channel();
        let interrupter = sender.clone();
        ctrlc::set_handler(move || drop(interrupter.send(None)))?;

        thread::scope(|scope| {
            let (mut entries, mut reported, mut running) = (VecDeque::<Entry>::new(), 0, 0);
            while reported < programs.len() {
                while running < self.jobs {
                    let (sender, begun) = (sender.clone(), reported + entries.len());
                    if let Some((place, job, launch, workshop)) = next_job(&mut entries) {
                        let place = reported + place;
                        scope.spawn(move || {
                            sender
                                .send(Some((place, Event::Ran(job.id, self.run(&job, &launch, &workshop)))))
                                .is_ok()
                        });
                    } else if let Some(program) = programs.get(begun) {
                        let entry = self.begin()?;
                        let workshop = entry.workshop.clone();
                        entries.push_back(entry);
                        scope.spawn(move || {
                            sender.send(Some((begun, Event::Built(self.build(program, &workshop))))).is_ok()
                        });
                    } else {
                        break;
                    }
                    running += 1;
                }
                self.bar.set_message(printable(&programs[reported].name));
                let Some((place, event)) = events.recv()? else { return Ok(Flow::Interrupted) };
                running -= 1;
                if let Some(entry) = place.checked_sub(reported).map(|place| &mut entries[place]) {
                    self.record(entry, event);
                }
                while let Some(entry) = entries.front_mut().filter(|entry| entry.is_done()) {
                    let name = &programs[reported].name;
                    report(match entry.launch.take().expect("it is done, so it was built") {
                        Ok(launch) => Finding::tested(name, &entry.session, &launch.warnings),
                        Err(unfit) => Finding::unfit(name, &entry.session, unfit),
                    })?;
                    entries.pop_front();
                    reported += 1;
                }
            }
            Ok(Flow::Complete)
        })
    }

    fn begin(&self) -> Result<Entry> {
        let folder = TempDir::with_prefix("tromino-").context("cannot make a scratch folder")?;
        let session = Session::new(self.options.clone())?;
        let workshop = Arc::new(Workshop { folder, stop: AtomicBool::new(false) });
        Ok(Entry { workshop, boards_left: session.boards().len() as u64, session, launch: None })
    }

    fn build(&self, program: &Program, Workshop { folder, stop }: &Workshop) -> Result<Launch, Unfit> {
        Builder { folder: folder.path(), optimize: self.options.format.is_some(), stop }.build(program)
    }

    fn run(&self, job: &Job, launch: &Launch, Workshop { folder, stop }: &Workshop) -> io::Result<Outcome> {
        let scratch = TempDir::with_prefix_in("run-", folder.path())?;
        let mut command = launch.command();
        command.args(&job.arguments).current_dir(scratch.path());
        let time = self.timeout.unwrap_or(Duration::from_millis(job.millis.into()));
        process::run(command, &job.input, Limits { time, bytes: job.bytes, stop })
    }

    fn record(&self, entry: &mut Entry, event: Event) {
        if entry.is_done() {
            return;
        }
        let mut boards = 0;
        match event {
            Event::Built(launch) => entry.launch = Some(launch.map(Arc::new)),
            Event::Ran(id, Ok(outcome)) => boards = entry.session.record(id, outcome).is_some().into(),
            Event::Ran(_, Err(error)) => {
                entry.launch = Some(Err(format!("it cannot be started: {error}").into()))
            }
        }
        if entry.is_done() {
            entry.workshop.stop.store(true, Ordering::Relaxed);
            boards = entry.boards_left;
        }
        entry.boards_left -= boards;
        self.bar.inc(boards);
    }
}

/// Of the earliest program that has one, with that program's place in `entries`.
fn next_job(entries: &mut VecDeque<Entry>) -> Option<(usize, Job, Arc<Launch>, Arc<Workshop>)> {
    entries.iter_mut().enumerate().find_map(|(place, entry)| {
        let Some(Ok(launch)) = &entry.launch else { return None };
        Some((place, entry.session.next_job()?, launch.clone(), entry.workshop.clone()))
    })
}
