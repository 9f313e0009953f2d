//! A person's turn, and the cover before it: each answers whatever is typed until something happens.

use std::path::Path;
use std::time::Duration;

use alkort_bots::Hint;
use alkort_rules::{Event, Match, Move, Record, Seat, View};
use alkort_table::{Scene, moves_before_last_of};
use serde_json::json;

use super::menu::{self, Menu};
use super::narrator::{self, Narrator};
use super::people::People;
use super::reply::{self, Command, Reply};
use super::review::MatchReview;
use super::save_file::SaveFile;
use super::screen::{FAINT, NOTICE, STRONG, Screen, styled};
use super::{rules_text, score};

/// The help that the table allows.
#[derive(Debug, Clone, Copy)]
pub struct Help {
    pub hints: bool,
    pub undo: bool,
}

pub struct Turn<'a> {
    pub record: &'a Record,
    /// The reader's, and under the cover a spectator's.
    pub view: &'a View,
    pub people: People<'a>,
    pub help: Help,
    pub narrator: &'a Narrator<'a>,
    /// The `save` command replaces it.
    pub save_file: &'a mut Option<SaveFile>,
}

/// What ends the asking.
pub enum Action {
    Play(Move),
    /// Shows this person his cards.
    Uncover(Seat),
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
    pub fn ask(self, screen: &mut Screen) -> anyhow::Result<Action> {
        let (view, people) = (self.view, self.people);
        let menu = Menu::new(view, people, self.help.hints);
        screen.say(&menu.text)?;
        self.converse(&menu.prompt, screen, |turn, typed| match typed {
            None => Response::Say(
                narrator::trick_so_far(view, people).map_or(String::new(), |row| row + "\n") + &menu.text,
            ),
            Some(typed) => match turn.legal_move(typed, &menu) {
                Ok(choice) => Response::Act(Action::Play(choice)),
                Err(why) => Response::complaint(why),
            },
        })
    }

    /// Says who is next, and waits until he asks for his cards. A script is not asked: each of its lines is a move.
    ///
    /// Keys count only after a `quiet` moment, so that a doubled or held Enter cannot show them to the last player.
    pub fn hand_over(self, next: Seat, quiet: Duration, screen: &mut Screen) -> anyhow::Result<Action> {
        let (view, people, language) = (self.view, self.people, self.people.language);
        let standing = format!("{}\n{}", score::tricks(view, people), score::standing(view, people));
        let news = people.about("terminal-cover", next, json!({}));
        screen.say(&format!("\n{}\n\n{}", styled(FAINT, standing), styled(STRONG, news)))?;
        if !screen.is_interactive() {
            return Ok(Action::Uncover(next));
        }
        screen.wait_until_quiet(quiet);
        let prompt = people.about("terminal-cover.ask", next, json!({})) + ": ";
        self.converse(&prompt, screen, |_, typed| match typed {
            None => Response::Act(Action::Uncover(next)),
            Some(_) => Response::complaint(language.word("terminal-cover.first")),
        })
    }

    /// Obeys commands, and gives any other line to `answer`; an empty one is `None`.
    fn converse(
        mut self,
        prompt: &str,
        screen: &mut Screen,
        answer: impl Fn(&Self, Option<&str>) -> Response,
    ) -> anyhow::Result<Action> {
        while let Some(line) = screen.ask(prompt)? {
            let response = match Reply::parse(&line, self.people.language) {
                Reply::Empty => answer(&self, None),
                Reply::Choice(typed) => answer(&self, Some(typed)),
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
            Command::Hint if !self.help.hints => Response::complaint(language.word("command-hint.off")),
            Command::Hint if people.you.is_none() => {
                Response::complaint(language.word("terminal-cover.first"))
            }
            Command::Hint => Response::Say(self.hint()?),
            Command::Undo if !self.help.undo => Response::complaint(language.word("command-undo.off")),
            Command::Undo => self.take_back(),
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
            Command::Help => Response::Say(reply::help(language, |command| match command {
                Command::Hint => self.help.hints,
                Command::Undo => self.help.undo,
                _ => true,
            })),
            Command::Quit => Response::Act(Action::Quit),
        })
    }

    fn hint(&self) -> anyhow::Result<String> {
        let Hint { choice, reason } = alkort_bots::hint(self.view)?;
        let what = menu::move_label(choice, self.view.phase(), self.people);
        Ok(format!("{}: {what}. {}", self.people.language.word("hint"), self.people.explain("hint", reason)))
    }

    /// Takes back the reader's last move. Under the cover it is that of whoever moved last.
    fn take_back(&self) -> Response {
        let (played, people) = (&self.record.played, self.people);
        let askers = people.seats().filter(|&seat| people.you.is_none_or(|you| you == seat));
        match askers.filter_map(|seat| moves_before_last_of(played, seat)).max() {
            None => Response::complaint(people.language.word("error-nothing-to-take-back")),
            Some(moves) if people.are_several() && !is_public_after(played, moves) => {
                Response::complaint(people.language.word("command-undo.seen"))
            }
            Some(moves) => Response::Act(Action::TakeBack { moves }),
        }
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

/// Whether nobody has been given or shown a hidden card since the hand in play had this many moves.
/// Played again, a draw or a tribute could put the card that one person has seen into another's hand.
fn is_public_after(played: &Match, moves: usize) -> bool {
    let then = played.rewound(played.finished_hands(), moves);
    let Some((then, now)) = then.as_ref().and_then(Match::current).zip(played.current()) else {
        return false;
    };
    now.events()[then.events().len()..].iter().all(|event| {
        matches!(event, Event::Play { .. } | Event::Trick { .. } | Event::Pass { .. } | Event::Weak { .. })
    })
}

/// Only a finished hand is reviewed, because hindsight would give the others' cards away.
///
/// `argument` may name a player, and then a hand by its number.
pub fn review(played: &Match, argument: &str, people: People) -> anyhow::Result<String> {
    let (language, finished) = (people.language, played.finished_hands());
    let named = |name: &str| people.seat_named(name.trim()).filter(|seat| people.game.seats().contains(seat));
    let (seat, number) = named(argument)
        .map(|seat| (Some(seat), ""))
        .or_else(|| argument.rsplit_once(' ').and_then(|(name, number)| Some((Some(named(name)?), number))))
        .unwrap_or((people.you, argument));
    let hand = if number.is_empty() { Some(finished) } else { number.parse().ok() };
    Ok(match (seat, hand.filter(|hand| (1..=finished).contains(hand))) {
        _ if finished == 0 => styled(NOTICE, language.word("command-review.too-early")),
        (None, _) => styled(NOTICE, offer_of_review(people)),
        (Some(_), None) => styled(NOTICE, language.word("error-unknown-hand")),
        (Some(seat), Some(hand)) => {
            MatchReview::new(played.clone(), seat, hand..=hand, language)?.among(people).to_string()
        }
    })
}

/// What to type for a review.
pub fn offer_of_review(people: People) -> String {
    match people.seats().next().filter(|_| people.you.is_none()) {
        Some(example) => people.about("command-review.whose", example, json!({})),
        None => people.language.word("command-review.offer"),
    }
}
