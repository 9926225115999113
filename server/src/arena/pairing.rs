//! Who races whom.

use dicerace_shared::protocol::Code;

use super::{Arena, Pairing, PlayerId, World};
use crate::clock::{Millis, SECOND};
use crate::room::{self, Guest};

/// How long somebody waits for a new rival, before they get their last one again or the computer.
pub(super) const PATIENCE: Millis = 6 * SECOND;

impl Arena {
    /// Pairs whoever is free, and returns the rooms that this takes.
    pub(super) fn pair(&mut self, world: World<'_>) -> Vec<([Code; 2], room::Saved)> {
        let pairs = self.choose_pairs(world);
        pairs.into_iter().map(|(player, rival)| self.open_pairing(player, rival, world)).collect()
    }

    fn choose_pairs(&self, world: World<'_>) -> Vec<(PlayerId, Option<PlayerId>)> {
        let (players, now) = (&self.saved.players, world.now);
        let mut present = self.ranking();
        present.retain(|&player| (world.is_connected)(player) && !players[player].paused);
        let rooms = self.pairing_by_player();
        let is_free = |player: PlayerId| rooms[player].is_none() && players[player].free_at <= now;
        let mut free =
            Vec::from_iter(present.iter().copied().enumerate().filter(|it| is_free(it.1)));
        // Whoever has waited longest chooses first.
        free.sort_by_key(|&(_, player)| players[player].free_at);

        let (mut pairs, mut left) = (Vec::new(), Vec::new());
        while !free.is_empty() {
            let (rank, player) = free.remove(0);
            let is_new = |rival: PlayerId| {
                players[player].last_rival != Some(rival)
                    && players[rival].last_rival != Some(player)
            };
            let rivals = (0..free.len()).filter(|&index| is_new(free[index].1));
            match rivals.min_by_key(|&index| free[index].0.abs_diff(rank)) {
                Some(index) => pairs.push((player, Some(free.remove(index).1))),
                None => left.push(player),
            }
        }
        let is_hopeless = left.len() == present.len();
        left.retain(|&player| is_hopeless || now >= players[player].free_at + PATIENCE);
        pairs.extend(left.chunks(2).map(|pair| (pair[0], pair.get(1).copied())));
        pairs
    }

    fn open_pairing(
        &mut self,
        player: PlayerId,
        rival: Option<PlayerId>,
        World { now, new_code, .. }: World<'_>,
    ) -> ([Code; 2], room::Saved) {
        let (arena, codes) = (self.setup.watch, [new_code(), new_code()]);
        let saved = self.saved_mut();
        let firsts = |player: Option<PlayerId>| player.map_or(0, |it| saved.players[it].firsts);
        let mut players = [Some(player), rival];
        // Between equals, a code is as good as a coin.
        let is_heads = codes[1].bits() % 2 == 0;
        players.sort_by_key(|&it| (firsts(it), (it == rival) == is_heads));
        saved.pairings.push(Pairing { codes: codes.map(Code::bits), players, made_at: now });
        let guests = players.map(|player| {
            let player = &saved.players[player?];
            Some(Guest { name: &player.name, token_hash: &player.token_hash })
        });
        (codes, room::Saved::paired(arena, guests, saved.turn_seconds))
    }

    pub(super) fn pairing_by_player(&self) -> Vec<Option<&Pairing>> {
        let mut by_player = vec![None; self.saved.players.len()];
        for pairing in &self.saved.pairings {
            pairing.players.into_iter().flatten().for_each(|it| by_player[it] = Some(pairing));
        }
        by_player
    }
}
