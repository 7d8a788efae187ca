//! The words of a command.

use std::str::FromStr;

use hoshi_rules::Color;

pub type Answer<T = String> = Result<T, String>;

pub fn word<'a>(args: &[&'a str], index: usize) -> Answer<&'a str> {
    args.get(index).copied().ok_or_else(|| "syntax error: an argument is missing".to_owned())
}

pub fn number<T: FromStr>(args: &[&str], index: usize) -> Answer<T> {
    word(args, index)?.parse().map_err(|_| "syntax error: a number was expected".to_owned())
}

pub fn seconds(args: &[&str], index: usize) -> Answer<f64> {
    let seconds: f64 = number(args, index)?;
    (seconds.abs() < 1e10).then_some(seconds.max(0.0)).ok_or("syntax error: not a time".to_owned())
}

pub fn color(args: &[&str], index: usize) -> Answer<Color> {
    match word(args, index)?.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err("syntax error: a colour was expected".to_owned()),
    }
}
