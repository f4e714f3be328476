//! The runs that are made to find a convention, and what each showed.

use super::evidence::{Evidence, PROBE_K};
use super::job::PATIENCE;
use super::{Ending, Job, Outcome};

/// A program's standard input and its arguments.
pub(super) type Probe = (String, Vec<String>);

/// The search cannot go on until these are run.
pub(super) struct Wanted(Vec<Probe>);

#[derive(Default)]
pub(super) struct Probes {
    /// A job's `id` is its place here.
    runs: Vec<(Job, Option<Evidence>)>,
    handed_out: usize,
}

impl Probes {
    pub fn count(&self) -> usize {
        self.runs.len()
    }

    pub fn ask(&mut self, Wanted(probes): Wanted) {
        for (input, arguments) in probes {
            self.runs.push((Job::new(self.runs.len(), PROBE_K, input, arguments), None));
        }
    }

    pub fn next_job(&mut self) -> Option<Job> {
        let (job, _) = self.runs.get(self.handed_out)?;
        self.handed_out += 1;
        Some(job.clone())
    }

    /// Returns whether all that was asked for is now known.
    pub fn record(&mut self, id: usize, outcome: &Outcome) -> bool {
        if let Some((_, evidence)) = self.runs.get_mut(id) {
            *evidence = Some(Evidence::new(outcome));
        }
        self.runs.iter().all(|(_, evidence)| evidence.is_some())
    }

    /// What these probes showed. Once the program has timed out too often, those not yet run show nothing.
    pub fn evidence(&self, probes: &[Probe]) -> Result<Vec<&Evidence>, Wanted> {
        let seen = probes.iter().map(|(input, arguments)| {
            self.runs.iter().find(|(job, _)| job.input == *input && job.arguments == *arguments)?.1.as_ref()
        });
        let all = self.runs.iter().filter_map(|(_, evidence)| evidence.as_ref());
        match seen.collect() {
            Some(evidence) => Ok(evidence),
            None if all.filter(|evidence| evidence.ending == Ending::Timeout).count() >= PATIENCE => {
                Ok(Vec::new())
            }
            None => Err(Wanted(probes.to_vec())),
        }
    }
}
