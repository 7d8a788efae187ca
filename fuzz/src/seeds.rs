//! Sound inputs for each target to start from.

#[path = "../../tests/support/tiny_network.rs"]
mod tiny_network;

use std::io::{Cursor, Read};

use hoshi_net::Network;
use tiny_network::{tiny_network, tiny_transformer};

const BACKUP: &[u8] = include_bytes!("../../core/library/tests/fixtures/backup-1.zip");
const RECORDS: [(&str, &str); 5] = [
    ("sgf", include_str!("../../tests/coach/problem-verdicts.sgf")),
    (
        "sgf",
        "(;FF[4]CA[UTF-8]SZ[9:7]KM[6.5]HA[2]RU[Japanese]AB[cc][gg:gf]RE[W+R]PL[W]\
         ;W[ee]C[a\\]b]BL[12.5](;B[]LB[aa:1]TR[bb];AE[cc])(;B[tt]))(;SZ[19];B[pd])",
    ),
    (
        "gib",
        "\\HS\n\\[GAMEBLACKNAME=first (3K)\\]\n\\[GAMEINFOMAIN=GRLT:3,ZIPSU:0,GONGJE:65,\\]\n\\HE\n\
         \\GS\nINI 0 1 2 &4\nSTO 0 2 2 15 3\nSKI 0 3\nSTO 0 4 2 3 16\n\\GE\n",
    ),
    (
        "ngf",
        "Game\n19\nfirst 3K*\nsecond 2D\nsite\n0\n0\n6\n20240101 [10:00]\n5\n\
         White wins by resign!\n2\nPMABBQEEQ\nPMACWEQQE\n",
    ),
    (
        "ugf",
        "[Header]\nSize=19\nHdcp=0,6.50\nPlayerB=first,3k,,\nWinner=B,C\nCoordinateType=IGS\n\
         [Data]\nQD,B1,1,3\nDP,W1,2,5\n",
    ),
];

fn backup_contents() -> Vec<u8> {
    let mut zip = zip::ZipArchive::new(Cursor::new(BACKUP)).expect("the fixture is a ZIP file");
    let file = |index| {
        let mut file = zip.by_index(index).ok()?;
        let mut bytes = format!("{}\n", file.name()).into_bytes();
        file.read_to_end(&mut bytes).ok().map(|_| bytes)
    };
    Vec::from_iter((0..).map_while(file)).join(&0)
}

/// Each with the name of its target.
pub fn seeds() -> Vec<(&'static str, Vec<u8>)> {
    let networks = [
        tiny_network(8, 2, false),
        tiny_network(15, 2, true),
        tiny_transformer(2, false),
        Network::pack(&tiny_transformer(2, true)[..]).expect("a sound network"),
    ];
    let records = RECORDS.map(|(target, text)| (target, text.into()));
    let backups = [BACKUP.to_vec(), backup_contents()].map(|file| ("backup", file));
    records.into_iter().chain(networks.map(|file| ("network", file))).chain(backups).collect()
}
