//! A match at one keyboard, from the first deal to the last trick or `quit`.

use std::io;
use std::time::Duration;

use alkort_bots::Bot;
use alkort_lab::arena::Entrant;
use alkort_rules::{Record, Seat, Shuffler, View};
use alkort_table::{Round, SKIPPING_LEVEL, SheetRow};
use anyhow::ensure;
use serde_json::json;

use super::audience::Audience;
use super::language::Language;
use super::opponents::{Opponents, Partners};
use super::people::People;
use super::reply::{Command, Reply};
use super::save_file::SaveFile;
use super::screen::{FAINT, NOTICE, STRONG, Screen, styled};
use super::turn::{self, Action, Help, Turn};
use super::{narrator, rules_text, score};
use crate::words::{joined, printable};

pub struct Session<'a> {
    pub record: Record,
    pub audience: Audience<'a>,
    pub help: Help,
    /// How long the keys must rest before the cover can be lifted.
    pub quiet: Duration,
    pub shuffler: Shuffler,
    pub opponents: Opponents,
    pub save_file: Option<SaveFile>,
    pub screen: Screen,
}

impl<'a> Session<'a> {
    pub fn run(mut self) -> anyhow::Result<()> {
        let mut saving_failed = false;
        self.welcome()?;
        loop {
            self.tell_news()?;
            match self.record.played.turn().filter(|&seat| self.is_person(seat)) {
                Some(seat) => match self.ask(seat)? {
                    Action::Play(choice) => self.record.played.play(choice)?,
                    Action::Uncover(seat) => {
                        self.uncover(seat)?;
                        continue;
                    }
                    Action::TakeBack { moves } => self.take_back(moves)?,
                    Action::SkipToResult => self.skip_to_result()?,
                    Action::Quit => break,
                },
                None if self.record.played.winners().is_some() && !self.plays_on()? => break,
                None => self.move_on()?,
            }
            saving_failed |= !self.save()?;
        }
        self.cover()?;
        self.screen.end_line()?;
        ensure!(
            !saving_failed || self.save_file.is_some(),
            self.people().language.word("terminal-saving.lost")
        );
        Ok(self.take_leave()?)
    }

