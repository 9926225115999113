//! Secrets, codes and tokens come straight from the operating system's generator.

use dicerace_shared::protocol::Code;
use rand::Rng;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;

pub(crate) fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    UnwrapErr(SysRng).fill_bytes(&mut bytes);
    bytes
}

pub(crate) fn random_code() -> Code {
    Code::from_bits(u64::from_le_bytes(random_bytes()))
}
