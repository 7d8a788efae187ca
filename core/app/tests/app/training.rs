//! The daily set, the rating and the streak.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use hoshi_app::*;
use hoshi_coach::{Listed, catalog};
use hoshi_store::Store;
use tempfile::TempDir;

use crate::library::tick;
use crate::phone::Phone;

const HOUR: i64 = 3_600;
const DAY: i64 = 24 * HOUR;

/// With a calendar that starts at noon, and a store that outlasts the app.
struct Student {
    phone: Phone,
    now: Arc<AtomicI64>,
    folder: TempDir,
}

impl Student {
    fn new(answer: &str) -> Student {
        let (now, folder) =
            (Arc::new(AtomicI64::new(20_000 * DAY + 12 * HOUR)), TempDir::new().unwrap());
        let mut student = Student { phone: Phone::new(), now, folder };
        student.relaunch();
        student.phone.press_all(answer);
        student
    }

    fn store(&self) -> Store {
        Store::open(self.folder.path()).unwrap()
    }

    fn relaunch(&mut self) {
        let now = Arc::clone(&self.now);
        self.phone = Phone::with(self.store(), move || now.load(Relaxed));
    }

    /// Comes back to the home screen after so many seconds.
    fn wait(&self, seconds: i64) {
        self.now.fetch_add(seconds, Relaxed);
        self.phone.send(Event::Open { screen: Screen::Home });
    }

    fn travel(&self, hours: i32) {
        let environment = Environment { utc_offset_minutes: 60 * hours, ..Environment::default() };
        self.phone.send(Event::Configure { environment });
        self.wait(0);
    }

    /// The items of the set that was drawn last.
    fn daily(&self) -> Vec<String> {
        let daily: serde_json::Value =
            serde_json::from_str(&self.store().settings().unwrap()["daily"]).unwrap();
        daily["problems"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it[0].as_str().unwrap().to_owned())
            .collect()
    }

    fn listed(&self) -> Vec<&'static Listed> {
        let find =
            |item: &String| catalog().iter().find(|it| *item == format!("problem {:08x}", it.id));
        self.daily().iter().filter_map(find).collect()
    }

    fn skip_the_day(&self) {
        self.phone.press("daily");
        while self.phone.has("skip") {
            self.phone.press_all("hint skip");
        }
    }

    fn level(&self) -> String {
        self.phone.text().lines().find(|line| line.starts_with("Your level")).unwrap().to_owned()
    }
}

#[test]
fn the_set_is_at_the_rank_that_was_given_and_mixes_kinds() {
    let mean_rank = |answer: &str, level: &str| {
        let student = Student::new(answer);
        student.phone.press("daily");
        assert_eq!(student.level(), format!("Your level: {level}"));
        let listed = student.listed();
        assert_eq!(BTreeSet::from_iter(listed.iter().map(|it| it.id)).len(), 8);
        assert!(BTreeSet::from_iter(listed.iter().map(|it| it.kind)).len() >= 4, "{listed:?}");
        assert!(listed.is_sorted_by_key(|it| it.rank));
        listed
            .iter()
            .map(|it| i32::from(it.rank.stones_above(hoshi_engine::Rank::LOWEST)))
            .sum::<i32>()
            / 8
    };
    assert!(mean_rank("beginner back", "30 kyu") <= 5);
    assert!((13..=19).contains(&mean_rank("has-rank rank-12k", "12 kyu")));
}

#[test]
fn each_problem_of_a_set_is_solved_by_its_hints_and_the_set_ends() {
    let student = Student::new("knows-rules");
    let phone = &student.phone;
    phone.press("daily");
    for _ in 0..8 {
        while phone.has("hint") {
            phone.follow_hint();
        }
        phone.assert_shows("Solved!");
        phone.press("next");
    }
    phone.assert_shows("Done for today!");
    phone.assert_shows("0 of 8 solved");
    phone.press_all("back daily");
    assert_eq!(phone.app.view().screen, Screen::ProblemSet);
    phone.press_all("more kill back");
    assert_eq!(phone.app.view().screen, Screen::Problems);
}

#[test]
fn the_set_holds_for_the_local_day_through_a_relaunch_and_a_flight() {
    let mut student = Student::new("skip");
    student.phone.press_all("daily skip");
    let first = student.daily();
    student.relaunch();
    student.wait(12 * HOUR - 1);
    student.phone.assert_shows("1 of 8 done");
    student.wait(1);
    student.phone.assert_shows("8 problems");
    student.travel(-5);
    student.phone.assert_shows("1 of 8 done");
    student.travel(9);
    student.phone.press_all("daily skip skip");
    let second = student.daily();
    student.travel(-8);
    student.phone.assert_shows("2 of 8 done");
    student.phone.press("daily");
    assert!(student.daily() == second && second != first);
    // A clock that was set far ahead by mistake holds nothing up.
    student.wait(-30 * DAY);
    student.phone.assert_shows("8 problems");
}

