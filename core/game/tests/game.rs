use hoshi_game::{GameClock, History, Outcome, Reading, SECOND, Terms, TermsError, Timing};
use hoshi_rules::Color::{Black, White};
use hoshi_rules::{Preset, Size};

#[test]
fn terms_that_allow_no_game_name_the_cause() {
    let cause = |sides, rules, handicap, komi| Terms::parse(sides, rules, handicap, komi).err();
    assert!(matches!(cause([1, 9], None, 0, None), Some(TermsError::Size(_))));
    assert!(matches!(cause([9, 26], None, 0, None), Some(TermsError::Size(_))));
    assert!(matches!(cause([9, 9], Some("chess"), 0, None), Some(TermsError::Rules(_))));
    assert!(matches!(cause([5, 5], None, 2, None), Some(TermsError::Handicap(_))));
    assert!(matches!(cause([9, 9], None, 0, Some(f64::NAN)), Some(TermsError::Komi(_))));
    let endless = Timing::ByoYomi { main: 0, period: u32::MAX, periods: u32::MAX };
    assert_eq!(
        Terms::even(Size::NINE).with_timing(endless).start().err(),
        Some(TermsError::Timing)
    );
}

#[test]
fn an_outcome_is_written_as_it_is_read() {
    for text in ["B+R", "W+T", "B+F", "W+0.5", "B+10361", "0", "Void"] {
        assert_eq!(text.parse::<Outcome>().unwrap().to_string(), text);
    }
    for text in ["", "B+", "X+R", "B+-1", "W+NaN"] {
        assert!(text.parse::<Outcome>().is_err(), "{text}");
    }
}

#[test]
fn a_history_keeps_the_ko_the_handicap_and_the_passes_that_count() {
    for moves in ["A2 A1 pass B2 pass C1 B1", "pass pass resume", "E5 pass pass resume pass"] {
        let mut game = Terms::new(Size::NINE, Preset::Japanese, 2).start().unwrap();
        for name in moves.split(' ') {
            match game.size().parse_move(name) {
                Ok(played) => game.play(game.to_move(), played).unwrap(),
                Err(_) => game.resume(),
            }
        }
        let again = History::of(&game).replay();
        assert_eq!((again.board(), again.turns()), (game.board(), game.turns()), "{moves}");
        assert_eq!((again.ko(), again.passes(), again.handicap), (game.ko(), game.passes(), 2));
    }
}

#[test]
fn a_stopped_clock_loses_no_time_and_a_stop_earns_none() {
    let mut clock = GameClock::new(Timing::Fischer { main: 60, increment: 5 });
    clock.start(Black, 0);
    assert_eq!(clock.deadline(), Some(60 * SECOND));
    clock.stop(10 * SECOND);
    assert_eq!(clock.deadline(), None);
    clock.start(Black, 500 * SECOND);
    clock.start(White, 520 * SECOND);
    let left = |color| clock.reading(color, 521 * SECOND).unwrap().millis / SECOND;
    assert_eq!([left(Black), left(White)], [30, 59]);
}

#[test]
fn a_move_in_byo_yomi_renews_the_period_but_not_those_that_were_used_up() {
    let mut clock = GameClock::new(Timing::ByoYomi { main: 10, period: 30, periods: 3 });
    clock.start(White, 0);
    clock.end_turn(45 * SECOND);
    assert_eq!(clock.reading(White, 0), Some(Reading { millis: 30 * SECOND, periods: Some(2) }));
}

#[test]
fn a_refund_gives_back_no_more_than_the_turn_has_taken() {
    let mut clock = GameClock::new(Timing::Fischer { main: 60, increment: 0 });
    clock.start(Black, 0);
    clock.refund(999 * SECOND, 20 * SECOND);
    assert_eq!(clock.deadline(), Some(80 * SECOND));
}

#[test]
fn an_untimed_game_has_no_reading_and_no_deadline() {
    let mut clock = GameClock::new(Timing::None);
    clock.start(Black, 0);
    assert_eq!((clock.reading(Black, SECOND), clock.deadline()), (None, None));
}

#[test]
fn a_canadian_period_begins_again_after_its_last_stone() {
    let mut clock = GameClock::new(Timing::Canadian { main: 10, period: 60, stones: 3 });
    let mut turn = |seconds: i64| {
        clock.take_turn(Black, seconds * SECOND);
        let left = clock.reading(Black, 0).unwrap().millis / SECOND;
        (left, clock.overtime_count(Black, 0))
    };
    assert_eq!(turn(4), (6, None));
    // The move that uses up the main time is the period's first.
    assert_eq!(turn(11), (55, Some(2)));
    assert_eq!(turn(50), (5, Some(1)));
    assert_eq!(turn(4), (60, Some(3)));
    clock.start(Black, 0);
    assert_eq!(clock.deadline(), Some(60 * SECOND));
}

#[test]
fn a_time_control_reads_back_from_its_text_within_the_limits() {
    for text in ["none", "fischer 300 0", "byo-yomi 0 30 5", "canadian 600 300 25", "days 3"] {
        assert_eq!(text.parse::<Timing>().unwrap().to_string(), text);
    }
    for text in ["", "fischer 300", "fischer 0 5", "canadian 1 1 0", "byo-yomi 1 -1 1"] {
        assert!(text.parse::<Timing>().is_err(), "{text}");
    }
}
