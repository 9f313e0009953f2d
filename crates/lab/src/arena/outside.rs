//! A bot in a process of its own, trusted in nothing: not to read, to answer, or to end.

use std::io::{self, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use alkort_rules::{Move, View};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::misconduct::Misconduct;
use crate::protocol::{Answer, MAX_LINE_BYTES, line_of, read_line};

/// How often a wait checks whether the bot has ended or the run is stopped.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long a bot has to end by itself.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
/// How much of the end of a bot's standard error is quoted when it fails.
const LOG_BYTES: usize = 2000;
const QUOTED_LETTERS: usize = 80;

/// Dropping it kills the bot and whatever the bot started.
pub struct Outside {
    child: Box<dyn ChildWrapper>,
    /// `None` once the bot's input is closed.
    views: Option<Sender<Vec<u8>>>,
    answers: Receiver<Result<Move, Misconduct>>,
    log: Receiver<Vec<u8>>,
}

impl Outside {
    pub(super) fn start(words: &[String]) -> io::Result<Outside> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let stdin = child.stdin().take().expect("it was piped");
        let stdout = child.stdout().take().expect("it was piped");
        let stderr = child.stderr().take().expect("it was piped");

        // Pipes have no portable timeout, so threads do the blocking.
        let ((views, asked), (answered, answers), (logged, log)) =
            (mpsc::channel(), mpsc::channel(), mpsc::channel());
        thread::spawn(move || relay_views(stdin, stdout, &asked, &answered));
        thread::spawn(move || logged.send(read_tail(stderr)));
        Ok(Outside { child, views: Some(views), answers, log })
    }

    pub(super) fn ask(
        &mut self,
        view: &View,
        timeout: Duration,
        stop: &AtomicBool,
    ) -> Result<Move, Misconduct> {
        if let Some(views) = &self.views {
            // If the bot has gone, the wait below says why.
            let _ = views.send(line_of(view));
        }
        let asked = Instant::now();
        while let Some(left) = timeout.checked_sub(asked.elapsed()).filter(|_| !stop.load(Relaxed)) {
            match self.answers.recv_timeout(left.min(POLL_INTERVAL)) {
                Ok(answer) => return answer,
                Err(RecvTimeoutError::Disconnected) => {
                    let status =
                        self.wait_briefly().map_or("it closed its output".into(), |end| end.to_string());
                    return Err(Misconduct::Ended { status, log: self.kill_for_log() });
                }
                // Something that it started may be holding its output open.
                Err(RecvTimeoutError::Timeout) if self.status().is_some() => self.kill(),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Misconduct::Silent { waited: timeout, log: self.kill_for_log() })
    }

    pub(super) fn check_running(&mut self) -> Result<(), Misconduct> {
        match self.status() {
            Some(status) => Err(Misconduct::Ended { status: status.to_string(), log: self.kill_for_log() }),
            None => Ok(()),
        }
    }

    /// Ends the bot's input, and lets it finish what it is writing.
    pub(super) fn dismiss(mut self) {
        self.views = None;
        self.wait_briefly();
    }

    fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    fn wait_briefly(&mut self) -> Option<ExitStatus> {
        let began = Instant::now();
        while self.status().is_none() && began.elapsed() < EXIT_TIMEOUT {
            thread::sleep(POLL_INTERVAL / 4);
        }
        self.status()
    }

    fn kill(&mut self) {
        // It fails only when there is nothing left to kill.
        let _ = self.child.kill();
    }

    /// The end of the bot's standard error as a paragraph that is safe to print, or nothing.
    fn kill_for_log(&mut self) -> String {
        self.kill();
        let log = self.log.recv_timeout(EXIT_TIMEOUT).unwrap_or_default();
        let quoted = |line: &str| format!("\n  {}", line.replace(char::is_control, " "));
        let lines: String = String::from_utf8_lossy(&log).lines().map(quoted).collect();
        if lines.is_empty() { lines } else { format!("\nIts standard error ends:{lines}") }
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Ends when there are no more views, or no more output.
fn relay_views(
    mut stdin: ChildStdin,
    stdout: ChildStdout,
    views: &Receiver<Vec<u8>>,
    answers: &Sender<Result<Move, Misconduct>>,
) {
    let mut stdout = BufReader::new(stdout);
    for view in views {
        // A bot that has stopped reading is judged by what it writes.
        let _ = stdin.write_all(&view);
        let Some(line) = read_line(&mut stdout).ok().filter(|line| !line.is_empty()) else { return };
        let answer = match serde_json::from_slice::<Answer>(&line) {
            _ if line.len() > MAX_LINE_BYTES => Err(Misconduct::LineTooLong),
            Ok(_) if !stdout.buffer().is_empty() => Err(Misconduct::ExtraLines),
            Ok(answer) => Ok(answer.choice),
            Err(_) => Err(Misconduct::NotAnAnswer {
                answer: String::from_utf8_lossy(&line).trim_end().chars().take(QUOTED_LETTERS).collect(),
            }),
        };
        if answers.send(answer).is_err() {
            return;
        }
    }
}

fn read_tail(mut stderr: ChildStderr) -> Vec<u8> {
    let (mut kept, mut chunk) = (Vec::new(), [0; 8192]);
    while let Ok(count @ 1..) = stderr.read(&mut chunk) {
        kept.extend_from_slice(&chunk[..count]);
        kept.drain(..kept.len().saturating_sub(LOG_BYTES));
    }
    kept
}
