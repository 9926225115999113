//! What people are shown of an arena.

use dicerace_shared::protocol::{self, Code, Glimpse, Place, Standing, Status};

use super::{Arena, PlayerId, World};
use crate::clock::{Millis, SECOND};

const GLIMPSES: usize = 6;

impl Arena {
    /// Each player's own part, by number.
    pub(crate) fn places(&self, world: World<'_>) -> Vec<Place> {
        let (players, pairings) = (&self.saved.players, self.pairing_by_player());
        let ranking = self.ranking();
        let place = |id: PlayerId| {
            let (player, mut place) = (&players[id], Place::default());
            let better = ranking.partition_point(|&it| players[it].demerit() < player.demerit());
            let Standing { rank, name, points, races, status, loss, .. } = &mut place.standing;
            (*rank, *name) = (better as u32 + 1, player.name.clone());
            (*points, *races) = (player.points, player.races);
            let mean = |choices| (player.skill.lost / f64::from(choices) * 1e6).round() / 1e6;
            *loss = Some(player.skill.choices).filter(|&choices| choices > 0).map(mean);
            *status = match () {
                () if player.removed => Status::Removed,
                () if pairings[id].is_some() => Status::Racing,
                () if !(world.is_connected)(id) => Status::Offline,
                () if player.paused => Status::Paused,
                () => Status::Free,
            };
            place.standing.player = id as u32;
            place.room = pairings[id].filter(|_| !player.removed).map(|it| it.code().to_string());
            place
        };
        (0..players.len()).map(place).collect()
    }

    /// All that a projector shows. `percent_done` says how far the racers in a room have come.
    pub(crate) fn view(
        &self,
        places: &[Place],
        percent_done: impl Fn(Code) -> [u32; 2],
        now: Millis,
    ) -> protocol::Arena {
        let (saved, ranking, mut view) = (&self.saved, self.ranking(), protocol::Arena::default());
        view.watch = self.setup.watch.to_string();
        view.code = (!saved.locked && !saved.has_rung).then(|| self.setup.code.to_string());
        view.phase = self.phase();
        view.ms_left = match saved.bell {
            _ if saved.has_rung => 0,
            Some(bell) => bell.saturating_sub(now),
            None => Millis::from(saved.seconds) * SECOND,
        };
        view.made_up_names = saved.made_up_names;
        view.players = ranking.len() as u32;
        view.standings = ranking.iter().map(|&player| places[player].standing.clone()).collect();
        view.tally = Some(saved.tally.clone());

        let pairings = self.pairing_by_player();
        let mut shown = Vec::new();
        for pairing in ranking.iter().filter_map(|&player| pairings[player]) {
            if shown.len() < GLIMPSES && !shown.contains(&pairing) {
                shown.push(pairing);
            }
        }
        // In a steady order, so that they do not jump about as ranks change.
        shown.sort_by_key(|pairing| (pairing.made_at, pairing.codes));
        view.races.extend(shown.into_iter().map(|pairing| {
            let mut glimpse = Glimpse::default();
            glimpse.watch = pairing.watch().to_string();
            glimpse.names = pairing.players.map(|player| saved.name_of(player).to_owned());
            glimpse.progress = percent_done(pairing.code());
            glimpse
        }));
        view
    }
}
