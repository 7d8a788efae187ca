//! The report of the last failure, and the licences.

use std::sync::Arc;

use hoshi_app::*;
use hoshi_store::Store;

use crate::phone::Phone;

#[test]
fn the_last_failure_outlasts_the_app_and_is_shared_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Phone::with(Store::open(folder.path()).unwrap(), || 1_700_000_000);
    let about = |phone: Phone| {
        ["settings", "about"].into_iter().for_each(|id| phone.press(id));
        phone
    };
    assert!(!about(open()).has("share-failure"));
    open().app.report(Mishap::Crashed("index out of bounds".to_owned()));
    let phone = about(open());
    phone.assert_shows("2023-11-14\nindex out of bounds");
    assert_eq!(phone.take_effects(), []);
    phone.press("share-failure");
    let [Effect::Share { text, .. }] = &phone.take_effects()[..] else {
        panic!("nothing was shared")
    };
    assert!(text.starts_with(concat!("Hoshi ", env!("CARGO_PKG_VERSION"))));
    note_crash(folder.path(), "NullPointerException");
    about(open()).assert_shows("NullPointerException");
}

#[test]
fn the_licences_are_shown_under_their_headings() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("licences.txt");
    std::fs::write(&file, "# MIT\n\none 1.0\n\nUse it.\n\n# Zlib\n\ntwo 2.0\n").unwrap();
    let mut options = Options::default();
    options.licences = Some(Arc::new(file));
    let app = App::open(folder.path(), &options, |_, _| {}).unwrap();
    app.dispatch(Event::Open { screen: Screen::Licences });
    let ScreenContent::Menu { page } = app.view().content else { panic!("it is a page") };
    let outline =
        page.groups.iter().map(|group| (group.heading.as_deref().unwrap(), group.rows.len()));
    assert_eq!(Vec::from_iter(outline), [("MIT", 2), ("Zlib", 1)]);
}