    fn people(&self) -> People<'a> {
        self.audience.people()
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.people().seats().any(|each| each == seat)
    }

    fn view(&self) -> Option<View> {
        self.audience.view(&self.record.played)
    }

    fn cover(&mut self) -> io::Result<()> {
        self.audience.cover(&self.record.played, &mut self.screen)
    }

    fn uncover(&mut self, seat: Seat) -> io::Result<()> {
        self.audience.uncover(seat, &mut self.screen)?;
        let title = self.people().about("terminal-cover.lifted", seat, json!({}));
        self.screen.say(&styled(STRONG, title))
    }

    fn welcome(&mut self) -> io::Result<()> {
        let (people, language) = (self.people(), self.people().language);
        let primer = rules_text::primer(self.record.played.rules(), language);
        self.screen.say(&format!("{primer}\n\n{}\n{}", seating(people), self.levels()))?;
        if let Some(view) = self.view() {
            let resumed = language.word("terminal-welcome.resumed");
            self.screen.say(&format!("\n{resumed} {}", score::standing(&view, people)))?;
            if let Some(reason) = Round::of(view.rules, view.hand_index()).and_then(|round| round.extra) {
                self.screen.say(&people.give_reason("why-extra-round", reason, view.dealer))?;
            }
        }
        Ok(())
    }

    /// Which bots play, and how to get help.
    fn levels(&self) -> String {
        let (people, language) = (self.people(), self.people().language);
        let in_words = |level| language.word(&format!("level-{level}"));
        let level = match &self.opponents.entrant {
            Entrant::Level(level) => in_words(level),
            command => printable(command.name()),
        };
        let partners = self.opponents.partners.as_ref();
        let taken = people.at_keyboard.len() + partners.map_or(0, |partners| partners.seats.len());
        let sentences = [
            (taken < people.game.seats().len())
                .then(|| language.text("terminal-welcome.bots", json!({ "level": level }))),
            partners.map(|Partners { level, seats }| {
                language.text(
                    "terminal-welcome.partners",
                    json!({ "level": in_words(level), "count": seats.len() }),
                )
            }),
            Some(language.word("terminal-welcome.help")),
        ];
        joined(sentences.into_iter().flatten(), " ")
    }

    /// Tells the reader what he has not seen yet. The end of a hand is for everyone.
    fn tell_news(&mut self) -> io::Result<()> {
        if self.record.played.turn().is_none() {
            self.cover()?;
        }
        let Some(view) = self.view() else { return Ok(()) };
        self.audience.narrator().catch_up(&view, &mut self.screen)?;
        let Some(row) = SheetRow::of(&self.record.played, view.hand_index()) else { return Ok(()) };
        let people = self.people();
        self.screen.say(&score::hand_result(&row, &view, people))?;
        if view.winners.is_none() {
            self.screen.say(&styled(FAINT, turn::offer_of_review(people)))?;
        }
        Ok(())
    }

    /// Asks the person on turn for his move, or first to take the keyboard.
    fn ask(&mut self, seat: Seat) -> anyhow::Result<Action> {
        let holds_one_card = self.record.played.current().is_some_and(|hand| hand.held(seat).len() == 1);
        let is_last_card = holds_one_card && self.people().are_several() && self.screen.is_interactive();
        if is_last_card || !self.people().is_you(seat) {
            self.cover()?;
        }
        if is_last_card {
            self.screen.pause();
            return Ok(Action::Play(self.record.played.legal_moves()[0]));
        }
        self.audience.narrator().note_turn();
        let (people, view) = (self.people(), &self.view().expect("a hand is in play"));
        let (record, help, save_file) = (&self.record, self.help, &mut self.save_file);
        let turn = Turn { record, view, people, help, narrator: self.audience.narrator(), save_file };
        match people.you {
            Some(_) => turn.ask(&mut self.screen),
            None => turn.hand_over(seat, self.quiet, &mut self.screen),
        }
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
        self.cover()?;
        self.screen.end_line()?;
        self.take_leave()?;
        let seat = view.seat.map(|seat| self.people().name(seat));
        let failure = self.people().language.text("terminal-bot-failed", json!({ "seat": seat }));
        Err(anyhow::Error::from(misconduct).context(failure))
    }

    fn take_back(&mut self, moves: usize) -> io::Result<()> {
        let played = &mut self.record.played;
        *played = played.rewound(played.finished_hands(), moves).expect("the hand has stood so");
        self.audience.jump(played);
        let (people, view) = (self.people(), self.view().expect("a hand is in play"));
        self.screen.say(&people.about(
            "terminal-undone",
            view.turn.expect("he is on turn again"),
            json!({}),
        ))?;
        narrator::trick_so_far(&view, people).map_or(Ok(()), |row| self.screen.say(&format!("\n{row}")))
    }

    /// Bots play the hand out unseen, so that the record has every card.
    fn skip_to_result(&mut self) -> anyhow::Result<()> {
        self.cover()?;
        let stand_in = Bot::new(SKIPPING_LEVEL, 0);
        while let Some(view) = self.record.played.turn().and_then(|seat| self.record.played.view(Some(seat)))
        {
            if view.seat.is_some_and(|seat| self.is_person(seat)) {
                self.record.played.play(stand_in.choose(&view)?)?;
            } else {
                self.let_bot_play(&view)?;
            }
        }
        self.audience.jump(&self.record.played);
        Ok(())
    }

    /// Whether it went well. A failed save does not end the match, which can still be saved elsewhere.
    fn save(&mut self) -> io::Result<bool> {
        let Some(Err(error)) = self.save_file.as_mut().map(|file| file.write(&self.record)) else {
            return Ok(true);
        };
        self.save_file = None;
        let notice =
            self.people().language.text("terminal-saving.stopped", json!({ "cause": format!("{error:#}") }));
        self.screen.say(&styled(NOTICE, notice))?;
        Ok(false)
    }

    /// Asks what is left to ask at the end of a match. Only a person is asked: a script expects it to end.
    fn plays_on(&mut self) -> anyhow::Result<bool> {
        let language = self.people().language;
        let prompt = format!("{}: ", styled(STRONG, language.word("terminal-ask.play-on")));
        while self.screen.is_interactive()
            && self.record.played.can_play_on()
            && let Some(line) = self.screen.ask(&prompt)?
        {
            let typed = line.trim().to_lowercase();
            let says = |id| {
                [language, Language::English]
                    .iter()
                    .any(|each| !typed.is_empty() && each.word(id).starts_with(&typed))
            };
            if says("terminal-answer.yes") {
                self.screen.say(&language.word("why-extra-round-played-on"))?;
                return Ok(self.record.played.play_on());
            }
            match Reply::parse(&line, language) {
                Reply::Command(Command::Review, argument) => {
                    self.screen.say(&turn::review(&self.record.played, argument, self.people())?)?;
                }
                Reply::Command(Command::Quit, _) => return Ok(false),
                _ if says("terminal-answer.no") => break,
                _ => {}
            }
        }
        self.offer_last_review()?;
        Ok(false)
    }

    fn offer_last_review(&mut self) -> anyhow::Result<()> {
        let language = self.people().language;
        let question = match self.people().are_several() {
            true => language.word("terminal-ask.leave-all"),
            false => language.word("terminal-ask.leave"),
        };
        let prompt = format!("{}: ", styled(STRONG, question));
        while self.screen.is_interactive()
            && let Some(line) = self.screen.ask(&prompt)?
            && let Reply::Command(Command::Review, argument) = Reply::parse(&line, language)
        {
            self.screen.say(&turn::review(&self.record.played, argument, self.people())?)?;
        }
        Ok(())
    }

    fn take_leave(&mut self) -> io::Result<()> {
        let (language, is_over) = (self.people().language, self.record.played.winners().is_some());
        self.screen.say(&match (&self.save_file, is_over) {
            (Some(file), true) => language.text("terminal-farewell.finished", json!({ "file": file.name() })),
            (Some(file), false) => {
                let saved = language.word("terminal-farewell.saved");
                let bots = match &self.opponents.entrant {
                    Entrant::Level(_) => String::new(),
                    command => format!(" --bots {}", quoted(printable(command.name()))),
                };
                let help = [(self.help.hints, " --hints"), (self.help.undo, " --undo")]
                    .map(|(is_on, flag)| if is_on && self.people().are_several() { flag } else { "" });
                format!("{saved}\n  alkort play --resume {}{bots}{}", quoted(file.name()), help.concat())
            }
            (None, true) => return Ok(()),
            (None, false) => language.word("terminal-farewell"),
        })
    }
}

/// Who sits where.
fn seating(people: People) -> String {
    let language = people.language;
    let order = language.list(people.clockwise().map(|seat| people.label(seat)));
    let Some(you) = people.you else {
        let names = language.list(people.seats().map(|seat| people.name(seat)));
        return language.text("terminal-welcome.several", json!({ "names": names, "order": order }));
    };
    let seat = language.seat(you);
    match people.game.partner_of(you).map(|partner| people.name(partner)) {
        Some(partner) => language
            .text("terminal-welcome.partner", json!({ "seat": seat, "partner": partner, "order": order })),
        None => language.text("terminal-welcome", json!({ "seat": seat, "order": order })),
    }
}

fn quoted(name: String) -> String {
    if name.contains(' ') { format!("\"{}\"", name.replace('"', "\\\"")) } else { name }
}
