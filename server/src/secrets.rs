//! Tokens and passwords. Neither is ever kept as it is.

use std::sync::{Mutex, PoisonError};

use argon2::password_hash::{self, Output, Salt, SaltString};
use argon2::{ARGON2ID_IDENT, Algorithm, Argon2, Block, Params, PasswordHash, Version};
use hoshi_protocol::Reason;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use crate::Result;
use crate::db::failed;

/// Each hash takes 19 MB and a core.
static HASHING: Semaphore = Semaphore::const_new(2);
/// The allocator would not give it back to the system, so it is used again.
static SPARE_MEMORY: Mutex<Vec<Vec<Block>>> = Mutex::new(Vec::new());

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn token() -> String {
    hex(&rand::random::<[u8; 32]>())
}

pub fn digest(text: &str) -> String {
    hex(&Sha256::digest(text))
}

pub async fn hash_password(password: String) -> Result<String> {
    let is_sound = (8..=hoshi_protocol::MAX_PASSWORD_LENGTH).contains(&password.chars().count());
    Reason::BadPassword.unless(is_sound, "a password has 8 to 128 characters")?;
    slowly(move || {
        let salt = SaltString::encode_b64(&rand::random::<[u8; 16]>()).map_err(failed)?;
        Ok(argon2id(&password, salt.as_salt(), Params::default()).map_err(failed)?.to_string())
    })
    .await
}

pub async fn is_password(password: String, hash: String) -> Result<bool> {
    slowly(move || {
        let known = PasswordHash::new(&hash).map_err(failed)?;
        let salt = known.salt.ok_or_else(|| failed("a password's hash has no salt"))?;
        let tried = Params::try_from(&known).and_then(|params| argon2id(&password, salt, params));
        // These are compared in constant time.
        Ok(tried.map_err(failed)?.hash == known.hash)
    })
    .await
}

fn argon2id<'a>(
    password: &str,
    salt: Salt<'a>,
    params: Params,
) -> password_hash::Result<PasswordHash<'a>> {
    let spare = || SPARE_MEMORY.lock().unwrap_or_else(PoisonError::into_inner);
    let (mut salt_bytes, mut output) = ([0; Salt::MAX_LENGTH], [0; Params::DEFAULT_OUTPUT_LEN]);
    let salt_bytes = salt.decode_b64(&mut salt_bytes)?;
    let mut memory = spare().pop().unwrap_or_default();
    memory.resize(params.block_count(), Block::new());
    let hasher = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
    hasher.hash_password_into_with_memory(
        password.as_bytes(),
        salt_bytes,
        &mut output,
        &mut memory,
    )?;
    // What is left there would make guessing the password cheap.
    memory.fill(Block::new());
    spare().push(memory);
    Ok(PasswordHash {
        algorithm: ARGON2ID_IDENT,
        version: Some(Version::V0x13.into()),
        params: hasher.params().try_into()?,
        salt: Some(salt),
        hash: Some(Output::new(&output)?),
    })
}

async fn slowly<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    // The turn goes with the work, which carries on even if the client hangs up.
    let turn = HASHING.acquire().await.map_err(failed)?;
    tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(failed)?
}
