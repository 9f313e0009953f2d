//! What a link to a friend holds: the deals, and every card of the sender's five hands.

use alkort_rules::{Card, Game};
use serde::Serialize;

use super::deals::{Day, Deals, HANDS};
use super::fault::Fault;
use super::letters::{Reader, Writer};
use super::play::{Play, SavedPlay};
use super::played_hand::PlayedHand;

/// With two such names, the link's text has 819 letters.
const MOST_NAME_CHARS: usize = 40;
/// Some messengers end a link after about 300 characters without a hyphen, the site's address included.
const LETTERS_BETWEEN_HYPHENS: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contestant {
    /// May be empty.
    pub name: String,
    /// Every seat's cards in each hand.
    pub cards: Vec<Vec<Card>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    pub deals: Deals,
    pub sender: Contestant,
    /// In a result that is sent back, who made the challenge. He may open it on another device.
    pub challenger: Option<Contestant>,
}

/// All that may be shown of a link before its deals have been played.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "internal-openapi", derive(utoipa::ToSchema))]
pub struct ChallengeOffer {
    /// With nothing played.
    pub saved: SavedPlay,
    game: Game,
    #[cfg_attr(feature = "internal-openapi", schema(required, value_type = Option<u32>))]
    day: Option<Day>,
    sender: String,
    #[cfg_attr(feature = "internal-openapi", schema(required))]
    challenger: Option<String>,
    pub bots_changed: bool,
}

impl Contestant {
    pub(super) fn of(play: &Play, name: &str) -> Contestant {
        Contestant { name: tidied(name), cards: play.own.to_vec() }
    }

    fn read(from: &mut Reader<'_>) -> Option<Contestant> {
        let name = tidied(&from.name()?);
        Some(Contestant { name, cards: (0..HANDS).map(|_| from.cards()).collect::<Option<_>>()? })
    }
}

fn tidied(name: &str) -> String {
    name.trim().chars().filter(|character| !character.is_control()).take(MOST_NAME_CHARS).collect()
}

impl Challenge {
    /// A new challenge, or the result of the one that he is `answering`.
    pub fn of(play: &Play, name: &str, answering: Option<&str>) -> Result<Challenge, Fault> {
        if !play.is_finished() {
            return Err(Fault::DealsUnfinished);
        }
        let answered = answering.map(Challenge::read).transpose()?;
        if answered.as_ref().is_some_and(|answered| answered.deals != play.deals) {
            return Err(Fault::DealsUnknown);
        }
        let challenger = answered.map(|answered| answered.sender);
        Ok(Challenge { deals: play.deals.clone(), sender: Contestant::of(play, name), challenger })
    }

    pub fn read(text: &str) -> Result<Challenge, Fault> {
        Reader::read_whole(&text.replace('-', ""), |from| {
            let (deals, has_challenger) = (Deals::read(from)?, from.small()? > 1);
            let sender = Contestant::read(from)?;
            let challenger = if has_challenger { Some(Contestant::read(from)?) } else { None };
            Some(Challenge { deals, sender, challenger })
        })
    }

    pub fn text(&self) -> String {
        let mut text = Writer::default();
        self.deals.write(&mut text);
        text.small(self.players().count());
        for player in self.players() {
            text.name(&player.name);
            player.cards.iter().for_each(|cards| text.cards(cards));
        }
        let letters: Vec<char> = text.wrapped().chars().collect();
        letters.chunks(LETTERS_BETWEEN_HYPHENS).map(String::from_iter).collect::<Vec<_>>().join("-")
    }

    pub fn offer(&self, today: Day) -> Result<ChallengeOffer, Fault> {
        let mut bots_changed = false;
        for player in self.players() {
            bots_changed |= !self.hands_of(player)?.iter().all(PlayedHand::has_todays_bots);
        }
        Ok(ChallengeOffer {
            saved: Play::new(self.deals.clone(), today).saved(),
            game: self.deals.game,
            day: self.deals.day,
            sender: self.sender.name.clone(),
            challenger: self.challenger.as_ref().map(|player| player.name.clone()),
            bots_changed,
        })
    }

    pub(super) fn players(&self) -> impl Iterator<Item = &Contestant> {
        std::iter::once(&self.sender).chain(&self.challenger)
    }

    pub(super) fn hands_of(&self, player: &Contestant) -> Result<Vec<PlayedHand>, Fault> {
        self.deals.finished_hands(&player.cards).ok_or(Fault::ChallengeAltered)
    }
}
