//! A review is kept for the network that made it, by that network's content.

use std::path::Path;
use std::sync::Arc;

use hoshi_app::*;
use hoshi_engine::{Kernel, Network};
use hoshi_store::Store;

use crate::phone::{PEOPLE, Phone};
use crate::tiny_network::tiny_network;

/// The end of the default network's file in version 0.1.0: its CRC-32 and its length.
const FIRST_DEFAULT_TRAILER: [u8; 8] = [0x33, 0xbc, 0x4c, 0xc6, 0x1e, 0xef, 0x3e, 0];

fn launch(folder: &Path) -> Phone {
    Phone::with(Store::open(folder).unwrap(), || 0)
}

fn with_a_game() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let phone = launch(folder.path()).start(9, PEOPLE);
    phone.play("E5 C3");
    phone.send(Event::Resign);
    folder
}

fn supplied(folder: &Path, bytes: Vec<u8>) -> Phone {
    let phone = launch(folder);
    phone.send(Event::SupplyNetwork { bytes, licence: String::new() });
    phone
}

const REVIEW: Event = Event::Coach { action: CoachAction::Review { id: 1 } };

/// Reviews the game to its end, and says whether that took any work.
fn reviews_anew(phone: Phone) -> bool {
    phone.send(REVIEW);
    let answer = |job: Job| {
        let even = || hoshi_engine::Analysis { black_lead: 0.0, line: vec![], ownership: None };
        let analyses = job.work().1.iter().map(|_| even()).collect();
        job.finish(Answer::Analysed(analyses));
    };
    std::iter::from_fn(|| phone.take_jobs().pop()).map(answer).count() > 0
}

fn keys(folder: &Path) -> Vec<String> {
    let findings = Store::open(folder).unwrap().findings(1).unwrap();
    let mut keys: Vec<_> = findings.iter().map(|it| it.basis[17..].to_owned()).collect();
    keys.dedup();
    keys
}

#[test]
fn another_default_network_of_the_same_name_reviews_anew() {
    let folder = with_a_game();
    let with = |channels| reviews_anew(supplied(folder.path(), tiny_network(8, channels, true)));
    assert_eq!([with(2), with(2), with(3), with(3)], [true, false, true, false]);
}

#[test]
fn the_first_default_network_keeps_the_key_of_its_release() {
    let folder = with_a_game();
    let file = [&[0x1f, 0x8b][..], &FIRST_DEFAULT_TRAILER].concat();
    assert!(reviews_anew(supplied(folder.path(), file)));
    assert_eq!(keys(folder.path()), ["default"]);
}

#[test]
fn a_network_has_one_key_whether_it_is_supplied_read_promised_or_chosen() {
    struct NoWork;
    impl Runner for NoWork {
        fn start(&mut self, _: Job) {}
    }
    let (folder, file) = (with_a_game(), tiny_network(8, 2, true));
    assert!(reviews_anew(supplied(folder.path(), file.clone())));
    let is_kept = |options: Options, first: Option<Event>| {
        let store = Store::open(folder.path()).unwrap();
        let platform = Platform { store, runner: Box::new(NoWork), clock: Box::new(|| 0) };
        let app = App::on(platform, &options, |_, _| {});
        first.into_iter().chain([REVIEW]).for_each(|event| app.dispatch(event));
        !app.view().board().unwrap().position.thinking
    };

    let network = Network::read(&file[..], Kernel::fastest(), Network::MAX_WEIGHTS).unwrap();
    let [mut read, mut promised, mut shelved] = [(); 3].map(|()| Options::default());
    promised.promised_network = Some(String::new());
    promised.promised_checksum = Some(network.checksum());
    read.network = Some(Arc::new(network));
    shelved.shelf = Some(Arc::new(folder.path().join("network.bin")));
    assert!(is_kept(read, None) && is_kept(promised.clone(), None));
    promised.promised_checksum = Some(1);
    assert!(!is_kept(promised, None) && !is_kept(shelved.clone(), None));
    assert!(is_kept(shelved.clone(), Some(Event::OpenRecord { bytes: file })));
    assert!(is_kept(shelved, None));
}
