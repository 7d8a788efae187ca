//! A start reads no more of a large library than of an empty one, but for a few pages.

#[path = "../../benches/first_view/library.rs"]
mod library;

use std::fs;
use std::path::Path;

use library::{KINDS, Kind, library};

use crate::phone::Phone;

fn read_by_this_thread() -> u64 {
    let counts = fs::read_to_string("/proc/thread-self/io").unwrap();
    counts.lines().find_map(|line| line.strip_prefix("rchar: ")).unwrap().parse().unwrap()
}

fn read_for_the_first_view(folder: &Path) -> u64 {
    let before = read_by_this_thread();
    let phone = Phone::open(folder);
    let after = read_by_this_thread();
    assert!(phone.app.view().prompt.is_none());
    after - before
}

#[test]
fn the_first_view_reads_only_a_few_pages_of_a_large_library() {
    let with_none = read_for_the_first_view(library(Kind::Finished, 0, 0).path());
    assert!(with_none > 4096, "reads are not counted");
    for kind in KINDS {
        let with_many = read_for_the_first_view(library(kind, 10_000, 4).path());
        assert!(2 * with_many <= 3 * with_none, "{kind:?}: {with_many} bytes, against {with_none}");
    }
}
