//! The state of a GTP conversation, and its commands.

use std::path::Path;
use std::time::{Duration, Instant};

use hoshi_engine::{Budget, Cancel, Decision, Engine};
use hoshi_rules::{
    Color, Count, Game, Illegal, Move, Point, Preset, Rules, Score, Size, Status, count,
};

use super::arguments::{Answer, color, number, seconds, word};
use super::clock::Clock;
use super::{analysis, cleanup, rules};

/// More black stones in a row at the start are a position that is being set up.
const MAX_PLAYED_HANDICAP: usize = 9;

type Handler = fn(&mut Session, &[&str]) -> Answer;

const COMMANDS: [(&str, Handler); 32] = [
    ("protocol_version", |_, _| Ok("2".to_owned())),
    ("name", |session, _| Ok(session.name.clone())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").to_owned())),
    ("known_command", |_, args| {
        word(args, 0).map(|name| names().any(|known| known == name).to_string())
    }),
    ("list_commands", |_, _| Ok(Vec::from_iter(names()).join("\n"))),
    ("quit", |_, _| Ok(String::new())),
    ("boardsize", Session::boardsize),
    ("rectangular_boardsize", Session::boardsize),
    ("clear_board", |session, _| session.clear(session.game.size())),
    ("komi", Session::komi),
    ("fixed_handicap", Session::fixed_handicap),
    ("place_free_handicap", Session::place_free_handicap),
    ("set_free_handicap", Session::set_free_handicap),
    ("play", Session::play),
    ("genmove", |session, args| session.genmove(color(args, 0)?, false, Instant::now())),
    ("kgs-genmove_cleanup", |session, args| session.genmove(color(args, 0)?, true, Instant::now())),
    ("reg_genmove", Session::reg_genmove),
    ("undo", Session::undo),
    ("is_legal", Session::is_legal),
    ("captures", |session, args| Ok(session.game.captures(color(args, 0)?).to_string())),
    ("time_settings", Session::time_settings),
    ("time_left", Session::time_left),
    ("final_score", |session, _| Ok(session.count().margin.result())),
    ("final_status_list", Session::final_status_list),
    ("loadsgf", Session::loadsgf),
    ("showboard", |session, _| Ok(session.drawing())),
    ("list_stones", Session::list_stones),
    ("kata-get-rules", |session, _| Ok(rules::to_json(session.game.rules))),
    ("kata-set-rules", |session, args| session.set_rules(rules::of_katago(&args.join(" "))?)),
    ("kgs-rules", |session, args| session.set_rules(rules::named(word(args, 0)?)?)),
    ("kgs-time_settings", Session::kgs_time_settings),
    ("kgs-game_over", |_, _| Ok(String::new())),
];

fn handler(name: &str) -> Option<Handler> {
    COMMANDS.iter().find(|(known, _)| *known == name).map(|&(_, handler)| handler)
}

fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|known| known.0).chain(analysis::COMMANDS.map(|known| known.0))
}

pub struct Session {
    name: String,
    /// `play` takes any empty point, since the controller's rules may not be ours.
    pub trusts_moves: bool,
    pub engine: Engine,
    budget: Budget,
    pub game: Game,
    /// The game began on an empty board, so Black's first moves may be a handicap.
    began_empty: bool,
    /// In Japanese byo-yomi, `time_left` gives periods in place of stones.
    counts_periods: bool,
    full_clock: Option<Clock>,
    clocks: [Option<Clock>; 2],
}

impl Session {
    pub fn new(engine: Engine, budget: Budget, rules: Preset, name: String) -> Session {
        let game = Game::new(Size::NINETEEN, rules.rules(), rules.komi(0));
        Session {
            name,
            trusts_moves: false,
            engine,
            budget,
            game,
            began_empty: true,
            counts_periods: false,
            full_clock: None,
            clocks: [None; 2],
        }
    }

    pub fn execute(&mut self, words: &[&str]) -> Answer {
        let handler = words.first().and_then(|name| handler(name)).ok_or("unknown command")?;
        handler(self, &words[1..])
    }

