//! Tokens and passwords. Neither is ever kept as it is.

use argon2::password_hash::SaltString;
use argon2::{Argon2, PasswordHash, PasswordHasher, PasswordVerifier};
use hoshi_protocol::Reason;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use crate::Result;
use crate::db::failed;

/// Each hash takes 19 MB and a core.
static HASHING: Semaphore = Semaphore::const_new(2);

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
        Ok(Argon2::default().hash_password(password.as_bytes(), &salt).map_err(failed)?.to_string())
    })
    .await
}

pub async fn is_password(password: String, hash: String) -> Result<bool> {
    slowly(move || {
        let hash = PasswordHash::new(&hash).map_err(failed)?;
        Ok(Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
    })
    .await
}

async fn slowly<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    // The turn goes with the work, which carries on even if the client hangs up.
    let turn = HASHING.acquire().await.map_err(failed)?;
    tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(failed)?
}
