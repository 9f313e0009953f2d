//! One person's match against bots, from the first deal to the last trick or `quit`.

use std::io;
use std::path::Path;

use alkort_bots::{Bot, Hint, Level};
use alkort_rules::{Move, Record, Shuffler, View};
use alkort_table::{SKIPPING_LEVEL, Scene, SheetRow, moves_before_last_of};
use anyhow::ensure;
use serde_json::json;

use super::menu::{self, Menu};
use super::narrator::{self, Narrator};
use super::people::People;
use super::reply::{self, Command, Reply};
use super::review::Report;
use super::save_file::SaveFile;
use super::screen::{FAINT, NOTICE, STRONG, Screen, styled};
use super::{rules_text, score};
use crate::words::printable;

pub struct Session {
    pub record: Record,
    pub people: People,
    pub shuffler: Shuffler,
    pub level: Level,
    pub bot: Bot,
    pub save_file: Option<SaveFile>,
    pub screen: Screen,
}

/// What ends the player's turn.
enum Action {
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

impl Session {
    pub fn run(mut self) -> anyhow::Result<()> {
        let mut narrator = Narrator::new(self.people);
        let mut saving_failed = false;
        self.welcome()?;
        loop {
            let view = self.view();
            if let Some(view) = &view {
                narrator.catch_up(view, &mut self.screen)?;
                self.tell_result(view)?;
            }
            match view {
                Some(view) if view.winners.is_some() => break self.offer_last_review()?,
                Some(view) if view.turn == Some(self.people.you) => match self.ask(&view, &narrator)? {
                    Action::Play(choice) => self.record.played.play(choice)?,
                    Action::TakeBack { moves } => self.take_back(moves, &mut narrator)?,
                    Action::SkipToResult => self.skip_to_result(&mut narrator)?,
                    Action::Quit => break,
                },
                _ => self.move_on()?,
            }
            saving_failed |= !self.save()?;
        }
        self.screen.end_line()?;
        ensure!(
            !saving_failed || self.save_file.is_some(),
            self.people.language.word("terminal-saving.lost")
        );
        Ok(self.take_leave()?)
    }

    fn view(&self) -> Option<View> {
        self.record.played.view(Some(self.people.you))
    }

    fn welcome(&mut self) -> io::Result<()> {
        let (people, language) = (self.people, self.people.language);
        let seat = people.name(people.you);
        let order = language.list(people.game.clockwise_from(people.you).map(|seat| people.label(seat)));
        let seating = match people.game.partner_of(people.you).map(|partner| people.name(partner)) {
            Some(partner) => language.text(
                "terminal-welcome.partner",
                json!({ "seat": seat, "partner": partner, "order": order }),
            ),
            None => language.text("terminal-welcome", json!({ "seat": seat, "order": order })),
        };
        let level = language.word(&format!("level-{}", self.level));
        let bots = language.text("terminal-welcome.bots", json!({ "level": level }));
        let primer = rules_text::primer(self.record.played.rules(), language);
        self.screen.say(&format!("{primer}\n\n{seating}\n{bots}"))?;
        if let Some(view) = self.view() {
            let resumed = language.word("terminal-welcome.resumed");
            self.screen.say(&format!("\n{resumed} {}", score::standing(&view, people)))?;
        }
        Ok(())
    }

    /// Says nothing while the hand is in play.
    fn tell_result(&mut self, view: &View) -> io::Result<()> {
        let Some(row) = SheetRow::of(&self.record.played, view.hand_index()) else { return Ok(()) };
        self.screen.say(&score::hand_result(&row, view, self.people))?;
        if view.winners.is_none() {
            self.screen.say(&styled(FAINT, self.people.language.word("command-review.offer")))?;
        }
        Ok(())
    }

    /// Deals, or lets a bot move.
    fn move_on(&mut self) -> anyhow::Result<()> {
        let played = &mut self.record.played;
        if played.current().is_some() {
            self.screen.pause();
        }
        match played.turn().and_then(|seat| played.view(Some(seat))) {
            Some(view) => played.play(self.bot.choose(&view)?)?,
            None => self.shuffler.deal_next(played)?,
        }
        Ok(())
    }

    fn take_back(&mut self, moves: usize, narrator: &mut Narrator) -> io::Result<()> {
        let played = &mut self.record.played;
        *played = played.rewound(played.finished_hands(), moves).expect("the hand has stood so");
        self.screen.say(&self.people.language.word("command-undo.done"))?;
        let view = self.view().expect("a hand is in play");
        narrator.jump_to(&view);
        self.trick_so_far(&view).map_or(Ok(()), |row| self.screen.say(&format!("\n{row}")))
    }

    /// Bots play the hand out unseen, so that the record has every card.
    fn skip_to_result(&mut self, narrator: &mut Narrator) -> anyhow::Result<()> {
        let (played, stand_in) = (&mut self.record.played, Bot::new(SKIPPING_LEVEL, 0));
        while let Some(view) = played.turn().and_then(|seat| played.view(Some(seat))) {
            let bot = if view.seat == Some(self.people.you) { &stand_in } else { &self.bot };
            played.play(bot.choose(&view)?)?;
        }
        narrator.jump_to(&self.view().expect("a hand has been played"));
        Ok(())
    }

    /// Whether it went well. A failed save does not end the match, which can still be saved elsewhere.
    fn save(&mut self) -> io::Result<bool> {
        let Some(Err(error)) = self.save_file.as_mut().map(|file| file.write(&self.record)) else {
            return Ok(true);
        };
        self.save_file = None;
        let notice =
            self.people.language.text("terminal-saving.stopped", json!({ "cause": format!("{error:#}") }));
        self.screen.say(&styled(NOTICE, notice))?;
        Ok(false)
    }

