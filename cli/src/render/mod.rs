//! `hoshi render`: a record's position as a picture.

pub mod raster;

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use hoshi_app::{PictureStyle, draw_position};

use crate::input::Input;
use crate::score::CountOptions;

#[derive(clap::Args)]
pub struct Args {
    /// A record in SGF, GIB, NGF or UGF; `-` is standard input
    file: PathBuf,
    /// The PNG file to write; `-` is standard output
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// Draw the position after so many moves [default: the last]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// The length of the picture's longer side
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u16).range(64..=4096))]
    pixels: u16,
    /// Use the dark theme's wood
    #[arg(long)]
    dark: bool,
    /// Leave out the letters and numbers at the edges
    #[arg(long)]
    no_coordinates: bool,
    /// Mark the dead stones and the owner of each point; --dead implies this
    #[arg(long)]
    score: bool,
    #[command(flatten)]
    counting: CountOptions,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut record = args.input.open(&args.file).context(args.file.display().to_string())?;
    record.info.rules = args.counting.rules(record.info.rules);
    let length = record.move_count();
    let moves = args.moves.unwrap_or(length);
    ensure!(moves <= length, "there is no move {moves}: the record has {length}");
    let game = record.replay_to(moves);
    let is_counted = args.score || args.counting.names_dead();
    let count = is_counted.then(|| args.counting.counter()?.count(&game)).transpose()?;

    let coordinates = !args.no_coordinates;
    let style = PictureStyle { side: args.pixels.into(), dark: args.dark, coordinates };
    let png = raster::png(&draw_position(&game, count.as_ref(), style))?;
    if args.output.as_os_str() == "-" {
        io::stdout().write_all(&png)?;
    } else {
        let path = &args.output;
        let is_record = path
            .canonicalize()
            .is_ok_and(|path| args.file.canonicalize().is_ok_and(|file| file == path));
        ensure!(!is_record, "{} is the record itself: name another output", path.display());
        fs::write(path, png).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(ExitCode::SUCCESS)
}
