//! Keys and game ids: names that cannot be guessed.

use snl_room::Digest;

/// A new key of 192 bits, and its hash.
pub fn new_key() -> (String, Digest) {
    let key = hex::encode(random::<24>());
    let hash = Digest::of(&key);
    (key, hash)
}

/// A new game id of 130 bits, without the letters that are taken for digits.
pub fn new_game_id() -> String {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    random::<26>().iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}

pub fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system supplies randomness");
    bytes
}