    /// Asks until the player does something that ends his turn.
    fn ask(&mut self, view: &View, narrator: &Narrator) -> anyhow::Result<Action> {
        let menu = Menu::new(view, self.people);
        self.screen.say(&menu.text)?;
        while let Some(line) = self.read_reply(&menu.prompt)? {
            let response = match Reply::parse(&line, self.people.language) {
                Reply::Empty => Response::Say(
                    self.trick_so_far(view).map_or(String::new(), |row| row + "\n") + &menu.text,
                ),
                Reply::Choice(typed) => match self.legal_move(typed, &menu, view) {
                    Ok(choice) => Response::Act(Action::Play(choice)),
                    Err(why) => Response::complaint(why),
                },
                Reply::Command(command, argument) => self.obey(command, argument, view, narrator)?,
            };
            match response {
                Response::Act(action) => return Ok(action),
                Response::Say(text) => self.screen.say(&text)?,
            }
        }
        Ok(Action::Quit)
    }

    fn read_reply(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.screen.add(prompt)?;
        let Some(line) = reply::read_line()? else { return Ok(None) };
        self.screen.echo(&printable(line.trim()))?;
        Ok(Some(line))
    }

    fn trick_so_far(&self, view: &View) -> Option<String> {
        view.trick().map(|trick| narrator::trick_row(view.tricks().len(), &trick, self.people))
    }

    fn legal_move(&self, typed: &str, menu: &Menu, view: &View) -> Result<Move, String> {
        let choice = reply::chosen_move(typed, &menu.moves, view.phase(), self.people)?;
        self.record.played.clone().play(choice).map_err(|illegal| self.people.explain("error", illegal))?;
        Ok(choice)
    }

    fn obey(
        &mut self,
        command: Command,
        argument: &str,
        view: &View,
        narrator: &Narrator,
    ) -> anyhow::Result<Response> {
        let (people, language) = (self.people, self.people.language);
        Ok(match command {
            Command::Hint => Response::Say(self.hint(view)?),
            Command::Undo => match moves_before_last_of(&self.record.played, people.you) {
                Some(moves) => Response::Act(Action::TakeBack { moves }),
                None => Response::complaint(language.word("error-nothing-to-take-back")),
            },
            Command::Skip if Scene::of(view).decided.is_some() => Response::Act(Action::SkipToResult),
            Command::Skip => Response::complaint(language.word("command-skip.too-early")),
            Command::Review => Response::Say(self.review(argument)?),
            Command::Ranking => Response::Say(rules_text::ranking(view.rules, language)),
            Command::Last => Response::Say(narrator.last_trick()),
            Command::Score => {
                Response::Say(format!("{}\n{}", score::tricks(view, people), score::standing(view, people)))
            }
            Command::Rules => Response::Say(rules_text::whole(view.rules, language)),
            Command::Save => self.start_saving(argument.trim_matches('"')),
            Command::Help => Response::Say(reply::help(language)),
            Command::Quit => Response::Act(Action::Quit),
        })
    }

    fn hint(&self, view: &View) -> anyhow::Result<String> {
        let Hint { choice, reason } = alkort_bots::hint(view)?;
        let what = menu::move_label(choice, view.phase(), self.people);
        Ok(format!("{}: {what}. {}", self.people.language.word("hint"), self.people.explain("hint", reason)))
    }

    /// Only a finished hand is reviewed, because hindsight would give the others' cards away.
    fn review(&self, number: &str) -> anyhow::Result<String> {
        let (language, finished) = (self.people.language, self.record.played.finished_hands());
        let hand = if number.is_empty() { Some(finished) } else { number.parse().ok() };
        Ok(match hand.filter(|hand| (1..=finished).contains(hand)) {
            Some(hand) => {
                Report::new(self.record.played.clone(), self.people.you, hand..=hand, language)?.to_string()
            }
            None if finished == 0 => styled(NOTICE, language.word("command-review.too-early")),
            None => styled(NOTICE, language.word("error-unknown-hand")),
        })
    }

    fn start_saving(&mut self, name: &str) -> Response {
        let language = self.people.language;
        if name.is_empty() {
            return Response::complaint(language.word("terminal-not-understood.file"));
        }
        match SaveFile::create(Path::new(name), &self.record, language) {
            Ok(file) => {
                let name = self.save_file.insert(file).name();
                Response::Say(language.text("terminal-saving", json!({ "file": name })))
            }
            Err(error) => Response::complaint(format!("{error:#}")),
        }
    }

    /// Only a person is asked. A script has a line for each choice, and expects the match to end.
    fn offer_last_review(&mut self) -> anyhow::Result<()> {
        let language = self.people.language;
        let prompt = format!("{}: ", styled(STRONG, language.word("terminal-ask.leave")));
        while self.screen.is_interactive()
            && let Some(line) = self.read_reply(&prompt)?
            && let Reply::Command(Command::Review, number) = Reply::parse(&line, language)
        {
            let review = self.review(number)?;
            self.screen.say(&review)?;
        }
        Ok(())
    }

    fn take_leave(&mut self) -> io::Result<()> {
        let (language, is_over) = (self.people.language, self.record.played.winners().is_some());
        self.screen.say(&match (&self.save_file, is_over) {
            (Some(file), true) => language.text("terminal-farewell.finished", json!({ "file": file.name() })),
            (Some(file), false) => {
                let saved = language.word("terminal-farewell.saved");
                format!("{saved}\n  alkort play --resume {}", quoted(file.name()))
            }
            (None, true) => return Ok(()),
            (None, false) => language.word("terminal-farewell"),
        })
    }
}

fn quoted(name: String) -> String {
    if name.contains(' ') { format!("\"{name}\"") } else { name }
}
