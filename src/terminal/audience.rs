//! Whom the screen is for. Where several people share it, it shows either one person's cards or nobody's.

use std::collections::HashMap;
use std::io;

use alkort_rules::{Match, Seat, View};

use super::narrator::Narrator;
use super::people::People;
use super::screen::Screen;

pub struct Audience<'a> {
    /// Its `you` is the person who has the keyboard; `None` while everyone may look.
    people: People<'a>,
    /// One for each person and one for everyone, so that each goes on from what its reader last saw.
    narrators: HashMap<Option<Seat>, Narrator<'a>>,
}

impl<'a> Audience<'a> {
    pub fn new(people: People<'a>) -> Audience<'a> {
        let you = people.seats().next().filter(|_| !people.are_several());
        Audience { people: People { you, ..people }, narrators: HashMap::new() }
    }

    pub fn people(&self) -> People<'a> {
        self.people
    }

    /// All that may be on the screen.
    pub fn view(&self, played: &Match) -> Option<View> {
        played.view(self.people.you)
    }

    pub fn narrator(&mut self) -> &mut Narrator<'a> {
        self.narrators.entry(self.people.you).or_insert_with(|| Narrator::new(self.people))
    }

    /// Takes the last person's cards off the screen, and tells everyone what is public.
    pub fn cover(&mut self, played: &Match, screen: &mut Screen) -> io::Result<()> {
        if !self.people.are_several() || self.people.you.take().is_none() {
            return Ok(());
        }
        screen.clear()?;
        let Some(view) = self.view(played) else { return Ok(()) };
        self.narrator().recall_last_trick(&view);
        self.narrator().catch_up(&view, screen)
    }

    /// Gives the screen to one person.
    pub fn uncover(&mut self, seat: Seat, screen: &mut Screen) -> io::Result<()> {
        self.people.you = Some(seat);
        self.narrator().recall_last_turn();
        screen.clear()
    }

    /// Nobody is told the moves that have just been taken back or skipped.
    pub fn jump(&mut self, played: &Match) {
        for (&reader, narrator) in &mut self.narrators {
            let Some(view) = played.view(reader) else { continue };
            if reader == self.people.you || narrator.is_ahead_of(&view) {
                narrator.jump_to(&view);
            }
        }
    }
}
