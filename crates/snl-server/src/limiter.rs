//! How much one address may ask for and store, and how many connections it may hold.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZero;
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, RateLimiter};
use parking_lot::Mutex;
use snl_room::wire::Code;
use snl_words::message;

use crate::failure::{Failure, Result};
use crate::limits::{
    CONNECTIONS_PER_ADDRESS, GAMES, HEAVY_WORK, LIGHT_WORK, REQUESTS, SOCKETS_PER_ADDRESS,
    STORED_BYTES,
};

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
    LightWork,
    HeavyWork,
    StoredBytes,
}

pub struct Limiter {
    /// By [`Allowance`]. `None` lifts every limit on an address.
    rates: Option<[DefaultKeyedRateLimiter<Address>; 5]>,
    pub connections: Arc<OpenCount>,
    pub sockets: Arc<OpenCount>,
}

impl Limiter {
    /// Behind a proxy all connections come from one address, so only sockets can be counted.
    pub fn new(limit_addresses: bool, behind_proxy: bool, connections: usize) -> Self {
        let count = |applies: bool, each| {
            let each = if limit_addresses && applies { each } else { usize::MAX };
            Arc::new(OpenCount { most: connections, each, counts: Mutex::default() })
        };
        let quotas = [REQUESTS, GAMES, LIGHT_WORK, HEAVY_WORK, STORED_BYTES];
        Self {
            rates: limit_addresses.then(|| quotas.map(RateLimiter::keyed)),
            connections: count(!behind_proxy, CONNECTIONS_PER_ADDRESS),
            sockets: count(true, SOCKETS_PER_ADDRESS),
        }
    }

    pub fn spend(&self, address: Address, allowance: Allowance) -> Result<()> {
        self.spend_many(address, allowance, 1)
    }

    pub fn spend_storage(&self, address: Address, bytes: usize) -> Result<()> {
        self.spend_many(address, Allowance::StoredBytes, bytes.try_into().unwrap_or(u32::MAX))
    }

    fn spend_many(&self, address: Address, allowance: Allowance, count: u32) -> Result<()> {
        let Some((rates, count)) = self.rates.as_ref().zip(NonZero::new(count)) else {
            return Ok(());
        };
        let reason = match allowance {
            _ if matches!(rates[allowance as usize].check_key_n(&address, count), Ok(Ok(()))) => {
                return Ok(());
            }
            Allowance::Requests => message!("server-too-many-requests"),
            Allowance::Games => message!("server-too-many-games"),
            Allowance::LightWork | Allowance::HeavyWork => message!("server-too-many-boards"),
            Allowance::StoredBytes => message!("server-too-much-stored"),
        };
        Err(Failure::Server(Code::RateLimited, reason))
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
pub struct OpenCount {
    most: usize,
    each: usize,
    counts: Mutex<(usize, HashMap<Address, usize>)>,
}

/// A place in an [`OpenCount`], until it is dropped.
pub struct Permit(Arc<OpenCount>, Address);

impl OpenCount {
    pub fn admit(self: &Arc<Self>, address: Address) -> Option<Permit> {
        let (total, by_address) = &mut *self.counts.lock();
        if *total >= self.most || by_address.get(&address).is_some_and(|&held| held >= self.each) {
            return None;
        }
        *total += 1;
        *by_address.entry(address).or_default() += 1;
        Some(Permit(Arc::clone(self), address))
    }

    pub fn total(&self) -> usize {
        self.counts.lock().0
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let (total, by_address) = &mut *self.0.counts.lock();
        *total -= 1;
        match by_address.get_mut(&self.1) {
            Some(held) if *held > 1 => *held -= 1,
            _ => drop(by_address.remove(&self.1)),
        }
    }
}
