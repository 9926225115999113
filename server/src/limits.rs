//! How much one connection or one address may ask for.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use dicerace_shared::protocol::{ErrorCode, Refusal};
use parking_lot::Mutex;

use crate::clock::{Millis, SECOND};

pub(crate) const MESSAGES: Rate = Rate { burst: 2000, interval: SECOND / 200 };
pub(crate) const TALK: Rate = Rate { burst: 5, interval: 2 * SECOND };
const NEW_ROOMS: Rate = Rate { burst: 250, interval: 10 * SECOND };
const WRONG_CODES: Rate = Rate { burst: 40, interval: 5 * SECOND };

/// A burst, and then one for each interval.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    burst: u64,
    interval: Millis,
}

/// A token bucket, kept as the time at which it will be full again.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bucket {
    full_at: Millis,
}

impl Bucket {
    /// Takes a token if there is one.
    pub(crate) fn take(&mut self, rate: Rate, now: Millis) -> bool {
        let available = self.has_token(rate, now);
        if available {
            self.full_at = self.full_at.max(now) + rate.interval;
        }
        available
    }

    fn has_token(self, rate: Rate, now: Millis) -> bool {
        self.full_at + rate.interval <= now + rate.burst * rate.interval
    }
}

/// What a connection speaks. The two are counted apart.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Protocol {
    Http,
    WebSocket,
}

impl Protocol {
    /// Enough for a class of 200 to reconnect at once, with six HTTP connections to a browser.
    fn limit_for_an_address(self) -> u32 {
        match self {
            Self::Http => 1500,
            Self::WebSocket => 500,
        }
    }
}

#[derive(Debug, Default)]
struct Usage {
    /// By protocol.
    open: [u32; 2],
    new_rooms: Bucket,
    wrong_codes: Bucket,
}

/// What each address has used. With the limits off, nothing is counted.
#[derive(Clone, Debug)]
pub(crate) struct Limits(Option<Arc<Mutex<HashMap<IpAddr, Usage>>>>);

/// One open connection, counted against its address until dropped.
#[derive(Debug)]
pub(crate) struct Counted {
    limits: Limits,
    address: IpAddr,
    protocol: Protocol,
}

impl Limits {
    pub(crate) fn new(enabled: bool) -> Self {
        Self(enabled.then(Arc::default))
    }

    pub(crate) fn are_on(&self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn open(&self, address: IpAddr, protocol: Protocol) -> Result<Counted, Refusal> {
        let message = "Too many connections are open from your address.";
        self.check(address, message, |usage| {
            let open = &mut usage.open[protocol as usize];
            let allowed = *open < protocol.limit_for_an_address();
            *open += u32::from(allowed);
            allowed
        })?;
        Ok(Counted { limits: self.clone(), address, protocol })
    }

    pub(crate) fn count_new_room(&self, address: IpAddr, now: Millis) -> Result<(), Refusal> {
        let message = "Too many rooms were opened from your address. Wait ten seconds.";
        self.check(address, message, |usage| usage.new_rooms.take(NEW_ROOMS, now))
    }

    /// After too many wrong codes a right one is refused too, or guessing would go on as before.
    pub(crate) fn may_try_a_code(&self, address: IpAddr, now: Millis) -> Result<(), Refusal> {
        let message = "Too many wrong codes came from your address. Wait five seconds.";
        self.check(address, message, |usage| usage.wrong_codes.has_token(WRONG_CODES, now))
    }

    pub(crate) fn count_wrong_code(&self, address: IpAddr, now: Millis) {
        self.with_usage(address, |usage| usage.wrong_codes.take(WRONG_CODES, now));
    }

    /// Forgets the addresses that have nothing counted against them.
    pub(crate) fn tidy(&self, now: Millis) {
        if let Some(usage) = &self.0 {
            let mut usage = usage.lock();
            usage.retain(|_, Usage { open, new_rooms, wrong_codes }| {
                *open != [0; 2] || new_rooms.full_at.max(wrong_codes.full_at) > now
            });
            usage.shrink_to_fit();
        }
    }

    fn check(
        &self,
        address: IpAddr,
        message: &str,
        allowed: impl FnOnce(&mut Usage) -> bool,
    ) -> Result<(), Refusal> {
        match self.with_usage(address, allowed) {
            Some(false) => Err(Refusal::new(ErrorCode::RateLimited, message)),
            _ => Ok(()),
        }
    }

    fn with_usage<T>(&self, address: IpAddr, action: impl FnOnce(&mut Usage) -> T) -> Option<T> {
        Some(action(self.0.as_ref()?.lock().entry(subscriber(address)).or_default()))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.limits.with_usage(self.address, |usage| usage.open[self.protocol as usize] -= 1);
    }
}

/// One IPv6 subscriber has a whole /64 to choose from.
pub(crate) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_gives_its_burst_and_then_its_rate() {
        let mut bucket = Bucket::default();
        let mut taken_at = |now| (0..5000).filter(|_| bucket.take(MESSAGES, now)).count();
        assert_eq!([taken_at(1000), taken_at(2000), taken_at(900_000)], [2000, 200, 2000]);
    }

    #[test]
    fn an_ipv6_network_counts_as_one_address_and_is_forgotten_when_quiet() {
        let limits = Limits::new(true);
        let address =
            |network, host| Ipv6Addr::new(0x2001, 0xdb8, 0, network, 0, 0, 0, host).into();
        (0..40).for_each(|host| limits.count_wrong_code(address(1, host), 0));
        assert!(limits.may_try_a_code(address(1, 99), 0).is_err());
        assert!(limits.may_try_a_code(address(2, 99), 0).is_ok());

        let _still_open = limits.open(address(3, 1), Protocol::WebSocket).unwrap();
        limits.tidy(200 * SECOND);
        assert_eq!(limits.0.as_ref().unwrap().lock().len(), 1);
    }
}
