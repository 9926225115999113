//! Money: tiles, green houses and the investors who buy them.

use serde::{Deserialize, Serialize};

use crate::dice::{Dice, within};
use crate::track::Referee;
use crate::{Effect, EstateRules, Racer, RuleFields};

/// A square that can be owned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Tile {
    /// What a visitor pays while there are no houses.
    pub admission: u32,
    /// What the tile costs.
    pub price: u32,
    /// Who bought it.
    pub owner: Option<Racer>,
    /// How many green houses stand on it.
    pub houses: u32,
}

impl Tile {
    /// What a visitor owes, with the houses that stand on it.
    pub fn rent(&self, rules: &EstateRules) -> u64 {
        let admissions = 1 + u64::from(self.houses) * u64::from(rules.house_rent);
        admissions.saturating_mul(self.admission.into())
    }

    /// What its owner pays for another house.
    pub fn house_cost(&self, rules: &EstateRules) -> u64 {
        u64::from(rules.house_cost) * u64::from(self.price)
    }

    /// Places the investor `racer` on this tile, where they buy, build or pay.
    fn place_investor(
        &mut self,
        square: u32,
        racer: Racer,
        investors: &mut [Investor; 2],
        rules: &EstateRules,
        referee: &mut impl Referee,
    ) {
        match self.owner {
            None => {
                if let Some(cost) = investors[racer].invest(self.price.into()) {
                    self.owner = Some(racer);
                    referee.note(Effect::Buy { square, cost });
                }
            }
            Some(owner) if owner == racer => {
                if let Some(cost) = investors[racer].invest(self.house_cost(rules)) {
                    self.houses += 1;
                    referee.note(Effect::Build { square, cost, houses: self.houses });
                }
            }
            Some(owner) if investors[owner].bankrupt => {}
            Some(owner) => {
                let due = self.rent(rules);
                let amount = investors[racer].withdraw(due);
                investors[owner].deposit_savings(amount);
                referee.note(Effect::Pay { racer: owner, square, amount });
                if u64::from(amount) < due {
                    investors[racer].bankrupt = true;
                    referee.note(Effect::Bankrupt);
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Investor {
    pub(crate) cash: u32,
    pub(crate) assets: u32,
    pub(crate) bankrupt: bool,
}

impl Investor {
    fn deposit_savings(&mut self, amount: u32) {
        self.cash += amount;
    }

    fn deposit_asset(&mut self, amount: u32) {
        self.assets += amount;
    }

    /// Takes out `amount`, or all the cash if that is less, and returns what was taken.
    fn withdraw(&mut self, amount: u64) -> u32 {
        let taken = amount.min(self.cash.into()) as u32;
        self.cash -= taken;
        taken
    }

    /// Turns cash into an asset, if there is enough, and returns the cost.
    fn invest(&mut self, cost: u64) -> Option<u32> {
        (cost <= self.cash.into()).then(|| {
            let cost = self.withdraw(cost);
            self.deposit_asset(cost);
            cost
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Estate {
    rules: EstateRules,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) investors: [Investor; 2],
}

impl Estate {
    /// Draws the tiles, if the game has an estate.
    pub(crate) fn set_up(track: &RuleFields, dice: &mut Dice) -> Option<Self> {
        let rules = track.estate?;
        let tiles = (track.start..=track.finish).map(|_| Tile {
            admission: within(rules.admission, |sides| dice.draw(sides)),
            price: within(rules.price, |sides| dice.draw(sides)),
            ..Tile::default()
        });
        let investor = Investor { cash: rules.cash, assets: 0, bankrupt: false };
        Some(Self { rules, tiles: tiles.collect(), investors: [investor; 2] })
    }

    /// Lets the tile on which `racer` has landed act. Past the finish, that is the finish tile.
    pub(crate) fn land(
        &mut self,
        track: &RuleFields,
        racer: Racer,
        square: u32,
        referee: &mut impl Referee,
    ) {
        let square = square.min(track.finish);
        let tile = &mut self.tiles[(square - track.start) as usize];
        tile.place_investor(square, racer, &mut self.investors, &self.rules, referee);
    }
}
