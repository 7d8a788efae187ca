//! Values come back from JSON as they were, and no JSON gives one that could not be built.

use std::fmt::Debug;

use hoshi_rules::{Board, Color, Grid, Move, Point, Preset, Rules, Score, Size};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[track_caller]
fn comes_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
}

#[track_caller]
fn is_refused<T: DeserializeOwned + Debug>(json: &str, cause: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn values_come_back_as_they_were() {
    comes_back((Color::BOTH, [Move::Pass, Point::new(3, 24).into()]));
    comes_back(Preset::ALL.map(Preset::rules));
    comes_back(Rules { suicide: true, ..Preset::Japanese.rules() });
    comes_back([6.3, -0.001, 10_000.0].map(|points| Score::from_f64(points).unwrap()));
    comes_back(["X.O\n..X", "X\n."].map(|diagram| diagram.parse::<Board>().unwrap()));
    comes_back(Grid::from_fn(Size::new(3, 2).unwrap(), |at| f32::from(at.x + 3 * at.y) / 7.0));
}

#[test]
fn what_breaks_an_invariant_is_refused() {
    is_refused::<Size>("[26, 9]", "26×9 board is not supported");
    is_refused::<Score>("1e9", "not a number of points");
    is_refused::<Board>(r#""X.\n.""#, "differ in length");
    is_refused::<Grid<u8>>("[[2, 2], [1, 2, 3]]", "one value for each point");
    is_refused::<Grid<u8>>("[[0, 0], []]", "0×0 board is not supported");
}
