//! The lines that are typed or piped in.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Far more than any move or file name needs.
const LONGEST_LINE: u64 = 4096;

/// A thread does the reading, since standard input cannot be read with a time limit on every system.
pub struct Keyboard {
    lines: Receiver<io::Result<String>>,
}

impl Keyboard {
    pub fn start() -> Keyboard {
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            std::iter::from_fn(|| read_line().transpose()).try_for_each(|line| sender.send(line))
        });
        Keyboard { lines }
    }

    /// `None` at the end of input.
    pub fn next_line(&self) -> io::Result<Option<String>> {
        self.lines.recv().ok().transpose()
    }

    /// Throws lines away until none has come for `quiet`.
    pub fn wait_until_quiet(&self, quiet: Duration) {
        while let Ok(Ok(_)) = self.lines.recv_timeout(quiet) {}
    }
}

fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}
