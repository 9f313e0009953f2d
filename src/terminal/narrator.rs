//! Tells the player what happens. It reads only his view, so it cannot give a card away.

use std::io;

use alkort_rules::{Card, Event, Game, Phase, Seat, Trick, View};

use super::score;
use super::screen::{GOOD, STRONG, Screen, styled};
use super::voice::{Voice, cards};
use crate::words::joined;

pub struct Narrator {
    voice: Voice,
    /// The hand being told, and how many of its events have been.
    told: Option<(usize, usize)>,
    /// The last finished trick with its number, even from the hand before.
    last_trick: Option<(usize, Trick)>,
}

impl Narrator {
    pub fn new(voice: Voice) -> Narrator {
        Narrator { voice, told: None, last_trick: None }
    }

    /// Tells whatever is new in `view`.
    pub fn catch_up(&mut self, view: &View, screen: &mut Screen) -> io::Result<()> {
        let told = match self.told {
            Some((hand, events)) if hand == view.hand_index() => events,
            _ => {
                screen.say(&score::hand_heading(view, self.voice))?;
                0
            }
        };
        self.told = Some((view.hand_index(), view.events.len()));
        for index in told..view.events.len() {
            let mut then = view.clone();
            then.events.truncate(index + 1);
            self.tell(view.events[index], &then, screen)?;
        }
        if view.phase() == Phase::Over {
            screen.say(&score::hand_result(view, self.voice))?;
        }
        Ok(())
    }

    pub fn last_trick(&self) -> String {
        let Some((number, trick)) = &self.last_trick else { return "No trick is finished yet.".to_owned() };
        format!("{}\n  {}", self.voice.trick(*number, trick), self.voice.verdict(trick).unwrap_or_default())
    }

    /// `view` ends with `event`.
    fn tell(&mut self, event: Event, view: &View, screen: &mut Screen) -> io::Result<()> {
        let (voice, tricks) = (self.voice, view.tricks());
        match (event, tricks.last()) {
            (Event::Play { seat, card }, _) if screen.is_mid_line() => screen.add(&voice.play(seat, card)),
            (Event::Play { .. }, Some(trick)) => {
                screen.add(&format!("\n{}", voice.trick(tricks.len(), trick)))
            }
            (Event::Trick { seat }, Some(trick)) => {
                self.last_trick = Some((tricks.len(), *trick));
                let ours = voice.game.same_side(seat, voice.me);
                let mark = if ours { styled(GOOD, "+") } else { "-".to_owned() };
                screen.say(&format!("  {mark} {}", voice.verdict(trick).unwrap_or_default()))
            }
            _ => self.sentence(event, view).map_or(Ok(()), |sentence| screen.say(&sentence)),
        }
    }

    fn sentence(&self, event: Event, view: &View) -> Option<String> {
        let voice = self.voice;
        let give = |seat, to, card: Option<Card>, unseen: &str| {
            let what = card.map_or(unseen.to_owned(), |card| format!("{card:#}"));
            format!("{} {} {what}", voice.does(seat, "give"), voice.name(to))
        };
        Some(match event {
            // The dealer shows last, and all four are told at once.
            Event::Show { seat, .. } if seat == view.dealer => self.showing(view)?,
            Event::Draw { seat, card: Some(card) } => format!("  {} {card:#}.", voice.does(seat, "draw")),
            Event::Weak { seat } => {
                format!("{} a weak hand, with nothing as high as a six.", voice.does(seat, "have"))
            }
            Event::Exchange { seat, cards: shown } => format!(
                "{} the stock, keeping one of {}.",
                voice.does(seat, "take"),
                cards(view.rules.ranking().sorted(shown))
            ),
            Event::Pass { seat } => {
                let declined = if voice.game.is_treikort() { "tribute" } else { "stock" };
                format!("{} the {declined}.", voice.does(seat, "decline"))
            }
            Event::GiveHighest { seat, to, card } => {
                format!("{} as tribute.", give(seat, to, card, "his highest card"))
            }
            Event::GiveSeven { seat, to, card } => format!("{} as tribute.", give(seat, to, card, "a seven")),
            Event::GiveBack { seat, to, card } => format!("{} in return.", give(seat, to, card, "a card")),
            Event::NoSeven { seat } => format!("{} no seven for the Pope.", voice.does(seat, "have")),
            Event::Show { .. } | Event::Draw { .. } | Event::Play { .. } | Event::Trick { .. } => {
                return None;
            }
        })
    }

    fn showing(&self, view: &View) -> Option<String> {
        let voice = self.voice;
        let shown = view.events.iter().filter_map(|event| match *event {
            Event::Show { seat, card } => Some((seat, card?)),
            _ => None,
        });
        let shown: Vec<(Seat, Card)> = shown.collect();
        let list = joined(shown.iter().map(|&(seat, card)| format!("{} {card:#}", voice.name(seat))), ", ");
        if voice.game != Game::Alkort {
            return Some(format!("Partners show each other their highest cards: {list}."));
        }
        let strength = |card| view.rules.ranking().strength(card);
        let &(leader, _) = shown.iter().rev().max_by_key(|&&(_, card)| strength(card))?;
        let leads = styled(STRONG, voice.does(leader, "lead"));
        Some(format!("Highest cards are shown: {list}. {leads}."))
    }
}
