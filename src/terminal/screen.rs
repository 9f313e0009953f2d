//! Wrapped, coloured and paced output, and prompts. It is plain when piped or under `NO_COLOR`.

use std::io::{self, IsTerminal, Stdout, Write};
use std::time::Duration;

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};

use super::keyboard::Keyboard;
use crate::words::{joined, printable};

const WIDTH: usize = 79;
/// Goes to the top, erases the screen, and erases the lines that can be scrolled back to.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default();
const RED_CARD: Style = AnsiColor::Red.on_default().bold();

pub fn styled(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

pub struct Screen {
    out: AutoStream<Stdout>,
    keyboard: Keyboard,
    pace: Duration,
    is_interactive: bool,
    mid_line: bool,
}

impl Screen {
    /// `pace` is the length of one [`pause`](Screen::pause).
    pub fn new(pace: Duration) -> Screen {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        Screen { out: anstream::stdout(), keyboard: Keyboard::start(), pace, is_interactive, mid_line: false }
    }

    /// Whether a person is typing and reading, rather than a script.
    pub fn is_interactive(&self) -> bool {
        self.is_interactive
    }

    /// Writes whole lines, wrapped.
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.end_line()?;
        writeln!(self.out, "{}", with_suits_coloured(&wrapped(text)))
    }

    /// Adds to the current line, and leaves it open.
    pub fn add(&mut self, text: &str) -> io::Result<()> {
        self.mid_line = true;
        write!(self.out, "{}", with_suits_coloured(text))?;
        self.out.flush()
    }

    pub fn is_mid_line(&self) -> bool {
        self.mid_line
    }

    pub fn end_line(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.mid_line) { writeln!(self.out) } else { Ok(()) }
    }

    /// The line typed in answer to `prompt`; `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.add(prompt)?;
        let Some(line) = self.keyboard.next_line()? else { return Ok(None) };
        self.mid_line = false;
        // A terminal has shown the line itself.
        if !self.is_interactive {
            writeln!(self.out, "{}", printable(line.trim()))?;
        }
        Ok(Some(line))
    }

    /// Ignores what a person types until he has left the keys alone for `quiet`.
    pub fn wait_until_quiet(&self, quiet: Duration) {
        if self.is_interactive {
            self.keyboard.wait_until_quiet(quiet);
        }
    }

    /// Leaves nothing to read or scroll back to, even under `NO_COLOR`. A script gets an empty line.
    pub fn clear(&mut self) -> io::Result<()> {
        if !self.is_interactive {
            return self.say("");
        }
        self.mid_line = false;
        let mut terminal = AutoStream::always_ansi(io::stdout());
        terminal.write_all(CLEAR.as_bytes())?;
        terminal.flush()
    }

    pub fn pause(&self) {
        if self.is_interactive {
            std::thread::sleep(self.pace);
        }
    }
}

/// Wraps each line at its own indent.
pub fn wrapped(text: &str) -> String {
    let wrap = |line: &str| {
        let body = line.trim_start_matches(' ');
        let indent = &line[..line.len() - body.len()];
        let options = textwrap::Options::new(WIDTH)
            .initial_indent(indent)
            .subsequent_indent(indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        textwrap::fill(body, options)
    };
    joined(text.split('\n').map(wrap), "\n")
}

/// Colours every card in the text, wherever the text came from.
fn with_suits_coloured(text: &str) -> String {
    let mut coloured = String::new();
    for letter in text.chars() {
        let style = match letter {
            '♦' | '♥' => Some(RED_CARD),
            '♣' | '♠' => Some(STRONG),
            _ => None,
        };
        match style {
            Some(style) if coloured.ends_with(char::is_alphanumeric) => {
                let rank = coloured.pop().unwrap_or_default();
                coloured += &styled(style, format_args!("{rank}{letter}"));
            }
            _ => coloured.push(letter),
        }
    }
    coloured
}
