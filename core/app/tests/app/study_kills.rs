//! `kill -9` at random moments loses no edit that was shown, and leaves no half of one.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use hoshi_app::*;
use hoshi_store::Store;
use rand::prelude::*;

use crate::phone::Phone;

const KILLS: u64 = 200;
const EDITS: usize = 6;
/// With these set, the test is the program that gets killed.
const FOLDER: &str = "HOSHI_TEST_KILLED_IN";
const SEED: &str = "HOSHI_TEST_KILLED_SEED";
const SHOWN: &str = "shown";

/// Of the first entry. Each call of `shown` follows one edit at most.
fn edit(phone: &Phone, seed: u64, mut shown: impl FnMut()) {
    let mut random = StdRng::seed_from_u64(seed);
    let act = |action| phone.send(Event::Study { action });
    phone.send(Event::Replay { id: 1 });
    phone.send(Event::Seek { moves: random.random_range(0..9) });
    act(StudyAction::ShowTab { tab: StudyTab::Edit });
    shown();
    for _ in 0..EDITS {
        let tools = [StudyTool::Play, StudyTool::AddBlack, StudyTool::Cross, StudyTool::InsertMove];
        match random.random_range(0..10) {
            0 => act(StudyAction::RemoveMove),
            1 => act(StudyAction::Promote),
            2 => act(StudyAction::DeleteBranch),
            3 => phone.send(Event::Undo),
            // It folds the edits into the file.
            4 => phone.send(Event::Background),
            _ => {
                act(StudyAction::ChooseTool { tool: *tools.choose(&mut random).unwrap() });
                let [x, y] = [(); 2].map(|()| random.random_range(0..5));
                phone.send(Event::Click { point: Vertex { x, y } });
            }
        }
        phone.send(Event::Dismiss);
        shown();
    }
}

#[test]
fn two_hundred_kills_lose_no_edit() {
    if let (Some(folder), Ok(seed)) = (env::var_os(FOLDER), env::var(SEED)) {
        let phone = Phone::with(Store::open(folder.as_ref()).unwrap(), || 0);
        return edit(&phone, seed.parse().unwrap(), || eprintln!("{SHOWN}"));
    }
    let (folder, mut random) = (tempfile::tempdir().unwrap(), StdRng::seed_from_u64(1));
    let reopened = || Phone::with(Store::open(folder.path()).unwrap(), || 0);
    reopened().send(Event::ReceiveFile { bytes: b"(;SZ[5]PB[a]PW[b]RE[0];B[cc];W[bb])".into() });
    let (mut stored, mut cut_short) = (reopened().shared(), 0);
    for seed in 0..KILLS {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
            .envs([(FOLDER, folder.path().to_str().unwrap()), (SEED, &seed.to_string())])
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let mut lines = lines.map(Result::unwrap).filter(|line| SHOWN.starts_with(line));
        let awaited = lines.by_ref().take(random.random_range(1..EDITS)).count();
        thread::sleep(Duration::from_micros(1 << random.random_range(4..13)));
        child.kill().unwrap();
        child.wait().unwrap();
        let shown = awaited + lines.count();

        let (twin, mut states) = (Phone::new(), Vec::new());
        // Had it come unasked, a record with diagrams could be taken for problems.
        twin.press_all("saved-games open-record");
        twin.send(Event::OpenRecord { bytes: stored.into() });
        edit(&twin, seed, || states.push(twin.shared()));
        stored = reopened().shared();
        assert!(states[shown - 1..].iter().take(2).any(|it| *it == stored), "{seed}: {stored}");
        cut_short += u64::from(shown < states.len());
    }
    assert!(cut_short > 0);
}
