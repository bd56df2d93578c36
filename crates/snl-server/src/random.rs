//! The system's randomness.

pub fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system supplies randomness");
    bytes
}

pub fn random_number() -> u64 {
    u64::from_le_bytes(random())
}
