//! What the player types.

use alkort_rules::{Move, Phase};
use serde_json::json;

use super::language::Language;
use super::people::People;
use crate::words::joined;

/// How much of a line that is not understood is quoted back.
const LONGEST_QUOTE: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Hint,
    Undo,
    Skip,
    Review,
    Ranking,
    Last,
    Score,
    Rules,
    Save,
    Help,
    Quit,
}

/// Each command with its message, whose value is the word to type.
pub const COMMANDS: [(Command, &str); 11] = [
    (Command::Hint, "command-hint"),
    (Command::Undo, "command-undo"),
    (Command::Skip, "command-skip"),
    (Command::Review, "command-review"),
    (Command::Ranking, "command-ranking"),
    (Command::Last, "command-last"),
    (Command::Score, "command-score"),
    (Command::Rules, "command-rules"),
    (Command::Save, "command-save"),
    (Command::Help, "command-help"),
    (Command::Quit, "command-quit"),
];

#[derive(Debug, PartialEq, Eq)]
pub enum Reply<'a> {
    Empty,
    /// With the rest of the line.
    Command(Command, &'a str),
    /// Anything else is meant as a move.
    Choice(&'a str),
}

impl Reply<'_> {
    /// The English commands work in every language, so a script does not depend on the locale.
    pub fn parse(line: &str, language: Language) -> Reply<'_> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.to_lowercase();
        let is_typed = |id: &str| word == language.word(id) || word == Language::English.word(id);
        match (word.as_str(), COMMANDS.into_iter().find(|(_, id)| is_typed(id))) {
            ("", _) => Reply::Empty,
            ("?", _) => Reply::Command(Command::Help, ""),
            ("exit", _) => Reply::Command(Command::Quit, ""),
            (_, Some((command, _))) => Reply::Command(command, rest.trim()),
            (_, None) => Reply::Choice(line),
        }
    }
}

pub fn help(language: Language, is_offered: impl Fn(Command) -> bool) -> String {
    let line_for = |(_, id)| format!("  {:<10} {}", language.word(id), language.word(&format!("{id}.does")));
    let commands =
        joined(COMMANDS.into_iter().filter(|&(command, _)| is_offered(command)).map(line_for), "\n");
    format!("{}\n{commands}\n{}", language.word("terminal-help"), language.word("terminal-help.again"))
}

/// The move that `typed` names, by its number in `listed` or by itself. An error says what is wrong.
pub fn chosen_move(typed: &str, listed: &[Move], phase: Phase, people: People) -> Result<Move, String> {
    let language = people.language;
    if typed.bytes().all(|byte| byte.is_ascii_digit()) {
        let choice = typed.parse::<usize>().ok().and_then(|number| listed.get(number.checked_sub(1)?));
        let complaint = || language.text("terminal-not-understood.number", json!({ "most": listed.len() }));
        return choice.copied().ok_or_else(complaint);
    }
    // The question already says what a bare card or seat is for.
    match (typed.parse(), people.seat_named(typed), phase) {
        (Ok(Move::Play(card)), _, Phase::Stock) => Ok(Move::Keep(card)),
        (Ok(Move::Play(card)), _, Phase::Give { .. }) => Ok(Move::Give(card)),
        (_, Some(seat), Phase::Tribute) => Ok(Move::Take(seat)),
        (Ok(choice), ..) => Ok(choice),
        (Err(_), ..) => {
            let quoted = format!("{:?}", typed.chars().take(LONGEST_QUOTE).collect::<String>());
            Err(language.text("terminal-not-understood", json!({ "text": quoted, "example": listed[0] })))
        }
    }
}
