//! Wrapped, coloured and paced output. It is plain when piped or under `NO_COLOR`.

use std::io::{self, Stdout, Write};
use std::time::Duration;

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};

const WIDTH: usize = 79;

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
    pace: Duration,
    mid_line: bool,
}

impl Screen {
    /// `pace` is the length of one [`pause`](Screen::pause).
    pub fn new(pace: Duration) -> Screen {
        Screen { out: anstream::stdout(), pace, mid_line: false }
    }

    /// Writes whole lines, wrapping each at its own indent.
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.end_line()?;
        for line in text.split('\n') {
            let body = line.trim_start_matches(' ');
            let indent = &line[..line.len() - body.len()];
            let options = textwrap::Options::new(WIDTH)
                .initial_indent(indent)
                .subsequent_indent(indent)
                .word_splitter(textwrap::WordSplitter::NoHyphenation)
                .break_words(false);
            writeln!(self.out, "{}", with_suits_coloured(&textwrap::fill(body, options)))?;
        }
        Ok(())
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

    /// Notes that the terminal has ended the line itself, by echoing Enter.
    pub fn line_was_ended(&mut self) {
        self.mid_line = false;
    }

    pub fn pause(&self) {
        std::thread::sleep(self.pace);
    }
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
            Some(style) if coloured.ends_with(|rank| "23456789JQKA".contains(rank)) => {
                let rank = coloured.pop().unwrap_or_default();
                coloured += &styled(style, format_args!("{rank}{letter}"));
            }
            _ => coloured.push(letter),
        }
    }
    coloured
}
