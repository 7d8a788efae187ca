use hoshi_protocol::*;
use hoshi_rules::Color::{self, Black, White};

struct Game {
    state: GameState,
    now: i64,
    opponent: Presence,
}

impl Game {
    fn new(timing: Timing) -> Game {
        let state = GameState::new(&Terms { timing, ..Terms::quick_match(5) }, 0).unwrap();
        Game { state, now: 0, opponent: Presence::default() }
    }

    fn act_after(&mut self, seen: u32, by: Color, action: Action) -> Result<(), Reason> {
        let facts = self.state.judge(by, &action, seen, self.opponent, self.now);
        for fact in facts.map_err(|fault| fault.reason)? {
            self.state.apply(&Entry { at: self.now, by: by.into(), fact }).unwrap();
        }
        Ok(())
    }

    fn act(&mut self, by: Color, action: Action) -> Result<(), Reason> {
        self.act_after(self.state.length, by, action)
    }

    /// Each move takes so many seconds.
    fn play(&mut self, seconds: i64, moves: &str) {
        for point in moves.split(' ') {
            self.now += seconds * SECOND;
            self.act(self.state.game.to_move(), play(point)).unwrap();
        }
    }

    fn clock(&self, color: Color) -> (i64, Option<i64>) {
        let reading = self.state.clock(color, self.now).unwrap();
        (reading.millis / SECOND, reading.periods)
    }
}

fn play(point: &str) -> Action {
    Action::Play { point: point.to_owned() }
}

fn toggle(point: &str) -> Action {
    Action::Toggle { point: point.to_owned() }
}

#[test]
fn moves_are_judged_by_the_rules() {
    let mut game = Game::new(Timing::None);
    game.play(0, "A2 B2 B1 C1 E5 A1");
    assert_eq!(game.act(Black, play("B1")), Err(Reason::Illegal), "ko");
    assert_eq!(game.act(White, play("C3")), Err(Reason::Illegal));
    assert_eq!(game.act(Black, play("F9")), Err(Reason::BadRequest));
    assert_eq!(game.act(Black, Action::Accept), Err(Reason::Illegal));
    assert_eq!(game.act_after(5, Black, play("C3")), Err(Reason::Stale));
    assert_eq!(game.act_after(7, Black, play("C3")), Err(Reason::BadRequest));
}

#[test]
fn an_undo_needs_consent_and_a_refusal_stands() {
    let mut game = Game::new(Timing::None);
    assert_eq!(game.act(Black, Action::AskUndo), Err(Reason::Illegal));
    game.play(0, "C3 B2");
    game.act(Black, Action::AskUndo).unwrap();
    assert_eq!(game.act(Black, Action::AnswerUndo { agree: true }), Err(Reason::Illegal));
    game.act(White, Action::AnswerUndo { agree: false }).unwrap();
    assert_eq!(game.act(Black, Action::AskUndo), Err(Reason::Illegal));
    game.play(0, "D4 D2");
    game.act(Black, Action::AskUndo).unwrap();
    game.act(White, Action::AnswerUndo { agree: true }).unwrap();
    assert_eq!((game.state.game.turns().len(), game.state.game.to_move()), (2, Black));
}

#[test]
fn both_must_accept_the_same_marks() {
    let mut game = Game::new(Timing::None);
    game.play(0, "C3 A1 pass pass");
    assert_eq!(game.act(Black, Action::Accept), Err(Reason::Illegal));
    game.act(White, Action::Propose { dead: vec![] }).unwrap();
    assert_eq!(game.act(Black, Action::Propose { dead: vec![] }), Err(Reason::Stale));
    game.act(White, Action::Accept).unwrap();
    let seen = game.state.length;
    game.act(Black, toggle("A1")).unwrap();
    assert_eq!(game.state.accepted, [false; 2]);
    assert_eq!(game.act_after(seen, White, Action::Accept), Err(Reason::Stale));
    let seen = game.state.length;
    game.act(Black, Action::Accept).unwrap();
    game.act_after(seen, White, Action::Accept).unwrap();
    assert_eq!(game.state.result.as_deref(), Some("B+17.5"));
}

#[test]
fn resuming_needs_two_new_passes_and_outlasts_an_undo() {
    let mut game = Game::new(Timing::None);
    game.play(0, "C3 pass pass");
    game.act(Black, Action::Resume).unwrap();
    game.play(0, "pass");
    game.act(White, Action::AskUndo).unwrap();
    game.act(Black, Action::AnswerUndo { agree: true }).unwrap();
    game.play(0, "pass");
    assert!(!game.state.game.is_over());
}

#[test]
fn a_fischer_clock_starts_after_two_moves_and_stops_for_the_count() {
    let mut game = Game::new(Timing::Fischer { main: 60, increment: 5 });
    game.play(500, "C3 B2");
    assert_eq!(game.state.deadline(), Some(game.now + 60 * SECOND));
    game.play(20, "pass pass");
    game.now += DAY;
    assert_eq!((game.clock(Black), game.state.deadline()), ((45, None), None));
    game.act(White, Action::Resume).unwrap();
    assert_eq!(game.state.deadline(), Some(game.now + 45 * SECOND));
}

#[test]
fn a_period_is_lost_only_when_it_is_used_up() {
    let mut game = Game::new(Timing::ByoYomi { main: 10, period: 30, periods: 3 });
    game.play(0, "C3 B2");
    assert_eq!(game.clock(Black), (10, None));
    game.play(39, "D4 D2");
    assert_eq!(game.clock(Black), (30, Some(3)));
    game.now += 35 * SECOND;
    assert_eq!(game.clock(Black), (25, Some(2)));
    game.play(0, "A5 A1");
    assert_eq!(game.state.deadline(), Some(game.now + 60 * SECOND));
}

