//! What the app stores ask for.

use anyhow::Result;

/// 1.2.3 is 1002003.
pub fn version_code() -> Result<u32> {
    let parts = [
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ];
    parts.iter().try_fold(0, |code, part| Ok(code * 1000 + part.parse::<u32>()?))
}

#[test]
fn each_language_has_a_listing_within_the_limits() {
    let root = crate::process::root();
    let listings =
        Vec::from_iter(root.join("fastlane/metadata/android").read_dir().unwrap().flatten());
    assert_eq!(listings.len(), root.join("core/app/locales").read_dir().unwrap().count());
    for listing in listings {
        for (name, most) in [("title", 30), ("short_description", 80), ("full_description", 4000)] {
            let text =
                std::fs::read_to_string(listing.path().join(name).with_extension("txt")).unwrap();
            assert!((1..=most).contains(&text.trim().chars().count()), "{listing:?}: {name}");
        }
    }
}
