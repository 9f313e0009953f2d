//! A search asks whether one side, the *attackers*, can force a number of tricks from the *defenders*.
//! Players are numbered clockwise from 0, who is an attacker.

pub type Player = usize;

/// Where four play, partners attack together. Otherwise one attacks and all the rest defend.
#[inline]
pub fn attacks<const PLAYERS: usize>(player: Player) -> bool {
    if PLAYERS == 4 { player.is_multiple_of(2) } else { player == 0 }
}

/// A small count for each player, a byte each in one word so that it stays in a register.
#[derive(Debug, Clone, Copy, Default)]
pub struct PlayerCounts(u32);

impl PlayerCounts {
    pub fn new(counts: [u8; 4]) -> PlayerCounts {
        PlayerCounts(u32::from_le_bytes(counts))
    }

    #[inline]
    pub fn of(self, player: Player) -> i32 {
        (self.0 >> (8 * player) & 0xFF) as i32
    }

    #[inline]
    pub fn add_one(&mut self, player: Player) {
        self.0 += 1 << (8 * player);
    }

    #[inline]
    pub fn remove_one(&mut self, player: Player) {
        self.0 -= 1 << (8 * player);
    }
}
