//! `hoshi net`, and the network's part in the other commands.

use std::fs;
use std::process::Output;

use crate::support::{hoshi, json_lines};
use crate::tiny_network::tiny_network;

fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn a_missing_or_bad_network_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), "(;SZ[5];B[cc])").unwrap();
    fs::write(folder.path().join("cut.bin"), &tiny_network(8, 2, true)[..900]).unwrap();
    let run = |args: &[&str], default: &str| {
        hoshi().args(args).current_dir(&folder).env("HOSHI_NET", default).output().unwrap()
    };
    for (args, cause) in [
        (&["gtp", "--level", "10k"][..], "10k needs a network"),
        (&["net", "eval", "game.sgf"], "hoshi net install"),
        (&["score", "game.sgf", "--net", "cut.bin"], "cut.bin: the network is cut short"),
        (&["bench", "--size", "2", "--net", "game.sgf"], "not a network"),
    ] {
        let output = run(args, "none");
        assert!(output.status.code() == Some(1) && stderr(&output).contains(cause), "{output:?}");
    }
    let output = run(&["score", "game.sgf"], "cut.bin");
    assert!(output.status.success() && stderr(&output).contains("using playouts"));
}

#[test]
fn eval_gives_illegal_points_no_share() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), "(;SZ[3:2]AW[ba][ab])").unwrap();
    fs::write(folder.path().join("net.txt"), tiny_network(8, 2, false)).unwrap();
    let args = ["net", "eval", "game.sgf", "--net", "net.txt", "--json"];
    let found = json_lines(&hoshi().args(args).current_dir(&folder).output().unwrap().stdout);
    let shares = found[0]["policy"].as_array().unwrap().iter().map(|each| each.as_f64().unwrap());
    assert_eq!(
        Vec::from_iter(shares.clone().map(|share| share > 0.0)),
        [false, false, true, false, true, true]
    );
    assert!((shares.sum::<f64>() + found[0]["pass"].as_f64().unwrap() - 1.0).abs() < 1e-5);
}

#[test]
fn install_refuses_a_file_with_another_sum() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("data/licenses")).unwrap();
    fs::write(folder.path().join("data/licenses/lightvector-KataGo.txt"), "other").unwrap();
    let mut install = hoshi();
    install.args(["net", "install", "--to", "net"]).current_dir(&folder).env("HOSHI_SHARED", ".");
    assert!(stderr(&install.output().unwrap()).contains("SHA-256 differs"));
    assert!(!folder.path().join("net").exists());
}

mod shared_data {
    use std::path::Path;

    use hoshi_engine::{Kernel, Network};
    use serde_json::Value;

    use super::*;
    use crate::support::{shared_cases, shared_data, shared_network};

    const LARGE: &str = "net/b10c384h6nbttflrs.bin.gz";

    fn eval(network: &Path, records: &[String], kernel: Kernel, precision: &str) -> Vec<Value> {
        let (mut eval, folder) = (hoshi(), tempfile::tempdir().unwrap());
        eval.args(["net", "eval", "--json", "--precision", precision, "--net"]).arg(network);
        for (index, record) in records.iter().enumerate() {
            fs::write(folder.path().join(index.to_string()), record).unwrap();
            eval.arg(index.to_string());
        }
        eval.current_dir(&folder).env("HOSHI_KERNEL", kernel.name());
        let found = json_lines(&eval.output().unwrap().stdout);
        assert!(!records.is_empty() && found.len() == records.len());
        found
    }

    fn numbers(value: &Value) -> Vec<f64> {
        let all = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        all.iter().map(|each| each.as_f64().unwrap()).collect()
    }

