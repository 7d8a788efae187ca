use hoshi_app::{Event, GameSetup, KeyPress, PlayAction, TimeControl, Vertex, View, Viewport};
use hoshi_rules::Size;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    New(NewGame),
    Tap(String),
    Click(String),
    Key(Key),
    Resize([f32; 2]),
    Pass,
    Resign,
    Undo,
    Accept,
    Resume,
    Pause,
    Unpause,
    Wait,
    View,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    size: Sides,
    black: String,
    white: String,
    komi: Option<f64>,
    rules: Option<String>,
    handicap: Option<u8>,
    clock: Option<Clock>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Clock {
    main: f64,
    increment: f64,
    period: f64,
    periods: u32,
    stones: u32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "a size is a number from 2 to 25, or [width, height]")]
enum Sides {
    Square(u16),
    Oblong([u16; 2]),
}

#[derive(Clone, Copy, Deserialize)]
pub enum Key {
    ArrowLeft,
    ArrowRight,
    ArrowUp,
    ArrowDown,
    Enter,
    #[serde(rename = "p", alias = "P")]
    Pass,
}

impl Request {
    /// The event that this stands for, if any. It fails on a value that no shell could send.
    pub fn event(&self, view: &View) -> Result<Option<Event>, String> {
        Ok(Some(match self {
            Request::New(game) => Event::NewTimedGame {
                setup: game.setup()?,
                clock: game.clock.map(Clock::time_control).transpose()?.unwrap_or_default(),
            },
            Request::Tap(name) => Event::Tap { point: vertex(view, name)? },
            Request::Click(name) => Event::Click { point: vertex(view, name)? },
            Request::Key(key) => Event::Key { key: key.press() },
            Request::Resize(sides) if sides.iter().all(|side| side.is_finite() && *side > 0.0) => {
                Event::Resize { viewport: Viewport::plain(sides[0], sides[1]) }
            }
            Request::Resize(_) => return Err("a screen's sides are greater than zero".to_owned()),
            Request::Pass => Event::Pass,
            Request::Resign => Event::Resign,
            Request::Undo => Event::Undo,
            Request::Accept => Event::Accept,
            Request::Resume => Event::Resume,
            Request::Pause => Event::Play { action: PlayAction::Pause },
            Request::Unpause => Event::Play { action: PlayAction::Unpause },
            Request::Wait | Request::View => return Ok(None),
        }))
    }
}

impl NewGame {
    fn setup(&self) -> Result<GameSetup, String> {
        let [width, height] = match self.size {
            Sides::Square(side) => [side; 2],
            Sides::Oblong(sides) => sides,
        };
        let level = |player: &str| (player != "human").then(|| player.to_owned());
        let setup = GameSetup {
            width: width.into(),
            height: height.into(),
            black_level: level(&self.black),
            white_level: level(&self.white),
            handicap: self.handicap.unwrap_or(0).into(),
            komi: self.komi,
            rules: self.rules.clone(),
        };
        setup.check().map(|()| setup)
    }
}

impl Clock {
    fn time_control(self) -> Result<TimeControl, String> {
        let Clock { periods, stones, .. } = self;
        let lengths = [self.main, self.increment, self.period];
        if lengths.iter().any(|&length| length < 0.0 || length.fract() != 0.0)
            || lengths == [0.0; 3]
        {
            return Err("a clock's lengths are whole seconds, and not all zero".to_owned());
        }
        let [main, increment, period] = lengths.map(|length| length as u32);
        let clock = TimeControl { main, increment, period, periods, stones };
        clock.check().map(|()| clock)
    }
}

impl Key {
    fn press(self) -> KeyPress {
        match self {
            Key::ArrowLeft => KeyPress::Left,
            Key::ArrowRight => KeyPress::Right,
            Key::ArrowUp => KeyPress::Up,
            Key::ArrowDown => KeyPress::Down,
            Key::Enter => KeyPress::Enter,
            Key::Pass => KeyPress::Pass,
        }
    }
}

/// With no game open, any point of the largest board will do: touching it does nothing.
fn vertex(view: &View, name: &str) -> Result<Vertex, String> {
    let size = view.board().and_then(|board| board.position.size());
    let size = size.map_or_else(|| Size::square(Size::MAX_SIDE.into()), Ok);
    let point = size.map_err(|error| error.to_string())?.parse_vertex(name);
    point.map(Vertex::from).map_err(|error| error.to_string())
}
