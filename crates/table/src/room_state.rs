//! What a table remembers of its people, besides who sits where now.

use std::collections::{BTreeSet, VecDeque};

use alkort_rules::{BySeat, Rules, Seat};
use serde::Serialize;

use crate::change::{Player, Switch};
use crate::credit::FormerOccupant;
use crate::evening_place::EveningPlace;
use crate::key::Key;

const NEWS_KEPT: usize = 6;

#[derive(Clone, Default)]
pub struct RoomState {
    /// Those that are on.
    pub switches: BTreeSet<Switch>,
    pub kept_out: Vec<Key>,
    /// The tables that this one is a rematch of, newest first.
    pub follows: Vec<String>,
    /// The same, even once the table has been listed. Only a host sees these.
    pub earlier_tables: Vec<String>,
    /// Those of the players who left a later match, which was then deleted.
    pub gone_since: Vec<Key>,
    pub applications: BySeat<Option<Application>>,
    /// Oldest first.
    pub former: Vec<FormerOccupant>,
    /// Oldest first.
    pub news: VecDeque<News>,
    /// Newcomers are not given the earlier chat once the table has been listed, or someone has lost a
    /// seat: one of them may be he.
    pub withholds_earlier_chat: bool,
    /// How many lines of chat are withheld from each seat's player.
    pub lines_withheld: BySeat<usize>,
    /// The first hand that each seat's player has had, counted from 0.
    pub first_hand: BySeat<usize>,
    /// The hands, counted from 1, in which a stand-in moved for each seat.
    pub stood_in: BySeat<Vec<usize>>,
    /// Each hand and trick in which the seat's player had help, or took a move back.
    pub helped: BySeat<BTreeSet<(usize, usize)>>,
    /// The rules that the match began with, once it has been played on.
    pub announced_rules: Option<Rules>,
    pub evening_place: Option<Box<EveningPlace>>,
    pub is_single_hand: bool,
    pub is_closed: bool,
    pub is_revealed: bool,
}

/// Someone's request for a seat that he cannot just take.
#[derive(Clone)]
pub struct Application {
    /// Tells it from a later one for the same seat.
    pub number: u64,
    pub player: Player,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum NewsKind {
    Joined,
    Left,
    Removed,
    /// Has been given his seat back.
    Returned,
    /// Is now the host.
    Host,
}

/// Something that happened to a person.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct News {
    /// Counts the table's news from 1.
    pub number: u64,
    #[cfg_attr(feature = "internal-openapi", schema(inline))]
    pub kind: NewsKind,
    pub seat: Seat,
    pub name: String,
}

impl RoomState {
    pub fn report(&mut self, kind: NewsKind, seat: Seat, player: &Player) {
        let number = self.news.back().map_or(1, |latest| latest.number + 1);
        if self.news.len() == NEWS_KEPT {
            self.news.pop_front();
        }
        self.news.push_back(News { number, kind, seat, name: player.name.clone() });
    }

    pub fn switch_on(&mut self, switch: Switch) {
        self.switches.insert(switch);
        if switch == Switch::Listed {
            self.withholds_earlier_chat = true;
            // Strangers are not led to the matches that were played among friends.
            self.follows.clear();
        }
    }

    pub fn withdraw_applications_of(&mut self, key: &Key) {
        for application in &mut self.applications.0 {
            application.take_if(|application| application.player.key == *key);
        }
    }
}
