//! A race's stream of random numbers.

use std::fmt;

use sha2::block_api::compress256;

use crate::Proof;

/// How many draws are hashed at a time. A processor overlaps hashes that stand side by side,
/// which it cannot do while each waits for the turn before it.
const BATCH: usize = 8;

/// SHA-256's initial state (FIPS 180-4, section 5.3.3).
const INITIAL_STATE: [u32; 8] = [
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19,
];

#[derive(Clone)]
pub(crate) struct Dice {
    key: [u8; 32],
    script: Vec<u32>,
    drawn: usize,
    /// The first half of each hash in the batch to which the last draw belongs.
    batch: [[u32; 4]; BATCH],
}

impl Dice {
    pub(crate) fn new(proof: &Proof) -> Self {
        Self { key: proof.key(), script: proof.script.clone(), drawn: 0, batch: [[0; 4]; BATCH] }
    }

    /// The next number from 1 to `sides`, which is at least 1.
    #[inline]
    pub(crate) fn draw(&mut self, sides: u32) -> u32 {
        let index = self.drawn;
        self.drawn += 1;
        if index.is_multiple_of(BATCH) {
            self.hash_batch(index as u64);
        }
        match self.script.get(index) {
            Some(&listed) => 1 + (i64::from(listed) - 1).rem_euclid(sides.into()) as u32,
            None => {
                let words = &self.batch[index % BATCH];
                let head = words.iter().fold(0, |head, &word| head << 32 | u128::from(word));
                1 + (head % u128::from(sides)) as u32
            }
        }
    }

    /// Works out `SHA-256(key ‖ index)` for each index from `first` on.
    #[inline(never)]
    fn hash_batch(&mut self, first: u64) {
        // The 40 bytes fit one block, with SHA-256's padding: a 1 bit, zeros, and the bit count.
        let mut block = [0; 64];
        block[..32].copy_from_slice(&self.key);
        block[40] = 0x80;
        block[56..].copy_from_slice(&(40 * 8_u64).to_be_bytes());
        let mut blocks = [block; BATCH];
        for (block, index) in blocks.iter_mut().zip(first..) {
            block[32..40].copy_from_slice(&index.to_be_bytes());
        }
        let mut hashes = [INITIAL_STATE; BATCH];
        for (hash, block) in hashes.iter_mut().zip(&blocks) {
            compress256(hash, std::slice::from_ref(block));
        }
        self.batch = hashes.map(|[a, b, c, d, ..]| [a, b, c, d]);
    }
}

/// A number from `least` to `most`, made from one draw even if they are equal.
pub(crate) fn within([least, most]: [u32; 2], draw: impl FnOnce(u32) -> u32) -> u32 {
    least + draw(most - least + 1) - 1
}

impl fmt::Debug for Dice {
    /// Leaves out the key, which would foretell the race.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dice").field("drawn", &self.drawn).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value};
    use sha2::{Digest, Sha256};

    use super::*;
    use crate::TestDice;

    #[test]
    fn key_and_draws_match_the_vectors() {
        let vectors: Value =
            serde_json::from_str(include_str!("../tests/fixtures/vectors.json")).unwrap();
        let case = &vectors["dice"];
        let proof: Proof = from_value(case["proof"].clone()).unwrap();
        assert_eq!(proof.secret.commit().to_string(), case["server_commit"]);
        assert_eq!(const_hex::encode(proof.key()), case["key"]);

        let mut dice = Dice::new(&proof);
        for [sides, expected] in from_value::<Vec<[u32; 2]>>(case["draws"].clone()).unwrap() {
            assert_eq!(dice.draw(sides), expected);
        }
    }

    #[test]
    fn batches_give_the_same_draws_as_plain_hashing() {
        let proof = TestDice::new(3, vec![]).proof(1);
        let mut dice = Dice::new(&proof);
        for (index, sides) in (0..100_u64).zip([6, 100, 999_983, u32::MAX].into_iter().cycle()) {
            let hash = Sha256::digest([&proof.key()[..], &index.to_be_bytes()].concat());
            let head = u128::from_be_bytes(hash[..16].try_into().unwrap());
            assert_eq!(u128::from(dice.draw(sides)), 1 + head % u128::from(sides));
        }
    }

    #[test]
    fn a_script_wraps_around_the_die_then_gives_way_to_the_seed() {
        let mut scripted = Dice::new(&TestDice::new(7, vec![6, 7, 0]).proof(1));
        let mut seeded = Dice::new(&TestDice::new(7, vec![]).proof(1));
        assert_eq!([(); 3].map(|()| scripted.draw(6)), [6, 1, 6]);
        let later = [(); 4].map(|()| seeded.draw(1000));
        assert_eq!(scripted.draw(1000), later[3]);
    }
}
