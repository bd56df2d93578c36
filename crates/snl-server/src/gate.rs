//! How much one address may ask for, and how many connections it may hold.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, RateLimiter};
use parking_lot::Mutex;

use crate::limits;
use crate::wire::{Code, Refusal};

/// Whose allowance a request draws on. One household may have a whole IPv6 /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(full) => Ipv6Addr::from_bits(full.to_bits() >> 64 << 64).into(),
            four => four,
        })
    }
}

#[derive(Clone, Copy)]
pub enum Allowance {
    Requests,
    Games,
    Studies,
}

pub struct Gate {
    /// By [`Allowance`]. `None` lifts every limit on an address.
    rates: Option<[DefaultKeyedRateLimiter<Address>; 3]>,
    pub connections: Arc<Census>,
    pub sockets: Arc<Census>,
}

impl Gate {
    /// Behind a proxy all connections come from one address, so only sockets can be counted.
    pub fn new(limit_addresses: bool, behind_proxy: bool, connections: usize) -> Self {
        let census = |applies: bool, each| {
            let each = if limit_addresses && applies { each } else { usize::MAX };
            Arc::new(Census { most: connections, each, counts: Mutex::default() })
        };
        let quotas = [limits::REQUESTS, limits::GAMES, limits::STUDIES];
        Self {
            rates: limit_addresses.then(|| quotas.map(RateLimiter::keyed)),
            connections: census(!behind_proxy, limits::CONNECTIONS_PER_ADDRESS),
            sockets: census(true, limits::SOCKETS_PER_ADDRESS),
        }
    }

    pub fn spend(&self, address: Address, allowance: Allowance) -> Result<(), Refusal> {
        let Some(rates) = &self.rates else { return Ok(()) };
        let what = ["requests", "new games", "uploads, previews and designs"][allowance as usize];
        Code::RateLimited.unless(
            rates[allowance as usize].check_key(&address).is_ok(),
            format_args!("too many {what} from your address; wait a little and try again"),
        )
    }

    /// Forgets the addresses whose allowances are whole again.
    pub fn tidy(&self) {
        for rate in self.rates.iter().flatten() {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
    }
}

/// Counts things that stay open, in all and by address.
pub struct Census {
    most: usize,
    each: usize,
    counts: Mutex<(usize, HashMap<Address, usize>)>,
}

/// A place in a [`Census`], until it is dropped.
pub struct Pass(Arc<Census>, Address);

impl Census {
    pub fn admit(self: &Arc<Self>, address: Address) -> Option<Pass> {
        let (total, by_address) = &mut *self.counts.lock();
        if *total >= self.most || by_address.get(&address).is_some_and(|&held| held >= self.each) {
            return None;
        }
        *total += 1;
        *by_address.entry(address).or_default() += 1;
        Some(Pass(Arc::clone(self), address))
    }

    pub fn total(&self) -> usize {
        self.counts.lock().0
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let (total, by_address) = &mut *self.0.counts.lock();
        *total -= 1;
        match by_address.get_mut(&self.1) {
            Some(held) if *held > 1 => *held -= 1,
            _ => drop(by_address.remove(&self.1)),
        }
    }
}
