//! The request for a new table.

use std::collections::BTreeMap;

use alkort_rules::{Game, Match, Record, Rules, Seat, Shuffler};
use serde::Deserialize;
use serde_json::Value;

use crate::change::{Occupant, Player, TableStart};
use crate::key::Key;
use crate::refusal::{Refusal, RefusalCode};
use crate::text::{parse, parse_level};

/// A rule set and house rules, as a client names them.
#[derive(Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct RulesChoice {
    #[cfg_attr(feature = "internal-openapi", schema(value_type = Game))]
    game: String,
    /// House rules; the rest keep their defaults.
    rules: Option<BTreeMap<String, Value>>,
}

impl RulesChoice {
    pub fn rules(&self) -> Result<Rules, Refusal> {
        with_house_rules(Rules::new(parse(&self.game)?), self.rules.as_ref())
    }

    /// The rules of something that was stored with this choice, and so keeps the result that it had.
    pub fn as_stored(&self) -> Result<Rules, Refusal> {
        with_house_rules(Rules::as_stored(parse(&self.game)?), self.rules.as_ref())
    }
}

fn with_house_rules(mut rules: Rules, chosen: Option<&BTreeMap<String, Value>>) -> Result<Rules, Refusal> {
    for (key, value) in chosen.into_iter().flatten() {
        let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        rules = rules.with(key, &written).map_err(Refusal::of_rules)?;
    }
    Ok(rules)
}

pub(crate) fn wrong_seats(game: Game) -> Refusal {
    let letters: Vec<String> = game.seats().iter().map(Seat::to_string).collect();
    RefusalCode::BadSeats.because(format!("the seats of {game} are {}: name each once", letters.join(", ")))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct NewTable {
    /// May be left out when there is a `record`.
    #[cfg_attr(feature = "internal-openapi", schema(value_type = Option<Game>))]
    game: Option<String>,
    /// House rules; the rest keep their defaults.
    rules: Option<BTreeMap<String, Value>>,
    /// The host's name, which may be empty.
    name: String,
    /// For every seat, `human` or a bot's level. The host takes the first human seat.
    seats: BTreeMap<String, String>,
    /// Whether players may ask for hints. By default they may when there is one human.
    hints: Option<bool>,
    /// A record, as TOML, to go on from. The table is then for practice, and has one human.
    record: Option<String>,
    from: Option<PlaceInRecord>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
struct PlaceInRecord {
    /// From 1.
    hand: usize,
    /// How many of that hand's moves have been made.
    moves: usize,
}

impl NewTable {
    /// The host's seat, and how the table begins. `deals` fills a stock that the record leaves out.
    pub fn start(&self, host: Key, deals: &dyn Fn() -> Shuffler) -> Result<(Seat, TableStart), Refusal> {
        let player = Player::new(&self.name, host.clone())?;
        let mut practice = self.practice()?;
        let rules = self.rules(practice.as_ref().map(Match::rules))?;
        let mut seats = self.seats(rules.game())?;
        let is_human = |seat: &Seat| matches!(seats[seat], Occupant::Open);
        let humans: Vec<Seat> = seats.keys().copied().filter(is_human).collect();
        let Some(&seat) = humans.first() else {
            return Err(RefusalCode::BadSeats.because("at least one seat must be human"));
        };
        if let Some(played) = &mut practice {
            if humans.len() > 1 {
                return Err(
                    RefusalCode::BadSeats.because("a table that starts from a record has one human seat")
                );
            }
            deals().complete_stock(played);
        }
        seats.insert(seat, Occupant::human(player));
        let hints = self.hints.unwrap_or(humans.len() == 1);
        let record = practice.map(|played| Record::new(played).to_string());
        Ok((seat, TableStart { host: Some(host), hints, record, ..TableStart::new(rules, seats) }))
    }

    fn rules(&self, of_record: Option<Rules>) -> Result<Rules, Refusal> {
        let game: Option<Game> = self.game.as_deref().map(parse).transpose()?;
        let Some(base) = of_record.or(game.map(Rules::new)) else {
            return Err(RefusalCode::Malformed.because("the table needs a game or a record"));
        };
        let differs = || RefusalCode::Malformed.because("the game or the rules differ from the record's");
        if game.is_some_and(|game| game != base.game()) {
            return Err(differs());
        }
        let rules = with_house_rules(base, self.rules.as_ref())?;
        if of_record.is_some_and(|of_record| of_record != rules) { Err(differs()) } else { Ok(rules) }
    }

    /// The seats for people are left open.
    fn seats(&self, game: Game) -> Result<BTreeMap<Seat, Occupant>, Refusal> {
        let mut seats = BTreeMap::new();
        for (seat, occupant) in &self.seats {
            let is_human = occupant.eq_ignore_ascii_case("human");
            seats.insert(
                parse(seat)?,
                if is_human { Occupant::Open } else { Occupant::Bot { level: parse_level(occupant)? } },
            );
        }
        if seats.len() == self.seats.len() && seats.keys().eq(game.seats()) {
            return Ok(seats);
        }
        Err(wrong_seats(game))
    }

    /// The match that a practice table goes on from.
    fn practice(&self) -> Result<Option<Match>, Refusal> {
        let played =
            self.record.as_deref().map(str::parse::<Record>).transpose()?.map(|record| record.played);
        let Some(PlaceInRecord { hand, moves }) = self.from else { return Ok(played) };
        match played.and_then(|played| played.rewound(hand.checked_sub(1)?, moves)) {
            Some(rewound) => Ok(Some(rewound)),
            None => {
                let message = format!("the record has no hand {hand} with {moves} moves");
                Err(RefusalCode::UnknownPosition.because(message))
            }
        }
    }
}