#[test]
fn missed_problems_come_back_looking_different_with_two_from_the_students_games() {
    let student = Student::new("skip");
    for point in ["aa", "bb", "cc"] {
        student.store().keep_problem(&format!("(;SZ[9]AB[ee];B[{point}]C[RIGHT])"), 9).unwrap();
    }
    student.phone.press("daily");
    let (first, look) = (student.daily(), student.phone.position().stones);
    assert_eq!(first[6..], ["set 1 2", "set 1 1"]);
    student.phone.press_all("skip back");
    student.wait(DAY);
    student.phone.press_all("daily grid");
    let second = student.daily();
    let place = second.iter().position(|item| *item == first[0]).unwrap();
    student.phone.press(&format!("problem-{}", place + 1));
    assert_ne!(student.phone.position().stones, look);

    student.phone.send(Event::Open { screen: Screen::Problems });
    student.phone.press_all("delete-1 confirm");
    student.phone.assert_shows("6 problems");
}

#[test]
fn a_problem_is_seen_in_each_of_sixteen_ways() {
    let (phone, mut looks) = (Phone::new(), BTreeSet::new());
    for _ in 0..16 {
        let action = CoachAction::OpenProblem { shelf: "grade-4".to_owned(), index: 0 };
        phone.send(Event::Coach { action });
        phone.assert_shows(&format!("You are {:?}.", phone.position().to_move));
        looks.insert(phone.position().stones);
        phone.press("hint");
    }
    assert_eq!(looks.len(), 16);
}

#[test]
fn only_a_first_attempt_at_one_of_our_problems_moves_the_rating() {
    let student = Student::new("has-rank rank-12k");
    let (phone, rating) = (&student.phone, || student.store().progress().unwrap().remove("rating"));
    phone.send(Event::OpenRecord { bytes: b"(;SZ[9]AB[ab]AW[aa];B[ba]C[RIGHT])".into() });
    phone.press_all("hint back grade-0 skip back daily skip");
    assert_eq!(rating(), None);
    phone.press("hint");
    let (missed, level) = (rating(), student.level());
    assert!(level.contains("(down "), "{level}");
    phone.follow_hint();
    assert_eq!(student.level(), level);
    phone.press_all("grid problem-2 hint");
    assert_eq!(rating(), missed);
}

#[test]
fn a_streak_outlasts_one_day_off_and_ends_without_a_word() {
    let student = Student::new("skip");
    for (days, streak) in [(0, None), (1, Some(2)), (2, Some(3)), (3, None), (1, Some(2))] {
        student.wait(days * DAY);
        student.skip_the_day();
        let text = student.phone.text();
        let shown = text.lines().find(|line| line.contains("streak")).map(str::to_owned);
        assert_eq!(shown, streak.map(|days| format!("Your streak: {days} days")));
    }
}

#[test]
fn a_restore_takes_the_better_founded_rating_and_the_days_of_both_devices() {
    let (old, new) = (Student::new("has-rank rank-6k"), Student::new("skip"));
    for _ in 0..2 {
        old.skip_the_day();
        old.wait(DAY);
    }
    new.wait(2 * DAY);
    new.skip_the_day();
    let daily = new.daily();
    old.phone.press("problems");
    let level = old.level();
    old.phone.send(Event::Open { screen: Screen::Backup });
    let Some(Effect::ShareFile { bytes, .. }) = tick(&old.phone).pop() else { panic!("no file") };
    new.phone.send(Event::ReceiveFile { bytes });
    new.phone.press("restore");
    tick(&new.phone);
    assert_eq!(new.daily(), daily);
    new.wait(DAY);
    new.phone.press("problems");
    new.phone.assert_shows(&format!("{level}\nYour streak: 3 days"));
}

#[test]
fn each_kind_has_a_grid_for_each_level_that_tells_solved_from_missed() {
    let phone = Phone::new();
    phone.press_all("problems kill band-0 problem-2 hint grid");
    assert_eq!(["problem-1", "problem-2"].map(|id| phone.control(id).label), ["1", "2 ✗"]);
    phone.press("problem-2");
    while phone.has("hint") {
        phone.follow_hint();
    }
    phone.press("back");
    assert_eq!(phone.control("problem-2").label, "2 ✓");
    phone.press("band-1");
    phone.assert_shows("0 of");
    phone.press_all("back habits");
    assert_eq!(phone.app.view().screen, Screen::Habits);
}

#[test]
fn a_beginners_set_has_small_boards_and_no_term_that_comes_later() {
    let student = Student::new("beginner");
    student.phone.send(Event::Open { screen: Screen::Home });
    student.phone.press("daily");
    for listed in student.listed() {
        use hoshi_coach::Kind::*;
        assert!(
            !listed.is_on_large_board() && ![Race, Ko, Seki, Kill].contains(&listed.kind),
            "{listed:?}"
        );
    }
}
