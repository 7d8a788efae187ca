use hoshi_app::*;

use crate::phone::{PEOPLE, Phone};

/// Phones, tablets, split screens and a desktop, in dp. Each is tried both ways up.
const WINDOWS: [(f32, f32); 8] = [
    (320.0, 568.0),
    (360.0, 640.0),
    (412.0, 915.0),
    (412.0, 440.0),
    (360.0, 320.0),
    (673.0, 841.0),
    (800.0, 1280.0),
    (1080.0, 1920.0),
];

fn viewport(width: f32, height: f32, font_scale: f32) -> Viewport {
    let density = 2.625;
    let insets = Margins { top: 24.0 * density, bottom: 16.0 * density, ..Margins::default() };
    let (width, height) = (width * density, height * density);
    Viewport { width, height, insets, density, pixel_ratio: 1.0, font_scale }
}

fn phones_in_each_phase() -> Vec<Phone> {
    let steps: [fn(&Phone); 10] = [
        |_| {},
        |phone| phone.send(Event::SetToggle { toggle: SettingToggle::FaceToFace, on: true }),
        |phone| phone.play("pass pass"),
        |phone| phone.send(Event::Replay { id: 1 }),
        |phone| phone.send(Event::OpenRecord { bytes: b"(;SZ[19:7];B[aa]C[Hm])".into() }),
        |phone| {
            phone.play("E5");
            phone.send(Event::Coach { action: CoachAction::Review { id: 1 } });
        },
        |phone| {
            phone.send(Event::Coach { action: CoachAction::OpenLesson { name: "ko".to_owned() } })
        },
        |phone| {
            phone.send(Event::Coach {
                action: CoachAction::OpenProblems { shelf: "grade-0".to_owned() },
            })
        },
        |phone| phone.press_all("back study start mark"),
        |phone| phone.press_all("back study start ask"),
    ];
    steps
        .map(|step| (Phone::new().start(19, PEOPLE), step))
        .into_iter()
        .map(|(phone, step)| {
            step(&phone);
            phone
        })
        .collect()
}

#[test]
fn nothing_overlaps_or_leaves_the_safe_area_and_controls_fit_a_thumb() {
    let windows = WINDOWS.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
    let viewports: Vec<_> =
        windows.flat_map(|(w, h)| [0.85, 1.0, 1.3, 2.0].map(|font| viewport(w, h, font))).collect();
    for (phase, phone) in phones_in_each_phase().iter().enumerate() {
        for &viewport in &viewports {
            phone.send(Event::Resize { viewport });
            let board = phone.board();
            let case = format!("phase {phase} in {viewport:?}");
            let (trees, rows): (Vec<_>, Vec<_>) =
                board.strips.iter().partition(|it| it.id == "nodes");
            let keys = rows.into_iter().flat_map(|row| &row.controls);
            let mut frames: Vec<Frame> = board
                .controls
                .iter()
                .chain(&board.toolbar)
                .chain(keys)
                .map(|placed| placed.frame)
                .collect();
            // The half of a small phone has no room for all at full size.
            let least = if viewport.width.max(viewport.height) > 400.0 * viewport.density {
                47.9
            } else {
                34.0
            };
            for frame in &frames {
                assert!(frame.width.min(frame.height) >= least * viewport.density, "{case}");
            }
            frames.extend([board.frame, board.status.frame, board.title_frame]);
            frames.extend(trees.iter().map(|tree| tree.frame));
            frames.extend(board.players.iter().map(|player| player.frame));
            frames.extend(board.details.map(|details| details.frame));
            frames.extend(board.scrubber.map(|scrubber| scrubber.frame));
            frames.extend(board.graph.map(|graph| graph.frame));
            frames.retain(|frame| frame.width != 0.0);
            for (index, a) in frames.iter().enumerate() {
                let inside = a.x > -0.1
                    && a.right() < viewport.width + 0.1
                    && a.y > viewport.insets.top - 0.1
                    && a.bottom() < viewport.height - viewport.insets.bottom + 0.1;
                assert!(inside && a.height > 0.0, "{a:?}, {case}");
                for b in &frames[..index] {
                    let across = a.right().min(b.right()) - a.x.max(b.x);
                    let down = a.bottom().min(b.bottom()) - a.y.max(b.y);
                    assert!(across.min(down) < 0.1, "{a:?} and {b:?}, {case}");
                }
            }
        }
    }
}

