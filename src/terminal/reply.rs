//! What the player types.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use alkort_rules::{Move, Phase};

/// Far more than any move or file name needs.
const LONGEST_LINE: u64 = 4096;

pub const HELP: &str = "\
Type a choice's number, or the card itself, as in kd or K♦. Or type:
  hint       suggest a move
  ranking    which card beats which
  last       the last trick again
  score      how the hand and the match stand
  rules      the rules of this game
  save FILE  keep the match in a new file, now and after every move
  quit       stop
Enter alone shows your cards again.";

#[derive(Debug)]
pub enum Reply {
    Move(Move),
    Again,
    Help,
    Hint,
    Ranking,
    Last,
    Score,
    Rules,
    Save(PathBuf),
    Quit,
}

/// The next line; `None` at the end of input.
pub fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

impl Reply {
    /// `listed` are the moves in the order of their numbers. An error says what is wrong with the line.
    pub fn parse(line: &str, listed: &[Move], phase: Phase) -> Result<Reply, String> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match word.to_ascii_lowercase().as_str() {
            "" => Reply::Again,
            "help" | "?" => Reply::Help,
            "hint" => Reply::Hint,
            "ranking" => Reply::Ranking,
            "last" => Reply::Last,
            "score" => Reply::Score,
            "rules" => Reply::Rules,
            "save" if rest.is_empty() => return Err("Name the file too, as in: save match.toml".to_owned()),
            "save" => Reply::Save(rest.trim().trim_matches('"').into()),
            "quit" | "exit" => Reply::Quit,
            _ => Reply::Move(chosen(line, listed, phase)?),
        })
    }
}

fn chosen(line: &str, listed: &[Move], phase: Phase) -> Result<Move, String> {
    let most = listed.len();
    if line.bytes().all(|byte| byte.is_ascii_digit()) {
        let choice = line.parse::<usize>().ok().and_then(|number| listed.get(number.checked_sub(1)?));
        return choice
            .copied()
            .ok_or_else(|| format!("No choice has that number: they go from 1 to {most}."));
    }
    // The question already says what a bare card or seat is for.
    match (line.parse(), line.parse(), phase) {
        (Ok(Move::Play(card)), _, Phase::Stock) => Ok(Move::Keep(card)),
        (Ok(Move::Play(card)), _, Phase::Give { .. }) => Ok(Move::Give(card)),
        (_, Ok(seat), Phase::Tribute) => Ok(Move::Take(seat)),
        (Ok(choice), ..) => Ok(choice),
        (Err(_), ..) => {
            let (typed, example) = (line.chars().take(40).collect::<String>(), listed[0]);
            Err(format!(
                "{typed:?} is not a move or a command: type a number, a move such as {example}, or help."
            ))
        }
    }
}