    /// Thinks as the opponent until `wait` returns, for no longer than on a move of its own. What it
    /// finds stays in the tree.
    pub fn ponder_during<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        let cancel = Cancel::default();
        std::thread::scope(|scope| {
            scope.spawn(|| {
                self.engine.choose(&self.game, self.game.to_move(), self.budget, &cancel)
            });
            let result = wait();
            cancel.cancel();
            result
        })
    }

    fn clear(&mut self, size: Size) -> Answer {
        self.game = Game::new(size, self.game.rules, self.game.komi);
        self.began_empty = true;
        self.clocks = [self.full_clock; 2];
        Ok(String::new())
    }

    fn boardsize(&mut self, args: &[&str]) -> Answer {
        let side = |index| number::<i64>(args, index).map(|side| side.try_into().unwrap_or(0));
        let (width, height) = (side(0)?, side(usize::from(args.len() > 1))?);
        self.clear(Size::new(width, height).map_err(|_| "unacceptable size")?)
    }

    fn set_rules(&mut self, rules: Rules) -> Answer {
        self.game.rules = rules;
        Ok(String::new())
    }

    fn komi(&mut self, args: &[&str]) -> Answer {
        let komi = Score::from_f64(number(args, 0)?);
        self.game.komi = komi.map_err(|error| format!("syntax error: {error}"))?;
        Ok(String::new())
    }

    fn vertices(&self, points: &[Point]) -> String {
        points.iter().map(|&point| self.game.size().vertex(point)).collect::<Vec<_>>().join(" ")
    }

    fn list_stones(&mut self, args: &[&str]) -> Answer {
        let wanted = color(args, 0)?;
        let stones = self.game.board().stones().filter(|&(_, color)| color == wanted);
        Ok(self.vertices(&stones.map(|(point, _)| point).collect::<Vec<_>>()))
    }

    fn require_empty_board(&self) -> Answer<()> {
        self.game.board().stones().next().map_or(Ok(()), |_| Err("board not empty".to_owned()))
    }

    fn start_with(&mut self, stones: &[Point]) -> Answer {
        self.game =
            Game::with_handicap_at(self.game.size(), stones, self.game.rules, self.game.komi);
        self.began_empty = false;
        Ok(self.vertices(stones))
    }

    fn fixed_handicap(&mut self, args: &[&str]) -> Answer {
        self.require_empty_board()?;
        let stones = self.game.size().handicap_points(number(args, 0)?);
        self.start_with(&stones.map_err(|_| "invalid number of stones")?)
    }

    fn place_free_handicap(&mut self, args: &[&str]) -> Answer {
        self.require_empty_board()?;
        let (size, wanted) = (self.game.size(), number(args, 0)?);
        if !(2..size.area()).contains(&wanted) {
            return Err("invalid number of stones".to_owned());
        }
        self.start_with(&hoshi_engine::free_handicap(size, wanted))
    }

    fn set_free_handicap(&mut self, args: &[&str]) -> Answer {
        self.require_empty_board()?;
        let size = self.game.size();
        let mut stones: Vec<Point> = args.iter().flat_map(|text| size.parse_vertex(text)).collect();
        stones.sort_unstable();
        stones.dedup();
        if stones.len() != args.len() || !(2..size.area()).contains(&stones.len()) {
            return Err("bad vertex list".to_owned());
        }
        self.start_with(&stones).map(|_| String::new())
    }

    /// A colour and a move. The move may lie off this board, which makes it illegal, not malformed.
    fn colored_move(&self, args: &[&str]) -> Answer<(Color, Option<Move>)> {
        let (color, text) = (color(args, 0)?, word(args, 1)?);
        let largest = Size::square(Size::MAX_SIDE.into()).map_err(|error| error.to_string())?;
        largest.parse_move(text).map_err(|_| "syntax error: a vertex was expected")?;
        Ok((color, self.game.size().parse_move(text).ok()))
    }

    fn play(&mut self, args: &[&str]) -> Answer {
        let (color, played) = self.colored_move(args)?;
        let played = played.ok_or("illegal move")?;
        match self.game.play(color, played) {
            Ok(()) => {}
            Err(Illegal::Ko | Illegal::Superko | Illegal::Suicide) if self.trusts_moves => {
                self.game.play_unchecked(color, played);
            }
            Err(_) => return Err("illegal move".to_owned()),
        }
        self.note_handicap();
        Ok(String::new())
    }

    fn undo(&mut self, _: &[&str]) -> Answer {
        self.game.undo().ok_or("cannot undo")?;
        self.note_handicap();
        Ok(String::new())
    }

    /// Some controllers send handicap stones as moves.
    fn note_handicap(&mut self) {
        if self.began_empty {
            let turns = self.game.turns().iter();
            let stones = turns.take_while(|it| it.color == Color::Black && it.played != Move::Pass);
            let count = Some(stones.count()).filter(|it| (2..=MAX_PLAYED_HANDICAP).contains(it));
            self.game.handicap = count.unwrap_or(0);
        }
    }

    fn is_legal(&mut self, args: &[&str]) -> Answer {
        let (color, played) = self.colored_move(args)?;
        Ok(u8::from(played.is_some_and(|played| self.game.check(color, played).is_ok()))
            .to_string())
    }

    /// The engine's move, or nothing if it resigns.
    fn think(&mut self, color: Color, captures_dead: bool) -> Option<Move> {
        let mut game = self.game.clone();
        game.rules.removes_dead &= !captures_dead;
        let budget =
            self.allowance(color).map_or(self.budget, |time| self.budget.at_most_time(time));
        let choice = match self.engine.choose(&game, color, budget, &Cancel::default())? {
            Decision::Move(played) => Some(played),
            Decision::Resign => None,
        };
        if !captures_dead || choice.and_then(Move::point).is_some() {
            return choice;
        }
        game.rules.removes_dead = true;
        let dead = self.engine.dead_stones(&game, &Cancel::default())?;
        cleanup::capturing_move(&game, color, &dead).map(Move::Play).or(choice)
    }

    /// The most that this player's next move may take, if there is a clock.
    pub fn allowance(&self, color: Color) -> Option<Duration> {
        let empty_points = self.game.size().area() - self.game.board().stones().count();
        self.clocks[color.index()].map(|clock| clock.allowance(empty_points))
    }

    fn name_of(&self, choice: Option<Move>) -> String {
        choice.map_or_else(|| "resign".to_owned(), |played| self.game.size().move_name(played))
    }

    pub fn genmove(&mut self, color: Color, captures_dead: bool, started: Instant) -> Answer {
        let choice = self.think(color, captures_dead);
        if let Some(played) = choice {
            self.game.play(color, played).map_err(|illegal| illegal.to_string())?;
        }
        if let Some(clock) = &mut self.clocks[color.index()] {
            clock.charge(started.elapsed());
        }
        Ok(self.name_of(choice))
    }

    fn reg_genmove(&mut self, args: &[&str]) -> Answer {
        let choice = self.think(color(args, 0)?, false);
        Ok(self.name_of(choice))
    }

    fn time_settings(&mut self, args: &[&str]) -> Answer {
        self.set_clock(Clock::new(seconds(args, 0)?, seconds(args, 1)?, number(args, 2)?), false)
    }

    fn kgs_time_settings(&mut self, args: &[&str]) -> Answer {
        match word(args, 0)? {
            "none" => self.set_clock(None, false),
            "absolute" => self.set_clock(Clock::new(seconds(args, 1)?, 0.0, 0), false),
            "canadian" => self.time_settings(&args[1..]),
            "byoyomi" => {
                let period = if number::<u32>(args, 3)? > 0 { seconds(args, 2)? } else { 0.0 };
                self.set_clock(Clock::new(seconds(args, 1)?, period, 1), true)
            }
            _ => Err("syntax error: a clock is none, absolute, byoyomi or canadian".to_owned()),
        }
    }

    fn set_clock(&mut self, clock: Option<Clock>, counts_periods: bool) -> Answer {
        (self.full_clock, self.clocks, self.counts_periods) = (clock, [clock; 2], counts_periods);
        Ok(String::new())
    }

    fn time_left(&mut self, args: &[&str]) -> Answer {
        let (color, left, stones) = (color(args, 0)?, seconds(args, 1)?, number::<u32>(args, 2)?);
        let stones = if self.counts_periods { stones.min(1) } else { stones };
        // Some controllers report zero time in a game that has no clock.
        if self.full_clock.is_some() || left > 0.0 {
            self.clocks[color.index()] = Some(Clock::reported(self.full_clock, left, stones));
        }
        Ok(String::new())
    }

    fn count(&mut self) -> Count {
        count(
            &self.game,
            &self.engine.dead_stones(&self.game, &Cancel::default()).unwrap_or_default(),
        )
    }

    fn final_status_list(&mut self, args: &[&str]) -> Answer {
        let wanted: &[Status] = match word(args, 0)? {
            "alive" => &[Status::Alive, Status::UnconditionallyAlive],
            "dead" => &[Status::Dead],
            "seki" => &[Status::Seki],
            _ => return Err("syntax error: a status is alive, dead or seki".to_owned()),
        };
        let shapes = self.count().shapes.into_iter().filter(|shape| wanted.contains(&shape.status));
        Ok(shapes.map(|shape| self.vertices(&shape.stones)).collect::<Vec<_>>().join("\n"))
    }

    /// Loads the position before the given move. The rules stay as they are.
    fn loadsgf(&mut self, args: &[&str]) -> Answer {
        let path = Path::new(word(args, 0)?);
        let before_move: usize = if args.len() > 1 { number(args, 1)? } else { usize::MAX };
        let record = hoshi_record::read_file(path).map_err(|error| {
            eprintln!("hoshi: {}: {error}", path.display());
            "cannot load file"
        })?;
        let rules = self.game.rules;
        self.game = record.replay_to(before_move.saturating_sub(1));
        (self.game.rules, self.began_empty) = (rules, false);
        Ok(self.game.to_move().to_string())
    }

    fn drawing(&self) -> String {
        let size = self.game.size();
        let spaced =
            |row: &mut dyn Iterator<Item = char>| row.flat_map(|c| [' ', c]).collect::<String>();
        let letters = format!("  {}", spaced(&mut (0..size.width()).map(Size::column_letter)));
        let numbered = self.game.board().rows().into_iter().zip((1..=size.height()).rev());
        let rows: String =
            numbered.map(|(row, n)| format!("{n:2}{} {n}\n", spaced(&mut row.chars()))).collect();
        let [black, white] = Color::BOTH.map(|color| self.game.captures(color));
        format!("\n{letters}\n{rows}{letters}\nBlack (X) has captured {black}, White (O) {white}")
    }
}
