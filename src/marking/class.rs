//! Marking a class's programs: run each, read what it printed, and judge that.

use std::path::{Path, PathBuf};

use super::answer::{Answer, Doubt};
use super::read::learn::{self, Learned};
use super::read::{Answers, Notation, alone};
use super::report::{COLUMNS_KEPT, FailedCase, Failing, Reading, Report};
use super::run::{Feed, Halt, Launcher, Program, Ran, Runner, Termination};
use super::verdict::{Case, Fault, Verdict};
use crate::text::{cause, printable, shortened};

pub struct Class<'a> {
    pub programs: &'a [PathBuf],
    pub cases: &'a [Case],
    pub notation: Notation,
    pub launcher: Launcher,
    /// None leaves it to each program.
    pub feed: Option<Feed>,
    pub runner: Runner<'a>,
}

impl Class<'_> {
    pub fn mark(&self, path: &Path) -> Result<Report, Halt> {
        let name = printable(&path.to_string_lossy());
        let program = match Program::new(path, &self.launcher, self.programs) {
            Ok(program) => program,
            Err(error) => return Ok(self.not_started(name, &cause(&error))),
        };
        let attempt = |feed| -> Result<(Report, usize), Halt> {
            let runs = self.runner.run_all(&program, feed, self.cases)?;
            let printed = runs.iter().map(|ran| ran.output.len()).sum();
            Ok((self.report(name.clone(), feed, &runs), printed))
        };
        if let Some(feed) = self.feed.or((self.notation == Notation::Judge).then_some(Feed::Line)) {
            return Ok(attempt(feed)?.0);
        }

        // The first case only orders the feeds. A program may survive the wrong feed and print
        // nonsense, or fail that case for a fault of its own, so only its answers can tell.
        let line = self.first_survived(&program, &[Feed::Line])?;
        let lines = self.first_survived(&program, &[Feed::Lines, Feed::LinesThenEnter])?;
        let feeds = match (line, lines) {
            (None, Some(lines)) => [lines, Feed::Line],
            _ => [Feed::Line, lines.unwrap_or(Feed::Lines)],
        };
        let mut failed = Vec::new();
        for feed in feeds {
            match attempt(feed)? {
                (report, _) if report.was_understood() => return Ok(report),
                failure => failed.push(failure),
            }
        }
        // It says most where it has understood the question.
        Ok(failed.into_iter().max_by_key(|(_, printed)| *printed).expect("a feed was tried").0)
    }

    /// The first of some feeds with which the program finishes the first case.
    fn first_survived(&self, program: &Program, feeds: &[Feed]) -> Result<Option<Feed>, Halt> {
        let case = &self.cases[0];
        for feed in feeds {
            if self.mishap(&self.runner.run(program, *feed, case)?, case).is_none() {
                return Ok(Some(*feed));
            }
        }
        Ok(None)
    }

    fn not_started(&self, name: String, why: &str) -> Report {
        let reason = format!("it could not be started: {why}");
        let failed = |case| FailedCase::new(case, Failing::Crashed, &reason, "");
        let reading = if self.notation == Notation::Judge { Reading::Judge } else { Reading::None };
        Report::new(name, self.cases.len(), self.cases.iter().map(failed).collect(), reading)
    }

    fn report(&self, name: String, feed: Feed, runs: &[Ran]) -> Report {
        let (mut failures, mut finished) = (Vec::new(), Vec::new());
        for (case, ran) in self.cases.iter().zip(runs) {
            match self.mishap(ran, case) {
                Some((verdict, why)) => {
                    failures.push(FailedCase::new(case, verdict, why, &ran.output))
                }
                None => finished.push((case, ran)),
            }
        }
        let printed: Vec<_> = finished.iter().map(|(case, ran)| (*case, &ran.output[..])).collect();
        let (reading, verdicts) = self.read(&printed, feed);
        for ((case, ran), verdict) in finished.into_iter().zip(verdicts) {
            let is_valid_plan = matches!(verdict, Ok(Verdict::Rejected(Fault::TooCostly { .. })));
            let (verdict, reason) = match verdict {
                Err(reason) => (Failing::WrongAnswer, reason),
                Ok(Verdict::Rejected(_)) if self.may_deny_on_standard_error(ran, case) => {
                    let line = shortened(&ran.complaint, COLUMNS_KEPT);
                    (
                        Failing::Unreadable,
                        format!("\"{line}\", on standard error, may mean impossible"),
                    )
                }
                Ok(Verdict::Rejected(fault)) => (Failing::WrongAnswer, fault.to_string()),
                Ok(Verdict::Unreadable(doubt)) => (Failing::Unreadable, doubt.to_string()),
                Ok(Verdict::Accepted | Verdict::GaveUp { .. }) => continue,
            };
            let failure = FailedCase::new(case, verdict, reason, &ran.output);
            failures.push(FailedCase { is_valid_plan, ..failure });
        }
        Report::new(name, self.cases.len(), failures, reading)
    }

    /// A verdict on each output, or else the limit that it is past.
    fn read(
        &self,
        printed: &[(&Case, &str)],
        feed: Feed,
    ) -> (Reading, Vec<Result<Verdict, String>>) {
        if self.notation == Notation::Judge {
            let mark = |(case, text): &(&Case, &str)| {
                let answers = Answers::new(text.as_bytes(), Notation::Judge);
                answers.mark_as_one(case).map_err(|error| error.to_string())
            };
            return (Reading::Judge, printed.iter().map(mark).collect());
        }
        let learned = match learn::are_enough(self.cases) {
            true => learn::learn(printed, self.notation),
            false => self.read_each_alone(printed),
        };
        let (reading, answers) = match learned {
            Some(Learned { description, answers }) => {
                let fed = match feed {
                    Feed::Line | Feed::Args => "",
                    Feed::Lines | Feed::LinesThenEnter => "; fed a number to a line",
                };
                (Reading::Free(description + fed), answers)
            }
            None => {
                let answer = Answer::doubtful(Doubt::Program(self.why_unread(printed)));
                (Reading::None, vec![answer; printed.len()])
            }
        };
        let mark = |((case, _), answer): (&(&Case, &str), &Answer)| Ok(case.mark(answer));
        (reading, printed.iter().zip(&answers).map(mark).collect())
    }

    fn read_each_alone(&self, printed: &[(&Case, &str)]) -> Option<Learned> {
        let answers = printed.iter().map(|(case, text)| alone::read(text, case, self.notation));
        let description = "each case by itself, as there are too few to learn from".into();
        (!printed.is_empty()).then(|| Learned { description, answers: answers.collect() })
    }

    fn why_unread(&self, printed: &[(&Case, &str)]) -> &'static str {
        let reads_as = |other| other != self.notation && learn::learn(printed, other).is_some();
        if printed.len() == self.cases.len()
            && printed.iter().all(|(_, text)| *text == printed[0].1)
        {
            "it prints the same for every case, so it does not use the numbers that it is given"
        } else if reads_as(Notation::Any) {
            "it writes its answers in another way; try --answers any"
        } else if reads_as(Notation::Count) {
            "it gives the optimum, but no plan in order from start to goal; if none is wanted, use --answers count"
        } else if self.notation == Notation::Count {
            "no number in its output is the optimum as a rule"
        } else {
            "however its output is read, it does not lead by legal moves from the start to the goal (it may take its numbers, or list its pots, in another order)"
        }
    }

    /// What kept a run from giving an answer, if anything did.
    fn mishap(&self, ran: &Ran, case: &Case) -> Option<(Failing, String)> {
        Some(match &ran.ending {
            Termination::Exited(status) if status.success() => return None,
            // A lab program may say "no" with its exit status. Those from 128 on tell of a signal.
            Termination::Exited(status)
                if self.notation != Notation::Judge
                    && case.is_impossible()
                    && ran.is_brief
                    && matches!(status.code(), Some(0..128 | 255)) =>
            {
                return None;
            }
            Termination::Exited(status) => {
                let ending = format!("it ended with {}", status.to_string().replacen(": ", " ", 1));
                let complaint = shortened(&ran.complaint, COLUMNS_KEPT);
                let separator = if complaint.is_empty() { "" } else { ": " };
                (Failing::Crashed, format!("{ending}{separator}{complaint}"))
            }
            Termination::NotStarted(error) => (
                Failing::Crashed,
                format!("it could not be started: {}; a script may need --with", cause(error)),
            ),
            Termination::TimedOut | Termination::Interrupted => {
                let seconds = self.runner.timeout.as_secs_f64();
                (Failing::TimedOut, format!("it was still running after {seconds} s"))
            }
            Termination::TooMuchOutput => {
                (Failing::TooMuchOutput, "look for an endless loop that prints".into())
            }
        })
    }

    fn may_deny_on_standard_error(&self, ran: &Ran, case: &Case) -> bool {
        let says_one_line = ran.is_brief && !ran.complaint.is_empty();
        self.notation != Notation::Judge && case.is_impossible() && says_one_line
    }
}