#[test]
fn a_game_is_claimed_only_after_the_stated_time() {
    let fischer = Timing::Fischer { main: 3600, increment: 0 };
    for (timing, with_guest, moves, wait, result) in [
        (fischer, false, "C3", 5 * MINUTE, "Void"),
        (fischer, false, "C3 B2 D4", 6 * MINUTE, "B+F"),
        (Timing::None, true, "C3 B2 D4", 6 * MINUTE, "B+F"),
        (Timing::None, false, "C3 B2 D4", 7 * DAY, "B+F"),
        (Timing::Days { days: 3 }, false, "C3", 3 * DAY, "Void"),
    ] {
        let mut game = Game::new(timing);
        game.play(0, moves);
        (game.opponent, game.now) =
            (Presence { with_guest, seen_at: MINUTE, is_caller: false }, wait - 1);
        assert_eq!(game.act(Black, Action::Claim), Err(Reason::Illegal));
        game.now += 1;
        assert_eq!(game.act(White, Action::Claim), Err(Reason::Illegal));
        game.act(Black, Action::Claim).unwrap();
        assert_eq!(game.state.result.as_deref(), Some(result));
    }
}

#[test]
fn the_wait_for_an_acceptance_runs_from_the_first_one() {
    let mut game = Game::new(Timing::Fischer { main: 60, increment: 0 });
    game.play(0, "C3 pass pass");
    game.act(Black, Action::Propose { dead: vec![] }).unwrap();
    game.now += 20 * MINUTE;
    game.act(White, Action::Accept).unwrap();
    assert_eq!(game.state.claim_at(White, game.opponent), Some(game.now + 5 * MINUTE));
}

#[test]
fn a_dispute_is_settled_on_the_board() {
    let mut game = Game::new(Timing::None);
    game.play(0, "C3 pass pass");
    while game.act(White, toggle("C3")).is_ok() {}
    game.act(Black, toggle("C3")).unwrap();
    for _ in 0..3 {
        game.act(Black, Action::Resume).unwrap();
        game.play(0, "pass pass");
    }
    assert_eq!(game.state.result.as_deref(), Some("B+17.5"));
}

#[test]
fn a_log_cannot_grow_without_end() {
    let mut game = Game::new(Timing::None);
    game.opponent.is_caller = true;
    while game.act(Black, play("C3")).is_ok() {
        game.act(Black, Action::AskUndo).ok();
    }
    assert_eq!((game.state.length, game.state.result.as_deref()), (MAX_ENTRIES + 1, Some("Void")));
}

#[test]
fn neither_allowing_an_undo_nor_an_outage_costs_time() {
    let mut game = Game::new(Timing::Days { days: 1 });
    game.play(0, "C3 B2 D4");
    game.act(Black, Action::AskUndo).unwrap();
    game.now += DAY - MINUTE;
    game.act(White, Action::AnswerUndo { agree: true }).unwrap();
    game.play(0, "D2");
    assert_eq!(game.state.deadline(), Some(game.now + DAY));
    let outage = Entry {
        at: game.now + 9 * MINUTE,
        by: Seat::Black,
        fact: Fact::Paused { millis: 8 * MINUTE },
    };
    game.state.apply(&outage).unwrap();
    assert_eq!(game.state.deadline(), Some(game.now + DAY + 8 * MINUTE));
}

#[test]
fn nonsense_in_a_log_is_an_error() {
    let mut game = Game::new(Timing::None);
    game.play(0, "C3");
    for point in ["C3", "Z99", ""] {
        let fact = Fact::Played { point: point.to_owned() };
        assert!(game.state.apply(&Entry { at: i64::MIN, by: Seat::White, fact }).is_err());
    }
}

#[test]
fn under_territory_rules_playing_it_out_costs_nothing() {
    let result = |play_out: Option<&str>| {
        let terms = Terms {
            rules: "japanese".into(),
            komi: 0.5,
            timing: Timing::None,
            ..Terms::quick_match(7)
        };
        let mut game =
            Game { state: GameState::new(&terms, 0).unwrap(), ..Game::new(Timing::None) };
        game.play(0, "D1 E1 D2 E2 D3 E3 D4 E4 D5 E5 D6 E6 D7 E7 pass B4 pass pass");
        if let Some(moves) = play_out {
            for round in ["pass pass", "pass pass", moves] {
                game.act(White, Action::Resume).unwrap();
                game.play(0, round);
            }
        } else {
            game.act(Black, Action::Propose { dead: vec!["B4".into()] }).unwrap();
            Color::BOTH.into_iter().for_each(|by| game.act(by, Action::Accept).unwrap());
        }
        game.state.result.unwrap()
    };
    assert_eq!(result(None), "B+7.5");
    assert_eq!(result(Some("A4 pass C4 pass B3 pass B5 pass pass")), "B+7.5");
    assert!(result(Some("pass pass")).starts_with("W+"), "a stone that is left is alive");
}

#[test]
fn the_offer_of_a_rematch_can_be_ended_by_either_and_lapses() {
    let mut game = Game::new(Timing::None);
    game.act(Black, Action::Resign).unwrap();
    for by in Color::BOTH {
        game.act(Black, Action::Rematch).unwrap();
        game.act(by, Action::EndOffer).unwrap();
        assert_eq!(game.state.rematch_offer(game.now), None);
    }
    game.act(Black, Action::Rematch).unwrap();
    game.now += 2 * MINUTE;
    game.act(White, Action::Rematch).unwrap();
    assert_eq!((game.state.rematch_offer(game.now), game.state.rematch), (Some(White), None));
}