    #[test]
    #[ignore = "needs the shared test data"]
    fn eval_agrees_with_katago() {
        let (all, fastest) = (Kernel::available(), vec![Kernel::fastest()]);
        for (network, reference, kernels) in [
            (shared_network(), "", &all),
            (shared_data("net/b7c96h3tfrs-test5-cnorm.bin.gz"), "-b7c96h3", &fastest),
            (shared_data("net/b7c96h6kv3qk32v16tflrs-fson-bnh.bin.gz"), "-b7c96h6", &all),
            (shared_data(LARGE), "-b10c384", &fastest),
        ] {
            let cases = shared_cases(&format!("net/reference{reference}.jsonl"));
            let records =
                Vec::from_iter(cases.iter().map(|it| it["sgf"].as_str().unwrap().to_owned()));
            for &kernel in kernels {
                for (case, found) in cases.iter().zip(eval(&network, &records, kernel, "full")) {
                    for field in ["policy", "pass", "white_win", "white_lead", "white_ownership"] {
                        let [expected, found] = [&case[field], &found[field]].map(numbers);
                        assert_eq!(expected.len(), found.len());
                        let agree = expected.iter().zip(found).all(|(a, b)| (a - b).abs() < 0.002);
                        assert!(agree, "{field} of {network:?} on {kernel:?} in {}", case["sgf"]);
                    }
                }
            }
        }
    }

    mod long {
        use super::*;

        #[test]
        #[ignore = "needs the shared test data, and takes a minute"]
        fn packing_and_eight_bits_keep_the_best_move_and_the_win_rate() {
            let games = shared_cases("ranked-games.jsonl");
            let position = |(index, game): (usize, &Value)| {
                let nodes = Vec::from_iter(game["sgf"].as_str().unwrap().split(';'));
                nodes[..2 + index * 7919 % (nodes.len() - 2)].join(";") + ")"
            };
            let records = Vec::from_iter(games.iter().cycle().take(500).enumerate().map(position));
            let full = eval(&shared_data(LARGE), &records, Kernel::fastest(), "full");
            let packed = tempfile::NamedTempFile::new().unwrap();
            let original = fs::File::open(shared_data(LARGE)).unwrap();
            fs::write(&packed, Network::pack(original).unwrap()).unwrap();
            let best = |found: &Value| {
                let shares = [numbers(&found["policy"]), numbers(&found["pass"])].concat();
                (0..shares.len()).max_by(|&a, &b| shares[a].total_cmp(&shares[b]))
            };
            // Without VNNI, the weights of x86 have only 7 bits.
            let narrow = Kernel::available().into_iter().skip(1).filter(|it| it.name() == "avx2");
            for kernel in [Kernel::fastest()].into_iter().chain(narrow) {
                let fast = eval(packed.path(), &records, kernel, "fast");
                let (pairs, win) =
                    (full.iter().zip(&fast), |it: &Value| numbers(&it["white_win"])[0]);
                let kept = pairs.clone().filter(|(full, fast)| best(full) == best(fast)).count();
                let error =
                    pairs.map(|(full, fast)| (win(full) - win(fast)).abs()).sum::<f64>() / 500.0;
                println!(
                    "{}: the best move is kept in {kept} of 500, and the win rate within {error:.4}",
                    kernel.name()
                );
                assert!(kept >= 465 && error > 0.0 && error <= 0.015);
            }
        }
    }

    #[test]
    #[ignore = "needs the shared test data"]
    fn an_installed_network_is_found_by_every_command() {
        let home = tempfile::tempdir().unwrap();
        let run = |args: &[&str]| {
            let mut command = hoshi();
            command.env_clear().env("HOME", home.path()).env("HOSHI_SHARED", shared_data(".."));
            command.args(args).output().unwrap()
        };
        assert!(!run(&["gtp", "--level", "max"]).status.success());
        let installed = String::from_utf8(run(&["net", "install"]).stdout).unwrap();
        let large = Path::new(installed.trim()).with_file_name("large.bin");
        let changed = || large.metadata().unwrap().modified().unwrap();
        let first = changed();
        assert!(run(&["net", "install"]).status.success() && changed() == first);

        // A warning shows who reads the large one.
        fs::write(&large, "spoilt").unwrap();
        for (level, reads_large) in [("max", true), ("3d", false)] {
            let output = run(&["gtp", "--level", level]);
            assert!(output.status.success());
            assert_eq!(stderr(&output).contains("large.bin"), reads_large, "{level}");
        }
    }
}
