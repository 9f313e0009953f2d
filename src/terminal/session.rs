//! One person's match against bots, from the first deal to the last trick or `quit`.

use std::io;

use alkort_bots::Bot;
use alkort_lab::arena::Entrant;
use alkort_rules::{Record, Shuffler, View};
use alkort_table::{SKIPPING_LEVEL, SheetRow};
use anyhow::ensure;
use serde_json::json;

use super::narrator::{self, Narrator};
use super::opponents::Opponents;
use super::people::People;
use super::reply::{self, Command, Reply};
use super::save_file::SaveFile;
use super::screen::{FAINT, NOTICE, STRONG, Screen, styled};
use super::turn::{self, Action, Turn};
use super::{rules_text, score};
use crate::words::printable;

pub struct Session {
    pub record: Record,
    pub people: People,
    pub shuffler: Shuffler,
    pub opponents: Opponents,
    pub save_file: Option<SaveFile>,
    pub screen: Screen,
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
        let level = match &self.opponents.entrant {
            Entrant::Level(level) => language.word(&format!("level-{level}")),
            command => printable(command.name()),
        };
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
            Some(view) => self.let_bot_play(&view),
            None => Ok(self.shuffler.deal_next(played)?),
        }
    }

    fn let_bot_play(&mut self, view: &View) -> anyhow::Result<()> {
        let Err(misconduct) = self.opponents.play(&mut self.record.played, view) else { return Ok(()) };
        self.screen.end_line()?;
        self.take_leave()?;
        let seat = view.seat.map(|seat| self.people.name(seat));
        let verdict = self.people.language.text("terminal-bot-failed", json!({ "seat": seat }));
        Err(anyhow::Error::from(misconduct).context(verdict))
    }

    fn take_back(&mut self, moves: usize, narrator: &mut Narrator) -> io::Result<()> {
        let played = &mut self.record.played;
        *played = played.rewound(played.finished_hands(), moves).expect("the hand has stood so");
        self.screen.say(&self.people.language.word("command-undo.done"))?;
        let view = self.view().expect("a hand is in play");
        narrator.jump_to(&view);
        narrator::trick_so_far(&view, self.people).map_or(Ok(()), |row| self.screen.say(&format!("\n{row}")))
    }

    /// Bots play the hand out unseen, so that the record has every card.
    fn skip_to_result(&mut self, narrator: &mut Narrator) -> anyhow::Result<()> {
        let stand_in = Bot::new(SKIPPING_LEVEL, 0);
        while let Some(view) = self.record.played.turn().and_then(|seat| self.record.played.view(Some(seat)))
        {
            if view.seat == Some(self.people.you) {
                self.record.played.play(stand_in.choose(&view)?)?;
            } else {
                self.let_bot_play(&view)?;
            }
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

    fn ask(&mut self, view: &View, narrator: &Narrator) -> anyhow::Result<Action> {
        let (record, people, save_file) = (&self.record, self.people, &mut self.save_file);
        Turn { record, view, people, narrator, save_file }.ask(&mut self.screen)
    }

    /// Only a person is asked. A script has a line for each choice, and expects the match to end.
    fn offer_last_review(&mut self) -> anyhow::Result<()> {
        let language = self.people.language;
        let prompt = format!("{}: ", styled(STRONG, language.word("terminal-ask.leave")));
        while self.screen.is_interactive()
            && let Some(line) = reply::read(&prompt, &mut self.screen)?
            && let Reply::Command(Command::Review, number) = Reply::parse(&line, language)
        {
            self.screen.say(&turn::review(&self.record.played, number, self.people)?)?;
        }
        Ok(())
    }

    fn take_leave(&mut self) -> io::Result<()> {
        let (language, is_over) = (self.people.language, self.record.played.winners().is_some());
        self.screen.say(&match (&self.save_file, is_over) {
            (Some(file), true) => language.text("terminal-farewell.finished", json!({ "file": file.name() })),
            (Some(file), false) => {
                let saved = language.word("terminal-farewell.saved");
                let bots = match &self.opponents.entrant {
                    Entrant::Level(_) => String::new(),
                    command => format!(" --bots {}", quoted(printable(command.name()))),
                };
                format!("{saved}\n  alkort play --resume {}{bots}", quoted(file.name()))
            }
            (None, true) => return Ok(()),
            (None, false) => language.word("terminal-farewell"),
        })
    }
}

fn quoted(name: String) -> String {
    if name.contains(' ') { format!("\"{}\"", name.replace('"', "\\\"")) } else { name }
}
