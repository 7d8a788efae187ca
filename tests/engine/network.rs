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
    use serde_json::Value;

    use super::*;
    use crate::support::{shared_cases, shared_data, shared_network};

    #[test]
    #[ignore = "needs the shared test data"]
    fn eval_agrees_with_katago_on_every_kernel() {
        let (cases, folder) = (shared_cases("net/reference.jsonl"), tempfile::tempdir().unwrap());
        let mut eval = hoshi();
        eval.args(["net", "eval", "--json", "--net"]).arg(shared_network()).current_dir(&folder);
        for (index, case) in cases.iter().enumerate() {
            fs::write(folder.path().join(index.to_string()), case["sgf"].as_str().unwrap())
                .unwrap();
            eval.arg(index.to_string());
        }
        let numbers = |value: &Value| -> Vec<f64> {
            value
                .as_array()
                .map_or(std::slice::from_ref(value), Vec::as_slice)
                .iter()
                .map(|each| each.as_f64().unwrap())
                .collect()
        };
        for kernel in hoshi_engine::Kernel::available() {
            let found =
                json_lines(&eval.env("HOSHI_KERNEL", kernel.name()).output().unwrap().stdout);
            assert!(!cases.is_empty() && found.len() == cases.len());
            for (case, found) in cases.iter().zip(&found) {
                for field in ["policy", "pass", "white_win", "white_lead", "white_ownership"] {
                    let [expected, found] = [&case[field], &found[field]].map(numbers);
                    assert_eq!(expected.len(), found.len());
                    let agree = expected.iter().zip(found).all(|(a, b)| (a - b).abs() < 0.002);
                    assert!(agree, "{field} on {kernel:?} in {}", case["sgf"]);
                }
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
            command.args(args).output().unwrap().status.success()
        };
        assert!(!run(&["gtp", "--level", "max"]));
        assert!(run(&["net", "install"]) && run(&["gtp", "--level", "max"]));
    }
}
