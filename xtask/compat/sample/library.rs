//! A small release for the tests to plant breaks in. program.rs is what it is frozen as.

pub const MAX_SIZE: u8 = 25;

#[derive(Clone, Copy, Debug)]
pub struct Point(pub u8, pub u8);

pub struct Rules { pub komi: f32 }

pub struct Setup { pub rules: Rules, pub handicap: u8 }

pub struct Control { pub label: String }

pub struct View { pub controls: Vec<Control> }

pub struct LogIn { pub name: String }

pub enum Event { Pass, Tap(Point), Start { setup: Setup } }

pub enum Effect { Say { text: String } }

#[derive(Default)]
pub struct Table { moves: Vec<Point> }

impl Table {
    pub const fn new() -> Self { Self { moves: Vec::new() } }
    pub fn send(&mut self, event: Event) -> Vec<Effect> { loop {} }
    pub fn moves(&self, from: &str) -> &[Point] { &self.moves }
    pub fn watch<F: Fn(View)>(&self, show: F) {}
}

impl std::str::FromStr for Point {
    type Err = String;
    fn from_str(text: &str) -> Result<Point, Self::Err> { loop {} }
}

pub struct Grid<T>(Vec<T>);

impl<T: Clone> Clone for Grid<T> { fn clone(&self) -> Self { loop {} } }

pub trait Shelf: Send {
    fn keep(&self, bytes: &[u8]);
    fn rest(&mut self) {}
}

pub trait Call {
    const ROUTE: &str;
    type Reply: Clone;
}

impl Call for LogIn { const ROUTE: &str = "login"; type Reply = u32; }

#[doc(hidden)]
pub fn unstable() {}
