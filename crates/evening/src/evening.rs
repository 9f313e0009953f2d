//! An evening is what its log of [`Change`]s adds up to.

use std::sync::Arc;

use alkort_rules::Seat;
use alkort_table::{DealKey, Key, Refusal, RefusalCode};

use crate::change::{Change, GuestId, Lineup, RoundPhase};
use crate::plan::Plan;
use crate::result::TableResult;

#[derive(Clone)]
pub struct Guest {
    pub name: String,
    /// `None` if he has no phone.
    pub key: Option<Key>,
    pub is_present: bool,
    /// Where partners stay together.
    pub partner: Option<GuestId>,
    pub claim: Option<Claim>,
}

/// A new device's request for a guest's place.
#[derive(Clone)]
pub struct Claim {
    /// Tells it from a later one, and is shown on both devices.
    pub number: u64,
    pub key: Key,
}

#[derive(Clone)]
pub struct RoundTable {
    pub lineup: Lineup,
    pub result: Option<TableResult>,
}

impl RoundTable {
    pub fn has_real_cards(&self) -> bool {
        self.lineup.id.is_none()
    }

    /// A table on phones reports once, at its end. One with real cards is written down hand by hand.
    pub fn is_finished(&self, hands: usize) -> bool {
        self.result.as_ref().is_some_and(|result| !self.has_real_cards() || result.points.len() == hands)
    }
}

#[derive(Clone)]
pub struct Round {
    pub tables: Vec<RoundTable>,
    /// Guests without phones for whom no table with real cards could be filled.
    pub resting: Vec<GuestId>,
    pub shared_deals: Option<DealKey>,
    pub phase: RoundPhase,
}

#[derive(Clone)]
pub struct Evening {
    pub id: String,
    /// How many changes have been applied.
    pub seq: u64,
    pub(crate) plan: Plan,
    pub(crate) organiser: Key,
    pub(crate) guests: Vec<Guest>,
    /// Shared, because every request works on a copy of the evening.
    pub(crate) rounds: Vec<Arc<Round>>,
}

fn misfit() -> Refusal {
    RefusalCode::Internal.because("a change does not fit the evening")
}

impl Evening {
    pub(crate) fn opened(id: &str, first: Change) -> Result<Evening, Refusal> {
        let Change::Opened { plan, organiser } = first else { return Err(misfit()) };
        plan.check()?;
        Ok(Evening { id: id.to_owned(), seq: 1, plan, organiser, guests: Vec::new(), rounds: Vec::new() })
    }

    pub(crate) fn apply(&mut self, change: Change) -> Result<(), Refusal> {
        match change {
            Change::Opened { .. } => return Err(misfit()),
            Change::Replanned { rounds, real_tables } => {
                (self.plan.rounds, self.plan.real_tables) = (rounds, real_tables);
                self.plan.check()?;
            }
            Change::Arrived { name, key } => {
                self.guests.push(Guest { name, key, is_present: true, partner: None, claim: None });
            }
            Change::Attends { guest, present } => self.guest_mut(guest)?.is_present = present,
            Change::Claimed { guest, key } => {
                // One device asks for one place.
                for other in &mut self.guests {
                    other.claim.take_if(|claim| claim.key == key);
                }
                self.guest_mut(guest)?.claim = Some(Claim { number: self.seq, key });
            }
            Change::ClaimAnswered { guest, granted } => {
                let guest = self.guest_mut(guest)?;
                let claim = guest.claim.take().ok_or_else(misfit)?;
                if granted {
                    (guest.key, guest.is_present) = (Some(claim.key), true);
                }
            }
            Change::Paired { guest, partner } => {
                for other in &mut self.guests {
                    other.partner.take_if(|&mut his| his == guest || his == partner);
                }
                self.guest_mut(guest)?.partner = Some(partner);
                self.guest_mut(partner)?.partner = Some(guest);
            }
            Change::RoundSeated { tables, resting, shared_deals } => {
                let seated = tables.iter().flat_map(|lineup| lineup.seats.iter().flatten());
                if seated.chain(&resting).any(|&guest| guest >= self.guests.len()) {
                    return Err(misfit());
                }
                let tables = tables.into_iter().map(|lineup| RoundTable { lineup, result: None }).collect();
                self.rounds.push(Arc::new(Round {
                    tables,
                    resting,
                    shared_deals,
                    phase: RoundPhase::Seating,
                }));
            }
            Change::PhaseReached { phase } => {
                Arc::make_mut(self.rounds.last_mut().ok_or_else(misfit)?).phase = phase;
            }
            Change::Scored { round, table, written } => {
                let revision = self.table(round, table)?.result.as_ref().map_or(0, |result| result.revision);
                let result = TableResult::new(written, revision + 1, self.plan.rules, self.plan.hands)?;
                Arc::make_mut(&mut self.rounds[round - 1]).tables[table - 1].result = Some(result);
            }
        }
        self.seq += 1;
        Ok(())
    }

    pub(crate) fn guest(&self, guest: GuestId) -> Result<&Guest, Refusal> {
        self.guests
            .get(guest)
            .ok_or_else(|| RefusalCode::NotFound.because(format!("there is no guest {guest}")))
    }

    fn guest_mut(&mut self, guest: GuestId) -> Result<&mut Guest, Refusal> {
        self.guests.get_mut(guest).ok_or_else(misfit)
    }

    pub(crate) fn guest_with(&self, key: &Key) -> Option<GuestId> {
        self.guests.iter().position(|guest| guest.key.as_ref() == Some(key))
    }

    pub(crate) fn present_guests(&self) -> impl Iterator<Item = (GuestId, &Guest)> {
        self.guests.iter().enumerate().filter(|(_, guest)| guest.is_present)
    }

    /// Both count from 1.
    pub(crate) fn table(&self, round: usize, table: usize) -> Result<&RoundTable, Refusal> {
        let found = || self.rounds.get(round.checked_sub(1)?)?.tables.get(table.checked_sub(1)?);
        found().ok_or_else(|| RefusalCode::NotFound.because(format!("round {round} has no table {table}")))
    }

    /// The seats of a table, each with its guest or else a bot.
    pub(crate) fn seats<'a>(
        &self,
        table: &'a RoundTable,
    ) -> impl Iterator<Item = (Seat, Option<GuestId>)> + use<'a> {
        self.plan.game().seats().iter().copied().zip(table.lineup.seats.iter().copied())
    }

    pub(crate) fn round_in_play(&self) -> Option<&Round> {
        self.rounds.last().map(Arc::as_ref).filter(|round| round.phase != RoundPhase::Over)
    }

    pub fn is_over(&self) -> bool {
        self.rounds.len() >= self.plan.rounds && self.round_in_play().is_none()
    }

    pub fn is_organiser(&self, key: &Key) -> bool {
        self.organiser == *key
    }

    pub fn require_organiser(&self, key: &Key) -> Result<(), Refusal> {
        if self.is_organiser(key) {
            return Ok(());
        }
        Err(RefusalCode::NotOrganiser.because("only the evening's organiser may do this"))
    }

    /// The number and id of each table on phones in the round in play.
    pub fn tables_in_play(&self) -> Vec<(usize, &str)> {
        let tables = self.round_in_play().into_iter().flat_map(|round| (1..).zip(&round.tables));
        tables.filter_map(|(number, table)| Some((number, table.lineup.id.as_deref()?))).collect()
    }

    /// Of every round.
    pub fn table_ids(&self) -> impl Iterator<Item = &str> {
        self.rounds.iter().flat_map(|round| &round.tables).filter_map(|table| table.lineup.id.as_deref())
    }
}
