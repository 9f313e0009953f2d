//! One person's match against bots, from the first deal to the last trick or `quit`.

use std::io::{self, IsTerminal};

use alkort_bots::Bot;
use alkort_rules::{Move, Record, Seat, Shuffler, View};
use anyhow::ensure;

use super::menu::Menu;
use super::narrator::Narrator;
use super::reply::{self, Reply};
use super::save_file::SaveFile;
use super::screen::{NOTICE, STRONG, Screen, styled};
use super::voice::Voice;
use super::{hint, lesson, score};
use crate::words::{joined, printable};

pub struct Session {
    pub record: Record,
    pub seat: Seat,
    pub shuffler: Shuffler,
    pub bot: Bot,
    pub save_file: Option<SaveFile>,
    pub screen: Screen,
}

impl Session {
    pub fn run(mut self) -> anyhow::Result<()> {
        let mut narrator = Narrator::new(self.voice());
        let mut saving_failed = false;
        self.welcome()?;
        loop {
            let view = self.record.played.view(Some(self.seat));
            if let Some(view) = &view {
                narrator.catch_up(view, &mut self.screen)?;
            }
            match view {
                Some(view) if view.winners.is_some() => break,
                Some(view) if view.turn == Some(self.seat) => match self.ask(&view, &narrator)? {
                    Some(choice) => self.record.played.play(choice)?,
                    None => break,
                },
                _ => self.move_on()?,
            }
            // A failed save does not end the match, which can still be saved elsewhere.
            if let Some(Err(error)) = self.save_file.as_mut().map(|file| file.write(&self.record)) {
                (self.save_file, saving_failed) = (None, true);
                let notice =
                    format!("Saving has stopped: {error:#}. Type save FILE to keep the match elsewhere.");
                self.screen.say(&styled(NOTICE, notice))?;
            }
        }
        self.screen.end_line()?;
        ensure!(!saving_failed || self.save_file.is_some(), "the last moves were not saved");
        Ok(self.take_leave()?)
    }

    fn voice(&self) -> Voice {
        Voice { game: self.record.played.rules().game(), me: self.seat }
    }

    fn welcome(&mut self) -> io::Result<()> {
        let (rules, voice) = (self.record.played.rules(), self.voice());
        let level = self.record.sitting.as_ref().map_or("", |sitting| &sitting.bots);
        let partner =
            voice.game.partner_of(self.seat).map(|partner| format!(", and {partner:#} is your partner"));
        let order = joined(voice.game.clockwise_from(self.seat).map(|seat| voice.name(seat)), ", ");
        self.screen.say(&format!(
            "{}\n{}\n\nYou sit {:#}{}. Turns go: {order}.\nThe others are {level} bots. Type help at any turn.",
            styled(STRONG, lesson::title(voice.game)),
            lesson::primer(rules),
            self.seat,
            partner.unwrap_or_default(),
        ))?;
        match self.record.played.view(Some(self.seat)) {
            Some(view) => self.screen.say(&format!("\nResumed. {}", score::standing(&view, voice))),
            None => Ok(()),
        }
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

    /// Asks until it has a legal move; `None` if the player stops.
    fn ask(&mut self, view: &View, narrator: &Narrator) -> anyhow::Result<Option<Move>> {
        let voice = self.voice();
        let menu = Menu::new(view, voice);
        self.screen.say(&menu.text)?;
        loop {
            self.screen.add(&menu.prompt)?;
            let Some(line) = reply::read_line()? else { return Ok(None) };
            if io::stdin().is_terminal() && io::stdout().is_terminal() {
                self.screen.line_was_ended();
            } else {
                self.screen.add(&printable(line.trim()))?;
                self.screen.end_line()?;
            }
            let answer = match Reply::parse(&line, &menu.moves, view.phase()) {
                Ok(Reply::Move(choice)) => match self.record.played.clone().play(choice) {
                    Ok(()) => return Ok(Some(choice)),
                    Err(illegal) => styled(NOTICE, voice.refusal(illegal)),
                },
                Ok(Reply::Quit) => return Ok(None),
                Ok(Reply::Again) => {
                    let trick = view.trick().map(|trick| voice.trick(view.tricks().len(), &trick) + "\n");
                    trick.unwrap_or_default() + &menu.text
                }
                Ok(Reply::Help) => reply::HELP.to_owned(),
                Ok(Reply::Hint) => hint::hint(view)?,
                Ok(Reply::Ranking) => lesson::ranking(view.rules),
                Ok(Reply::Last) => narrator.last_trick(),
                Ok(Reply::Score) => {
                    format!("{}\n{}", score::tricks(view, voice), score::standing(view, voice))
                }
                Ok(Reply::Rules) => lesson::lesson(view.rules),
                Ok(Reply::Save(path)) => match SaveFile::create(&path, &self.record) {
                    Ok(file) => format!("Saving to {} after every move.", self.save_file.insert(file).name()),
                    Err(error) => styled(NOTICE, format!("{error:#}")),
                },
                Err(complaint) => styled(NOTICE, complaint),
            };
            self.screen.say(&answer)?;
        }
    }

    fn take_leave(&mut self) -> io::Result<()> {
        let over = self.record.played.winners().is_some();
        self.screen.say(&match (&self.save_file, over) {
            (Some(file), true) => format!("The record is in {}.", file.name()),
            (Some(file), false) => {
                format!("Saved. To go on:\n  alkort play --resume {}", quoted(file.name()))
            }
            (None, true) => return Ok(()),
            (None, false) => "Stopped without saving. Next time, --save FILE keeps the match.".to_owned(),
        })
    }
}

fn quoted(name: String) -> String {
    if name.contains(' ') { format!("\"{name}\"") } else { name }
}
