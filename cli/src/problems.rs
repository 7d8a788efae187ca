//! `hoshi problems`: how the app reads a set of problems.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use hoshi_coach::{Goal, ProblemFile};
use hoshi_rules::Color;
use serde::Serialize;

use crate::batch::{Files, Report};
use crate::input;
use crate::text::fact;

/// Each line repeats the moves that it shares with others, so a small file could print without end.
const MAX_MOVES: usize = 2_000_000;

#[derive(clap::Args)]
#[command(mut_arg("files", |files| files.help("Sets of problems in SGF; `-` is standard input")))]
pub struct Args {
    #[command(flatten)]
    files: Files,
}

pub fn run(args: Args) -> Result<ExitCode> {
    args.files.run(|path| describe(ProblemFile::read(&input::load(path)?)?))
}

#[derive(Serialize)]
struct Set {
    title: String,
    problems: Vec<Problem>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Problem {
    to_move: &'static str,
    question: String,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    moves: Vec<String>,
    right: bool,
}

fn describe(file: ProblemFile) -> Result<Set> {
    let (mut problems, mut listed) = (Vec::new(), 0);
    for problem in file.problems {
        let (size, mut lines) = (problem.start.size(), Vec::new());
        if let Goal::Follow(solution) = &problem.goal {
            for (moves, right) in solution.leaves() {
                listed += moves.len();
                ensure!(listed <= MAX_MOVES, "its lines have over {MAX_MOVES} moves in all");
                let moves = moves.into_iter().map(|played| size.move_name(played)).collect();
                lines.push(Line { moves, right });
            }
        }
        let to_move = if problem.start.to_move() == Color::Black { "black" } else { "white" };
        problems.push(Problem { to_move, question: problem.text, lines });
    }
    let mut warnings = Vec::from_iter(file.warnings.iter().map(ToString::to_string));
    warnings.extend(file.is_game.then(|| "it is a game, and the app opens it as one".to_owned()));
    for (number, preface) in (1..).zip(&file.prefaces) {
        warnings.extend(preface.doubts.iter().map(|doubt| format!("problem {number}: {doubt}")));
    }
    Ok(Set { title: file.title, problems, warnings })
}

impl Report for Set {
    fn json(&self) -> impl Serialize {
        self
    }

    fn text(&self) -> Vec<String> {
        let mut text = Vec::from_iter((!self.title.is_empty()).then(|| fact("Title", &self.title)));
        text.extend(self.warnings.iter().map(|warning| fact("Warning", warning)));
        for (number, problem) in (1..).zip(&self.problems) {
            let question = Vec::from_iter(problem.question.split_whitespace()).join(" ");
            text.push(String::new());
            text.push(format!("  Problem {number}, {} to move. {question}", problem.to_move));
            let verdict = |line: &Line| if line.right { "Right" } else { "Wrong" };
            text.extend(problem.lines.iter().map(|line| fact(verdict(line), line.moves.join(" "))));
        }
        text
    }
}
