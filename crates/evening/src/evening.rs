//! An evening is what its log of [`Change`]s adds up to.

use std::sync::{Arc, OnceLock};

use alkort_rules::Seat;
use alkort_table::{Key, Refusal, RefusalCode};

use crate::change::{Change, GuestId, RoundPhase};
use crate::guest::{Claim, Guest};
use crate::plan::Plan;
use crate::result::TableResult;
use crate::round::{Round, RoundTable};
use crate::standings::{Standing, standings};

#[derive(Clone)]
pub struct Evening {
    pub id: String,
    /// How many changes have been applied.
    pub seq: u64,
    pub(crate) plan: Plan,
    pub(crate) organiser: Key,
    pub(crate) guests: Vec<Guest>,
    pub(crate) is_door_open: bool,
    /// Of the guests who were removed.
    kept_out: Vec<Key>,
    /// Shared, because every request works on a copy of the evening.
    pub(crate) rounds: Vec<Arc<Round>>,
    /// Worked out once after each change, however many phones ask.
    standings: OnceLock<Arc<[Standing]>>,
}

fn misfit() -> Refusal {
    RefusalCode::Internal.because("a change does not fit the evening")
}

impl Evening {
    pub(crate) fn opened(id: &str, first: Change) -> Result<Evening, Refusal> {
        let Change::Opened { plan, organiser } = first else { return Err(misfit()) };
        plan.check()?;
        Ok(Evening {
            id: id.to_owned(),
            seq: 1,
            plan,
            organiser,
            guests: Vec::new(),
            is_door_open: true,
            kept_out: Vec::new(),
            rounds: Vec::new(),
            standings: OnceLock::new(),
        })
    }

    pub(crate) fn apply(&mut self, change: Change) -> Result<(), Refusal> {
        self.standings.take();
        match change {
            Change::Opened { .. } => return Err(misfit()),
            Change::Replanned { rounds, real_tables } => {
                let plan = Plan { rounds, real_tables, ..self.plan.clone() };
                plan.check()?;
                self.plan = plan;
            }
            Change::Arrived { name, key } => {
                self.withdraw_claim_of(key.as_ref());
                self.guests.push(Guest { name, key, is_present: true, ..Guest::default() });
            }
            Change::Attends { guest, present } => self.guest_mut(guest)?.is_present = present,
            Change::Renamed { guest, name } => self.guest_mut(guest)?.name = name,
            Change::Removed { guest } => {
                let removed = Guest { is_removed: true, ..Guest::default() };
                let key = std::mem::replace(self.guest_mut(guest)?, removed).key;
                self.withdraw_claim_of(key.as_ref());
                self.kept_out.extend(key);
                self.part_from(guest);
            }
            Change::RestsNext { guest, rests } => self.guest_mut(guest)?.rests_next = rests,
            Change::Door { open } => self.is_door_open = open,
            Change::Claimed { guest, key } => {
                // One device asks for one place.
                self.withdraw_claim_of(Some(&key));
                self.guest_mut(guest)?.claim = Some(Claim { number: self.seq, key });
            }
            Change::ClaimAnswered { guest, granted } => {
                // In the logs of 0.2 a claim outlives its device's joining, and is then declined.
                let claim = self.guest_mut(guest)?.claim.take();
                if granted {
                    self.give_place(guest, claim.ok_or_else(misfit)?.key);
                }
            }
            Change::Paired { guest, partner } => {
                self.part_from(guest);
                self.part_from(partner);
                self.guest_mut(partner)?.partner = Some(guest);
                self.guest_mut(guest)?.partner = Some(partner);
            }
            Change::RoundSeated { tables, resting, shared_deals } => {
                let seated = tables.iter().flat_map(|lineup| lineup.seats.iter().flatten());
                let seats = self.plan.game().seats().len();
                if seated.chain(&resting).any(|&guest| guest >= self.guests.len())
                    || tables.iter().any(|lineup| lineup.seats.len() != seats)
                {
                    return Err(misfit());
                }
                self.guests.iter_mut().for_each(|guest| guest.rests_next = false);
                self.rounds.push(Arc::new(Round {
                    tables: tables.into_iter().map(|lineup| RoundTable { lineup, result: None }).collect(),
                    resting,
                    shared_deals,
                    phase: RoundPhase::Seating,
                    scores: OnceLock::new(),
                }));
            }
            Change::PhaseReached { phase } => self.round_mut(self.rounds.len())?.phase = phase,
            Change::Scored { round, table, written, settled } => {
                let revision = self.table(round, table)?.result.as_ref().map_or(0, |result| result.revision);
                let result = TableResult::new(written, revision + 1, settled, &self.plan)?;
                self.round_mut(round)?.tables[table - 1].result = Some(result);
            }
        }
        self.seq += 1;
        Ok(())
    }

    fn withdraw_claim_of(&mut self, key: Option<&Key>) {
        for guest in &mut self.guests {
            guest.claim.take_if(|claim| Some(&claim.key) == key);
        }
    }

    /// A device has one place, so it leaves any other.
    fn give_place(&mut self, guest: GuestId, key: Key) {
        if let Some(former) = self.guest_with(&key) {
            (self.guests[former].key, self.guests[former].is_present) = (None, false);
        }
        (self.guests[guest].key, self.guests[guest].is_present) = (Some(key), true);
    }

    fn part_from(&mut self, partner: GuestId) {
        for guest in &mut self.guests {
            guest.partner.take_if(|&mut his| his == partner);
        }
    }

    /// `number` counts from 1.
    fn round_mut(&mut self, number: usize) -> Result<&mut Round, Refusal> {
        let shared = number.checked_sub(1).and_then(|index| self.rounds.get_mut(index));
        let round = Arc::make_mut(shared.ok_or_else(misfit)?);
        round.scores.take();
        Ok(round)
    }

    /// Best first.
    pub(crate) fn standings(&self) -> &[Standing] {
        let rounds = self.rounds.iter().map(Arc::as_ref);
        self.standings.get_or_init(|| standings(&self.plan, &self.guests, rounds).into())
    }

    /// One who has not been removed.
    pub(crate) fn guest(&self, guest: GuestId) -> Result<&Guest, Refusal> {
        let found = self.guests.get(guest).filter(|guest| !guest.is_removed);
        found.ok_or_else(|| RefusalCode::NotFound.because(format!("there is no guest {guest}")))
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

    pub(crate) fn has_next_round(&self) -> bool {
        self.rounds.len() < self.plan.rounds
    }

    pub fn is_over(&self) -> bool {
        !self.has_next_round() && self.round_in_play().is_none()
    }

    /// Then it makes no table, and its own log is all that a host must keep.
    pub fn has_only_real_cards(&self) -> bool {
        self.plan.has_only_real_cards()
    }

    pub fn is_organiser(&self, key: &Key) -> bool {
        self.organiser == *key
    }

    /// An organiser who takes herself off the list can join again.
    pub(crate) fn keeps_out(&self, key: &Key) -> bool {
        self.kept_out.contains(key) && !self.is_organiser(key)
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

    /// Whether the table with this id should be playing.
    pub fn lets_play(&self, id: &str) -> bool {
        let round = self.round_in_play().filter(|round| round.phase < RoundPhase::Ending);
        round.is_some_and(|round| round.tables.iter().any(|table| table.lineup.id.as_deref() == Some(id)))
    }

    /// Of every round.
    pub fn table_ids(&self) -> impl Iterator<Item = &str> {
        self.rounds.iter().flat_map(|round| &round.tables).filter_map(|table| table.lineup.id.as_deref())
    }
}
