//! Which five deals make a set.

use alkort_bots::{Bot, Level};
use alkort_rules::{Card, Game};

use super::fault::Fault;
use super::letters::{NUMBER_WIDTH, Reader, Writer, checksum};
use super::played_hand::PlayedHand;

/// A date, as the days since 1 January 1970.
pub type Day = u32;

/// Links hold a game as its place here, so add only at the end.
pub const GAMES: [Game; 2] = [Game::Alkort, Game::Treikort];
pub const HANDS: usize = 5;

/// Each day looks through seeds of its own. It needs a few dozen.
const SEEDS_A_DAY: u32 = 1 << 10;
/// No day reaches the seeds with this bit, so fresh deals give no day's cards away.
const FRESH_SEEDS: u32 = 1 << 31;
const TRIALS: u64 = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deals {
    pub game: Game,
    /// `None` for fresh deals.
    pub day: Option<Day>,
    pub seeds: [u32; HANDS],
}

impl Deals {
    pub fn of_day(game: Game, day: Day) -> Result<Deals, Fault> {
        Deals::chosen(game, Some(day), day.wrapping_mul(SEEDS_A_DAY))
    }

    pub fn fresh(game: Game, entropy: u32) -> Result<Deals, Fault> {
        Deals::chosen(game, None, entropy | FRESH_SEEDS)
    }

    /// The first deals from seed `next` on where play matters.
    fn chosen(game: Game, day: Option<Day>, mut next: u32) -> Result<Deals, Fault> {
        if !GAMES.contains(&game) {
            return Err(Fault::DealsUnknown);
        }
        let mut seeds = [0; HANDS];
        for seed in &mut seeds {
            while !play_matters(game, next)? {
                next = next.wrapping_add(1);
            }
            *seed = next;
            next = next.wrapping_add(1);
        }
        Ok(Deals { game, day, seeds })
    }

    /// The same on every device, however the deals got there.
    pub fn id(&self) -> String {
        let mut written = Writer::default();
        self.write(&mut written);
        format!("{}-{:08x}", self.game, checksum(&written.0))
    }

    /// The hands that `cards` make, if all five are legal and finished.
    pub(super) fn finished_hands(&self, cards: &[Vec<Card>]) -> Option<Vec<PlayedHand>> {
        let line = |hand: usize| PlayedHand::replayed(self.game, self.seeds[hand], cards.get(hand)?).ok();
        (0..HANDS).map(|hand| line(hand).filter(PlayedHand::is_over)).collect()
    }

    pub(super) fn write(&self, to: &mut Writer) {
        to.small(GAMES.iter().position(|&game| game == self.game).unwrap_or(GAMES.len()));
        to.number(self.day.unwrap_or(Day::MAX), NUMBER_WIDTH);
        self.seeds.iter().for_each(|&seed| to.number(seed, NUMBER_WIDTH));
    }

    pub(super) fn read(from: &mut Reader<'_>) -> Option<Deals> {
        let game = *GAMES.get(from.small()?)?;
        let day = Some(from.number(NUMBER_WIDTH)?).filter(|&day| day != Day::MAX);
        let mut seeds = [0; HANDS];
        for seed in &mut seeds {
            *seed = from.number(NUMBER_WIDTH)?;
        }
        Some(Deals { game, day, seeds })
    }
}

/// `beginner` plays the seat several times, with different lapses each time. Play matters if he sometimes
/// wins but at least as often loses or, where only tricks count, if his results are two tricks apart.
/// The stronger levels are not asked, since that would pick the deals on which they are lucky.
fn play_matters(game: Game, seed: u32) -> Result<bool, Fault> {
    let (mut wins, mut fewest, mut most) = (0, u32::MAX, 0);
    for trial in 0..TRIALS {
        let line = PlayedHand::of_bot(game, seed, Bot::new(Level::Beginner, trial))?;
        wins += u64::from(line.is_won() == Some(true));
        (fewest, most) = (fewest.min(line.tricks()), most.max(line.tricks()));
    }
    Ok(if game.tricks_score() { most - fewest >= 2 } else { (1..=TRIALS / 2).contains(&wins) })
}
