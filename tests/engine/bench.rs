use crate::support::{hoshi, json_lines};

#[test]
fn the_signature_does_not_depend_on_seed_or_threads() {
    let [first, second] = [["1", "1"], ["2", "2"]].map(|[seed, threads]| {
        let args = [
            "bench",
            "--json",
            "--size",
            "2",
            "--net",
            "none",
            "--seed",
            seed,
            "--threads",
            threads,
        ];
        json_lines(&hoshi().args(args).output().unwrap().stdout).remove(0)
    });
    assert!(first["playouts_per_second"].as_f64().unwrap() > 0.0);
    assert!(first["net_evals_per_second"].is_null());
    assert_eq!(first["signature"].as_str().unwrap().len(), 16);
    assert_eq!(first["signature"], second["signature"]);
}

#[test]
fn bad_flags_are_usage_errors() {
    for args in [
        &["bench", "--size", "26"][..],
        &["gtp", "--level", "9p"],
        &["gtp", "--seconds", "nan"],
        &["gtp", "--playouts", "0"],
        &["gtp", "--threads", "0"],
    ] {
        assert_eq!(hoshi().args(args).output().unwrap().status.code(), Some(2), "{args:?}");
    }
}
