use std::fmt;
use std::str::FromStr;

use crate::text::{ParseError, excerpt, read_as_text};

/// A suit. Suits never decide a trick; this order only picks among equal cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// ♣ ♦ ♥ ♠.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// `C`, `D`, `H` or `S`.
    pub const fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    /// `♣`, `♦`, `♥` or `♠`.
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    fn from_symbol(symbol: char) -> Option<Suit> {
        match symbol {
            '♣' | '♧' => Some(Suit::Clubs),
            '♦' | '♢' => Some(Suit::Diamonds),
            '♥' | '♡' | '❤' => Some(Suit::Hearts),
            '♠' | '♤' => Some(Suit::Spades),
            _ => None,
        }
    }

    fn from_letter(written: char) -> Option<Suit> {
        let letter = written.to_ascii_uppercase();
        Suit::ALL.into_iter().find(|suit| suit.letter() == letter)
    }
}

/// What is printed on a card. It says little about strength: see [`Ranking`](crate::Ranking).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    /// From two to ace.
    pub const ALL: [Rank; 13] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };

    /// `2` to `9`, `T`, `J`, `Q`, `K` or `A`.
    pub const fn letter(self) -> char {
        b"23456789TJQKA"[self as usize] as char
    }

    fn from_chars(written: &[char]) -> Option<Rank> {
        match written {
            ['1', '0'] => Some(Rank::Ten),
            [letter] => Rank::ALL.into_iter().find(|rank| rank.letter() == letter.to_ascii_uppercase()),
            _ => None,
        }
    }

    /// Ás, drottning and gosi. The accent may come as a character of its own, as macOS writes it.
    fn from_icelandic(written: &[char]) -> Option<Rank> {
        match written {
            ['Á' | 'á'] | ['A' | 'a', '\u{301}'] => Some(Rank::Ace),
            ['D' | 'd'] => Some(Rank::Queen),
            ['G' | 'g'] => Some(Rank::Jack),
            _ => None,
        }
    }
}

/// One of the 52 cards. Fives and tens exist so that an error can say they are not in the pack.
///
/// There is no `Ord`, because strength depends on the rule set and on whether the card was led.
///
/// ```
/// use alkort_rules::Card;
///
/// let card: Card = "♦k".parse()?;
/// assert_eq!(format!("{card} {card:#}"), "KD K♦");
/// # Ok::<(), alkort_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card(u8);

impl Card {
    /// How many cards there are; every [`index`](Card::index) is below this.
    pub const COUNT: usize = 52;

    /// The card of that rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(rank as u8 * 4 + suit as u8)
    }

    /// Four times the rank's place in [`Rank::ALL`] plus the suit's in [`Suit::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The inverse of [`index`](Card::index).
    #[inline]
    pub const fn from_index(index: usize) -> Option<Card> {
        if index < Card::COUNT { Some(Card(index as u8)) } else { None }
    }

    /// The card's rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::ALL[self.index() / 4]
    }

    /// The card's suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() % 4]
    }

    /// Whether this is a seven, which nothing beats when it is led.
    #[inline]
    pub const fn is_seven(self) -> bool {
        self.0 / 4 == Rank::Seven as u8
    }
}

/// `KD`, or `K♦` with `{:#}`.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (f.alternate(), self.rank()) {
            (true, Rank::Ten) => write!(f, "10{}", self.suit().symbol()),
            (true, rank) => write!(f, "{}{}", rank.letter(), self.suit().symbol()),
            (false, rank) => write!(f, "{}{}", rank.letter(), self.suit().letter()),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// Accepts either letter case, and a suit symbol on either side of the rank. Beside a symbol, the rank
/// may be the Icelandic `Á`, `D` or `G`.
impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Card, ParseError> {
        // Phones put a variation selector after a suit symbol.
        let is_selector = |letter: &char| matches!(letter, '\u{FE0E}' | '\u{FE0F}');
        let letters: Vec<char> = text.trim().chars().filter(|letter| !is_selector(letter)).take(4).collect();
        let with_letter = |(&suit, rank)| Some(Card::new(Rank::from_chars(rank)?, Suit::from_letter(suit)?));
        let with_symbol = |(&suit, rank)| {
            let rank = Rank::from_chars(rank).or_else(|| Rank::from_icelandic(rank))?;
            Some(Card::new(rank, Suit::from_symbol(suit)?))
        };
        (letters.split_last().and_then(with_letter))
            .or_else(|| letters.split_last().and_then(with_symbol))
            .or_else(|| letters.split_first().and_then(with_symbol))
            .ok_or_else(|| ParseError::NotACard { text: excerpt(text) })
    }
}

/// Most of what a server sends is cards and seats, and `Display` is slower.
impl serde::Serialize for Card {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let letters = [self.rank().letter() as u8, self.suit().letter() as u8];
        serializer.serialize_str(str::from_utf8(&letters).expect("both are ASCII"))
    }
}

read_as_text!(Card, "A rank and a suit, such as `KD`.", []);
