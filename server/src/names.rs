//! Which names an account may have.

use hoshi_protocol::{MAX_NAME_LENGTH, Reason};
use unicode_security::skeleton;

use crate::Result;

/// The apps call people who have no name by these words, in one language or another.
const RESERVED: &str = "you guest black white computer du gast schwarz weiß tú invitado negro blanco \
    vous invité noir blanc あなた ゲスト 게스트 游客 黑方 白方 hoshi admin operator";
/// No part of a name. The operator can add more.
const FORBIDDEN: [&str; 6] = ["moderator", "administrator", "fuck", "nigger", "faggot", "hitler"];

/// Letters that look alike become one, as Unicode lists them.
fn look(text: &str) -> String {
    String::from_iter(skeleton(text)).to_lowercase().replace(['-', '_'], "")
}

pub fn check(name: &str, forbidden: &[String]) -> Result<()> {
    let is_sound = (2..=MAX_NAME_LENGTH).contains(&name.chars().count())
        && name.chars().all(|sign| sign.is_alphanumeric() || "-_".contains(sign));
    Reason::BadName.unless(is_sound, "a name has 2 to 20 letters, digits, - or _")?;
    // A capital I passes for an l, and a small one does not.
    let looks = [look(name), look(&name.to_lowercase())];
    let is_reserved = RESERVED.split(' ').any(|word| looks.contains(&look(word)));
    let words = forbidden.iter().map(String::as_str).chain(FORBIDDEN);
    let mut parts = words.map(|word| look(&word.trim().to_lowercase())).filter(|it| !it.is_empty());
    let is_forbidden = parts.any(|part| looks.iter().any(|name| name.contains(&part)));
    Reason::BadName.unless(!is_reserved && !is_forbidden, "that name is not allowed here")
}

#[test]
fn a_name_cannot_pass_for_a_reserved_or_forbidden_word() {
    let own = ["Cheat ".to_owned(), String::new()];
    for name in
        ["YOU", "Y0u", "Y\u{43e}u", "_you_", "BIack", "WHITE", "Vous", "a-cheat-1", "Moderator2"]
    {
        assert!(check(name, &own).is_err(), "{name}");
    }
    for name in ["Young", "Blackbird", "badminton", "星の子", "이세돌"] {
        assert_eq!(check(name, &own), Ok(()), "{name}");
    }
}
