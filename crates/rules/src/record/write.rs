use std::fmt::{self, Display, Formatter};

use toml::Value;

use super::{FORMAT, Record};
use crate::{Hand, Move, Rules};

/// Writes the TOML by hand to keep a trick to a line; `toml` quotes whatever a person typed.
impl Display for Record {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let rules = self.played.rules();
        writeln!(f, "format = {FORMAT}\ngame = \"{}\"\n\n[rules]", rules.game())?;
        for (key, value) in rules.house_rules() {
            writeln!(
                f,
                "{key} = {}",
                value.parse().map_or_else(|_| Value::from(value.as_str()), Value::Integer)
            )?;
        }

        let seats = rules.game().seats().iter();
        for (index, (seat, name)) in
            seats.filter_map(|&seat| Some((seat, self.players[seat].as_deref()?))).enumerate()
        {
            if index == 0 {
                writeln!(f, "\n[players]")?;
            }
            writeln!(f, "{seat} = {}", Value::from(name))?;
        }

        if let Some(sitting) = &self.sitting {
            writeln!(
                f,
                "\n[play]\nseat = \"{}\"\nbots = {}",
                spaced(&sitting.seats()),
                Value::from(sitting.bots.as_str())
            )?;
            if let Some(partner) = &sitting.partner {
                writeln!(f, "partner = {}", Value::from(partner.as_str()))?;
            }
            if let Some(seed) = sitting.seed {
                // In quotes, because TOML's integers stop at 2^63.
                writeln!(f, "seed = \"{seed}\"")?;
            }
        }
        self.played.hands().try_for_each(|hand| write_hand(f, rules, hand))
    }
}

fn write_hand(f: &mut Formatter<'_>, rules: Rules, hand: &Hand) -> fmt::Result {
    let (deal, seats) = (hand.deal(), rules.game().seats());
    writeln!(f, "\n[[hand]]\ndealer = \"{}\"", deal.dealer())?;
    for &seat in seats {
        writeln!(f, "{seat} = \"{}\"", spaced(&rules.ranking().sorted(deal.hands()[seat])))?;
    }
    if let Some(stock) = deal.stock() {
        writeln!(f, "stock = \"{}\"", spaced(stock))?;
    }
    if hand.moves().is_empty() {
        return Ok(());
    }
    let (opening, cards) =
        hand.moves().split_at(hand.moves().partition_point(|choice| !matches!(choice, Move::Play(_))));
    writeln!(f, "moves = \"\"\"")?;
    for line in std::iter::once(opening).chain(cards.chunks(seats.len())).filter(|line| !line.is_empty()) {
        writeln!(f, "{}", spaced(line))?;
    }
    writeln!(f, "\"\"\"")
}

fn spaced(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
