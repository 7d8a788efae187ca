//! The lessons. Their words are in the catalogue, where each step is an attribute of its lesson.

use hoshi_coach::{Kind, Listed, catalog};
use hoshi_engine::Rank;

use super::progress::ProgressLog;
use crate::api::Refusal;
use crate::ui::texts::widget_id;

/// A harder problem is no drill for a beginner.
const HARDEST_DRILL: Rank = Rank::LADDER[4];
/// The steps on superko were once the last of the lesson on ko, after so many others.
const KO_STEPS: usize = 3;

pub struct Chapter {
    pub message: &'static str,
    /// The problems that follow it: each one's kind, and its place among the easiest of that kind.
    drills: &'static [(Kind, usize)],
    pub steps: &'static [Exercise],
}

impl Chapter {
    pub fn name(&self) -> &'static str {
        widget_id(self.message)
    }

    /// The name under which progress in it is kept.
    pub fn item(&self) -> String {
        format!("lesson {}", self.name())
    }

    pub fn steps_done(&self, progress: &ProgressLog) -> usize {
        let done = progress.of(&self.item()).done as usize;
        match self.name() {
            "superko" => {
                done.max((progress.of("lesson ko").done as usize).saturating_sub(KO_STEPS))
            }
            _ => done,
        }
    }

    pub fn drills(&self) -> impl Iterator<Item = &'static Listed> {
        let find = |&(kind, place): &(Kind, usize)| {
            catalog().iter().filter(|it| it.kind == kind && !it.is_on_large_board()).nth(place)
        };
        self.drills.iter().filter_map(find).filter(|listed| listed.rank <= HARDEST_DRILL)
    }

    pub fn has_drills(&self) -> bool {
        !self.drills.is_empty()
    }
}

