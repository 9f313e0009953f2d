//! The player's turn: it answers whatever he types until he moves, takes back, skips or stops.

use std::path::Path;

use alkort_bots::Hint;
use alkort_rules::{Match, Move, Record, View};
use alkort_table::{Scene, moves_before_last_of};
use serde_json::json;

use super::menu::{self, Menu};
use super::narrator::{self, Narrator};
use super::people::People;
use super::reply::{self, Command, Reply};
use super::review::Report;
use super::save_file::SaveFile;
use super::screen::{NOTICE, Screen, styled};
use super::{rules_text, score};

pub struct Turn<'a> {
    pub record: &'a Record,
    pub view: &'a View,
    pub people: People,
    pub narrator: &'a Narrator,
    /// The `save` command replaces it.
    pub save_file: &'a mut Option<SaveFile>,
}

/// What ends the player's turn.
pub enum Action {
    Play(Move),
    /// Leaves this many of the hand's moves standing.
    TakeBack {
        moves: usize,
    },
    SkipToResult,
    Quit,
}

/// What a typed line comes to.
enum Response {
    Act(Action),
    /// Says this, and asks again.
    Say(String),
}

impl Response {
    fn complaint(text: String) -> Response {
        Response::Say(styled(NOTICE, text))
    }
}

impl Turn<'_> {
    /// Asks until the player does something that ends his turn.
    pub fn ask(mut self, screen: &mut Screen) -> anyhow::Result<Action> {
        let view = self.view;
        let menu = Menu::new(view, self.people);
        screen.say(&menu.text)?;
        while let Some(line) = reply::read(&menu.prompt, screen)? {
            let response = match Reply::parse(&line, self.people.language) {
                Reply::Empty => Response::Say(
                    narrator::trick_so_far(view, self.people).map_or(String::new(), |row| row + "\n")
                        + &menu.text,
                ),
                Reply::Choice(typed) => match self.legal_move(typed, &menu) {
                    Ok(choice) => Response::Act(Action::Play(choice)),
                    Err(why) => Response::complaint(why),
                },
                Reply::Command(command, argument) => self.obey(command, argument)?,
            };
            match response {
                Response::Act(action) => return Ok(action),
                Response::Say(text) => screen.say(&text)?,
            }
        }
        Ok(Action::Quit)
    }

    fn legal_move(&self, typed: &str, menu: &Menu) -> Result<Move, String> {
        let choice = reply::chosen_move(typed, &menu.moves, self.view.phase(), self.people)?;
        self.record.played.clone().play(choice).map_err(|illegal| self.people.explain("error", illegal))?;
        Ok(choice)
    }

    fn obey(&mut self, command: Command, argument: &str) -> anyhow::Result<Response> {
        let (view, people, language) = (self.view, self.people, self.people.language);
        Ok(match command {
            Command::Hint => Response::Say(self.hint()?),
            Command::Undo => match moves_before_last_of(&self.record.played, people.you) {
                Some(moves) => Response::Act(Action::TakeBack { moves }),
                None => Response::complaint(language.word("error-nothing-to-take-back")),
            },
            Command::Skip if Scene::of(view).decided.is_some() => Response::Act(Action::SkipToResult),
            Command::Skip => Response::complaint(language.word("command-skip.too-early")),
            Command::Review => Response::Say(review(&self.record.played, argument, people)?),
            Command::Ranking => Response::Say(rules_text::ranking(view.rules, language)),
            Command::Last => Response::Say(self.narrator.last_trick()),
            Command::Score => {
                Response::Say(format!("{}\n{}", score::tricks(view, people), score::standing(view, people)))
            }
            Command::Rules => Response::Say(rules_text::whole(view.rules, language)),
            Command::Save => self.start_saving(argument.trim_matches('"')),
            Command::Help => Response::Say(reply::help(language)),
            Command::Quit => Response::Act(Action::Quit),
        })
    }

    fn hint(&self) -> anyhow::Result<String> {
        let Hint { choice, reason } = alkort_bots::hint(self.view)?;
        let what = menu::move_label(choice, self.view.phase(), self.people);
        Ok(format!("{}: {what}. {}", self.people.language.word("hint"), self.people.explain("hint", reason)))
    }

    fn start_saving(&mut self, name: &str) -> Response {
        let language = self.people.language;
        if name.is_empty() {
            return Response::complaint(language.word("terminal-not-understood.file"));
        }
        match SaveFile::create(Path::new(name), self.record, language) {
            Ok(file) => {
                let name = self.save_file.insert(file).name();
                Response::Say(language.text("terminal-saving", json!({ "file": name })))
            }
            Err(error) => Response::complaint(format!("{error:#}")),
        }
    }
}

/// Only a finished hand is reviewed, because hindsight would give the others' cards away.
pub fn review(played: &Match, number: &str, people: People) -> anyhow::Result<String> {
    let (language, finished) = (people.language, played.finished_hands());
    let hand = if number.is_empty() { Some(finished) } else { number.parse().ok() };
    Ok(match hand.filter(|hand| (1..=finished).contains(hand)) {
        Some(hand) => Report::new(played.clone(), people.you, hand..=hand, language)?.to_string(),
        None if finished == 0 => styled(NOTICE, language.word("command-review.too-early")),
        None => styled(NOTICE, language.word("error-unknown-hand")),
    })
}
