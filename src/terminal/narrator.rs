//! Tells one reader what happens. It reads only his view, so it cannot give a card away.

use std::io;

use alkort_rules::{Card, Event, Seat, Trick, View};
use alkort_table::Scene;
use serde_json::json;

use super::people::People;
use super::score;
use super::screen::{GOOD, Screen, styled};
use crate::words::joined;

/// Room for "Trick 11" in any language, so that the cards of all tricks line up.
const TRICK_LABEL_WIDTH: usize = 9;

pub struct Narrator<'a> {
    people: People<'a>,
    /// The hand being told, and how many of its events have been.
    told: Option<(usize, usize)>,
    /// The same, when the reader last had to move.
    told_at_turn: Option<(usize, usize)>,
    /// The last finished trick with its number, even from the hand before.
    last_trick: Option<(usize, Trick)>,
}

impl<'a> Narrator<'a> {
    pub fn new(people: People<'a>) -> Narrator<'a> {
        Narrator { people, told: None, told_at_turn: None, last_trick: None }
    }

    /// Tells whatever is new in `view`.
    pub fn catch_up(&mut self, view: &View, screen: &mut Screen) -> io::Result<()> {
        let told = match self.told {
            Some((hand, events)) if hand == view.hand_index() => events,
            _ => {
                screen.say(&score::hand_heading(view, self.people))?;
                0
            }
        };
        for index in told..view.events.len() {
            self.tell(view, index, screen)?;
        }
        self.jump_to(view);
        Ok(())
    }

    /// Goes on from `view` without telling how it came about, after a take-back or a skip.
    pub fn jump_to(&mut self, view: &View) {
        self.told = Some((view.hand_index(), view.events.len()));
        self.last_trick = last_finished_trick(view).or_else(|| {
            let mut hand_before = view.clone();
            hand_before.events = view.previous.clone()?;
            last_finished_trick(&hand_before)
        });
    }

    /// Whether it has told moves that have since been taken back.
    pub fn is_ahead_of(&self, view: &View) -> bool {
        self.told > Some((view.hand_index(), view.events.len()))
    }

    pub fn note_turn(&mut self) {
        self.told_at_turn = self.told;
    }

    /// Will tell all since the reader's last turn again. The screen may have been cleared before he read it.
    pub fn recall_last_turn(&mut self) {
        self.told = self.told.min(self.told_at_turn);
    }

    /// Will tell the last finished trick again, and all since, for a screen that has been cleared.
    pub fn recall_last_trick(&mut self, view: &View) {
        let end = view.events.iter().rposition(|event| matches!(event, Event::Trick { .. }));
        // Telling a trick's last card shows its whole row.
        self.told = self.told.min(Some((view.hand_index(), end.map_or(0, |end| end.saturating_sub(1)))));
    }

    pub fn last_trick(&self) -> String {
        match &self.last_trick {
            Some((number, trick)) => {
                format!("{}\n  {}", trick_row(*number, trick, self.people), self.who_took(trick))
            }
            None => self.people.language.word("terminal-trick.none"),
        }
    }

    fn tell(&self, view: &View, index: usize, screen: &mut Screen) -> io::Result<()> {
        let people = self.people;
        let mut so_far = view.clone();
        so_far.events.truncate(index + 1);
        let tricks = so_far.tricks();
        match (view.events[index], tricks.last()) {
            (Event::Play { seat, card }, _) if screen.is_mid_line() => {
                screen.add(&played(seat, card, people))
            }
            (Event::Play { .. }, Some(trick)) => {
                screen.add(&format!("\n{}", trick_row(tricks.len(), trick, people)))
            }
            (Event::Trick { seat }, Some(trick)) => {
                let mark = if people.is_ours(seat) { styled(GOOD, "+") } else { "-".to_owned() };
                screen.say(&format!("  {mark} {}", self.who_took(trick)))?;
                // Before this event, the trick is not yet counted.
                let decided = Scene::of(&so_far).decided;
                so_far.events.pop();
                match decided.filter(|_| Scene::of(&so_far).decided.is_none()) {
                    Some(winners) => screen.say(&score::early_result(&winners, people)),
                    None => Ok(()),
                }
            }
            (event, _) => self.sentence(event, view).map_or(Ok(()), |sentence| screen.say(&sentence)),
        }
    }

    /// Who took a finished trick, and why.
    fn who_took(&self, trick: &Trick) -> String {
        let who = trick.winning().map(|(seat, _)| self.people.about("takes-trick", seat, json!({})));
        let why = trick.reason().map(|reason| self.people.explain("reason", reason));
        joined(who.into_iter().chain(why), " ")
    }

    fn sentence(&self, event: Event, view: &View) -> Option<String> {
        let (people, language) = (self.people, self.people.language);
        Some(match event {
            // The dealer shows last, and all the cards are told at once.
            Event::Show { seat, .. } if seat == view.dealer => self.showing(view),
            Event::Draw { card: Some(card), .. } => {
                format!("  {}", language.text("draws.you", json!({ "card": card })))
            }
            Event::Draw { seat, .. } if people.you.is_none() && seat == view.dealer => {
                format!("  {}", language.word("draws"))
            }
            Event::Weak { seat } => people.about("weak", seat, json!({})),
            Event::Exchange { seat, cards } => format!(
                "{}\n  {}",
                people.about("exchange", seat, json!({})),
                language.cards(view.rules.ranking().sorted(cards))
            ),
            Event::Pass { seat } if people.game.has_pope() => people.about("pass-tribute", seat, json!({})),
            Event::Pass { seat } => people.about("pass-stock", seat, json!({})),
            Event::GiveHighest { seat, to, card } => people.handing_over("give-highest", seat, to, card),
            Event::GiveSeven { seat, to, card } => people.handing_over("give-seven", seat, to, card),
            Event::GiveBack { seat, to, card } => people.handing_over("give-back", seat, to, card),
            Event::NoSeven { seat } => people.about("no-seven", seat, json!({})),
            Event::Show { .. } | Event::Draw { .. } | Event::Play { .. } | Event::Trick { .. } => {
                return None;
            }
        })
    }

    fn showing(&self, view: &View) -> String {
        let people = self.people;
        let mut shown = Vec::new();
        let mut first_to_play = None;
        for &event in &view.events {
            match event {
                Event::Show { seat, card: Some(card) } => shown.push(played(seat, card, people)),
                Event::Play { seat, .. } => first_to_play = first_to_play.or(Some(seat)),
                _ => {}
            }
        }
        let caption = match first_to_play.or(view.turn) {
            Some(leader) if people.game.shows_to_all() => people.about("shown-leads", leader, json!({})),
            _ => people.language.word("shown-to-partner"),
        };
        format!("{caption}\n{:TRICK_LABEL_WIDTH$}{}", "", shown.concat()).trim_end().to_owned()
    }
}

/// The row of the trick being played; `None` between tricks.
pub fn trick_so_far(view: &View, people: People) -> Option<String> {
    view.trick().map(|trick| trick_row(view.tricks().len(), &trick, people))
}

/// The cards of a trick in a row; `number` counts from 1.
fn trick_row(number: usize, trick: &Trick, people: People) -> String {
    let label = people.language.text("terminal-trick", json!({ "trick": number }));
    let cards: String = trick.plays().map(|(seat, card)| played(seat, card, people)).collect();
    format!("{label:TRICK_LABEL_WIDTH$}{cards}")
}

/// One card with its player.
fn played(seat: Seat, card: Card, people: People) -> String {
    format!("  {:>7} {}", people.label(seat), people.language.card(card))
}

fn last_finished_trick(view: &View) -> Option<(usize, Trick)> {
    (1..).zip(view.tricks()).filter(|(_, trick)| trick.is_complete()).last()
}
