//! The two things that come in pairs. Each is 0 or 1 on the wire, and indexes a two-element array.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

macro_rules! pair {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(into = "u8", try_from = "u8")]
        pub enum $name {
            /// Number 0.
            #[default]
            First,
            /// Number 1.
            Second,
        }

        impl $name {
            /// Both, in order.
            pub const BOTH: [Self; 2] = [Self::First, Self::Second];

            /// The one that this is not.
            #[must_use]
            pub const fn other(self) -> Self {
                match self {
                    Self::First => Self::Second,
                    Self::Second => Self::First,
                }
            }
        }

        impl From<$name> for u8 {
            fn from(one: $name) -> u8 {
                one as u8
            }
        }

        impl TryFrom<u8> for $name {
            type Error = String;

            fn try_from(number: u8) -> Result<Self, String> {
                let one = Self::BOTH.get(usize::from(number));
                one.copied().ok_or_else(|| format!("expected 0 or 1, not {number}"))
            }
        }

        impl<T> Index<$name> for [T; 2] {
            type Output = T;

            fn index(&self, one: $name) -> &T {
                &self[one as usize]
            }
        }

        impl<T> IndexMut<$name> for [T; 2] {
            fn index_mut(&mut self, one: $name) -> &mut T {
                &mut self[one as usize]
            }
        }
    };
}

pair! {
    /// A side in a race, such as Jack or Jill. The players swap sides with each new race.
    Racer
}

pair! {
    /// A player's place in a room, which stays the same from race to race.
    Seat
}