pub struct Exercise {
    pub name: &'static str,
    /// The side of the board.
    pub side: usize,
    /// Its lowest rows, with spaces between them. Empty points at the end of a row are left out.
    pub rows: &'static str,
    /// Moves that lead up to it. Black is to move after them.
    pub prelude: &'static str,
    /// A stone of each marked string.
    pub marked: &'static str,
    pub ask: Ask,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ask {
    Read,
    /// Likewise, and the student may play both colours.
    Explore,
    AnyMove,
    /// One of these lines, with commas between them.
    Play(&'static str),
    Refused(Refusal),
    /// The goal is about the marked string.
    Live,
    Kill,
    Capture,
    FirstCapture,
    Choose {
        options: [i32; 3],
        right: i32,
    },
    /// Likewise, on a board that is counted with this stone dead.
    Count {
        dead: &'static str,
        options: [i32; 3],
        right: i32,
    },
    FirstGame,
}

const fn step(name: &'static str, rows: &'static str, ask: Ask) -> Exercise {
    Exercise { name, side: 7, rows, prelude: "", marked: "", ask }
}

impl Exercise {
    const fn marking(self, marked: &'static str) -> Exercise {
        Exercise { marked, ..self }
    }

    const fn after(self, prelude: &'static str) -> Exercise {
        Exercise { prelude, ..self }
    }

    const fn on(self, side: usize) -> Exercise {
        Exercise { side, ..self }
    }
}

const fn choose(options: [i32; 3], right: i32) -> Ask {
    Ask::Choose { options, right }
}

const fn count(options: [i32; 3], right: i32) -> Ask {
    Ask::Count { dead: "B5", options, right }
}

const FINISHED: &str = "..XO ..XO .OXO ..XXO ...XO ...XO ...XO";
const CORNER_POINTS: &str =
    "C3, C4, D3, D4, K3, K4, L3, L4, C10, C11, D10, D11, K10, K11, L10, L11";

pub const COURSE: [Chapter; 14] = [
    Chapter {
        message: "lesson-liberties",
        drills: &[],
        steps: &[
            step("place", "", Ask::AnyMove),
            step("middle", "...X . . .", choose([2, 4, 8], 4)),
            step("corner", "X", choose([2, 3, 4], 2)),
            step("string", "...O ..XXX . . .", choose([6, 7, 8], 7)).marking("D4"),
        ],
    },
    Chapter {
        message: "lesson-capture",
        drills: &[(Kind::Capture, 0), (Kind::Escape, 0), (Kind::Capture, 1)],
        steps: &[
            step("one", "...X ..XOX . . .", Ask::Play("D3")),
            step("chain", "..XX .XOO", Ask::Play("E1")),
            step("escape", "...O ..OXO . . .", Ask::Play("D3")),
            step("double", "..X.X .XO.OX . . .", Ask::Play("D4 C3 E3")),
        ],
    },
    Chapter {
        message: "lesson-capture-go",
        drills: &[(Kind::Capture, 2), (Kind::Escape, 1)],
        steps: &[step("play", "...XO ...OX . . .", Ask::FirstCapture)],
    },
    Chapter {
        message: "lesson-suicide",
        drills: &[],
        steps: &[
            step("forbidden", "...O ..O.O ...O . .", Ask::Refused(Refusal::Suicide)),
            step("capturing", "XX OOX .OX", Ask::Play("A1")),
        ],
    },
    Chapter {
        message: "lesson-eyes",
        drills: &[(Kind::Live, 0), (Kind::Kill, 0), (Kind::Live, 1)],
        steps: &[
            step("safe", "XXXXX OOOOX .O.OX", Ask::Refused(Refusal::Suicide)),
            step("live", "OOOOO XXXXO ...XO", Ask::Live).marking("A2"),
            step("kill", "XXXXXXX XOOOOOX XO...OX", Ask::Kill).marking("B2"),
        ],
    },
    Chapter {
        message: "lesson-ko",
        drills: &[(Kind::Ko, 0), (Kind::Ko, 1)],
        steps: &[
            step("take", "...XO ..XO.O ...XO . .", Ask::Play("E4")).marking("D4"),
            step("retake", "...XO ..X.XO ...XO . .", Ask::Refused(Refusal::Ko)).after("D4"),
            step("threat", "OOO XX ...XO ..X.XO ...XO . .", Ask::Play("C6 D7 E4, D7 C6 E4"))
                .after("D4")
                .marking("A7"),
        ],
    },
    Chapter {
        message: "lesson-false-eyes",
        drills: &[(Kind::Kill, 1), (Kind::Live, 2), (Kind::Kill, 2)],
        steps: &[
            step("take", "XXXX OOOXXX .O.OOX", Ask::Play("C1")).marking("D1"),
            step("kill", "XXXXX OOO.X .O.OX", Ask::Kill).marking("A2"),
            step("live", "OOOOOOO OXXXX.O OX.X.XO", Ask::Live).marking("B2"),
        ],
    },
    Chapter {
        message: "lesson-ladders",
        drills: &[(Kind::Ladder, 0), (Kind::Ladder, 1), (Kind::Net, 0)],
        steps: &[
            step("ladder", "....X ...XO .....X . . .", Ask::Capture).on(9).marking("E5"),
            step("net", "....XX ...XO ...X ......O . .", Ask::Capture).on(9).marking("E5"),
        ],
    },
    Chapter {
        message: "lesson-borders",
        drills: &[(Kind::Endgame, 0), (Kind::Endgame, 1)],
        steps: &[
            step("gap", "..XO ..XO ..XO ...O ..XO ..XO ..XO", Ask::Play("C4")),
            step("edge", "..XO ..XO ..XO ..XXO ...XO ...XO ....O", Ask::Play("D1")),
            step("pass", "..XO ..XO ..XO ..XXO ...XO ...XO ...XO", Ask::Play("pass pass")),
        ],
    },
    Chapter {
        message: "lesson-counting",
        drills: &[],
        steps: &[
            step("territory", FINISHED, count([16, 17, 18], 17)),
            step("japanese", FINISHED, count([17, 18, 25], 18)),
            step("chinese", FINISHED, count([18, 24, 25], 25)),
            step("komi", FINISHED, Ask::Read),
        ],
    },
    Chapter {
        message: "lesson-corners",
        drills: &[],
        steps: &[
            step(
                "compare",
                "..X..X ..X..X ...XX . .....XX ....X..X XX..X..X ..X..XX ..X",
                choose([6, 8, 12], 8),
            )
            .on(9),
            step("open", "", Ask::Play(CORNER_POINTS)).on(13),
        ],
    },
    Chapter {
        message: "lesson-first-game",
        drills: &[],
        steps: &[step("start", "", Ask::FirstGame).on(9)],
    },
    Chapter {
        message: "lesson-seki",
        drills: &[(Kind::Seki, 0), (Kind::Seki, 1)],
        steps: &[
            step("make", "XXXXXXX OOOOOOX .X.X.OX", Ask::Play("C1")).marking("B1 D1"),
            step("stand", "XXXXXXX OOOOOOX .XXX.OX", Ask::Explore),
        ],
    },
    Chapter {
        message: "lesson-superko",
        drills: &[],
        steps: &[
            step("give", "OOXX .X.X", Ask::Play("A1 C1")).marking("B1"),
            step("superko", "OOXX .X.X", Ask::Refused(Refusal::Superko)).after("A1 C1"),
        ],
    },
];