#[test]
fn the_board_fills_a_phones_shorter_side() {
    let phone = Phone::new().start(19, PEOPLE);
    for (width, height) in [(360.0, 640.0), (412.0, 915.0), (915.0, 412.0), (640.0, 360.0)] {
        let viewport = viewport(width, height, 1.0);
        phone.send(Event::Resize { viewport });
        let room = width.min(height - 40.0) * viewport.density;
        assert!(phone.board().frame.width > 0.96 * room, "{width}×{height}");
    }
}

#[test]
fn neither_large_text_nor_the_count_takes_much_of_the_board() {
    for phone in &phones_in_each_phase()[..4] {
        for font in [1.0, 2.0] {
            let viewport = viewport(360.0, 780.0, font);
            phone.send(Event::Resize { viewport });
            assert!(phone.board().frame.width > 0.87 * viewport.width, "{font}");
        }
    }
}

#[test]
fn a_tall_phone_has_the_board_low_and_gives_text_the_room_beneath_it() {
    let viewport = viewport(412.0, 915.0, 1.0);
    let phones = phones_in_each_phase();
    let gap_and_text = |phone: &Phone| {
        phone.send(Event::Resize { viewport });
        let (board, dp) = (phone.board(), viewport.density);
        let text = board.details.map_or(0.0, |details| details.frame.height);
        ((board.controls[0].frame.y - board.frame.bottom()) / dp, text / dp)
    };
    let [game, lesson, problem] = [0, 6, 7].map(|at| gap_and_text(&phones[at]));
    assert!(game.0 < 90.0, "{game:?}");
    for ((gap, text), least) in [(lesson, 220.0), (problem, 160.0)] {
        assert!(text > least && gap - text < 64.0 && gap < 300.0, "{gap} {text}");
    }
}

#[test]
fn a_long_name_gives_way_in_the_status() {
    for (name, short) in [
        ("Ann".to_owned(), "Ann"),
        ("Long ".repeat(8), "Long Long Long L…"),
        ("名".repeat(40), "名名名名名名名名…"),
    ] {
        let phone = Phone::new();
        phone.send(Event::Open { screen: Screen::NewGame });
        phone.press("players-friend");
        phone.send(Event::Edit { field: NameField::Black, text: name.clone() });
        phone.press("start");
        assert_eq!(phone.board().status.text, format!("{short} to play."));
        assert!(phone.board().players[0].description.contains(name.trim()));
        phone.play("E5");
        phone.send(Event::Resign);
        assert!(phone.board().status.text.contains(&format!("{short} w")));
    }
}

#[test]
fn face_to_face_turns_the_far_panel_only() {
    let phone = Phone::new().start(9, PEOPLE);
    phone.send(Event::SetToggle { toggle: SettingToggle::FaceToFace, on: true });
    let board = phone.board();
    let [black, white] = &board.players[..] else { panic!("two players") };
    assert!(white.upside_down && white.frame.bottom() <= board.frame.y);
    assert!(!black.upside_down && black.frame.y >= board.frame.bottom());
}

#[test]
fn a_full_board_is_a_short_list_of_shapes() {
    let phone = Phone::new().start(19, PEOPLE);
    let columns = "ABCDEFGHJKLMNOPQRS".chars();
    columns.for_each(|x| phone.play(&format!("{x}3 {x}4 {x}9 {x}12")));
    assert_eq!(phone.position().moves, 72);
    assert!(phone.board().shapes.len() <= 9);
}
