//! Real games and problem sets, told apart by their content.

mod shared_data {
    use std::fs;
    use std::path::PathBuf;

    use hoshi_coach::{FileKind, classify};

    use crate::support::{shared_cases, shared_data};

    fn files(folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(shared_data(folder)).unwrap();
        let files = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
        assert!(!files.is_empty());
        files
    }

    #[test]
    #[ignore = "needs the shared test data"]
    fn each_set_is_problems_and_so_is_each_problem_alone() {
        for path in files("problem-sets") {
            let file = fs::read(&path).unwrap();
            assert_eq!(classify(&file), FileKind::Problems, "{path:?}");
            for sgf in hoshi_record::read_all(&file).unwrap().iter().map(|it| it.to_sgf()) {
                assert_eq!(classify(sgf.as_bytes()), FileKind::Problems, "{sgf}");
            }
        }
    }

    #[test]
    #[ignore = "needs the shared test data"]
    fn each_game_is_a_game() {
        for path in files("records") {
            // This one is a position from a book, with lines that are discussed but not judged.
            let kind = if path.ends_with("no-ca.sgf") { FileKind::Unclear } else { FileKind::Game };
            assert_eq!(classify(&fs::read(&path).unwrap()), kind, "{path:?}");
        }
        for case in
            ["finished-games.jsonl", "ranked-games.jsonl"].into_iter().flat_map(shared_cases)
        {
            let sgf = case["sgf"].as_str().unwrap();
            assert_eq!(classify(sgf.as_bytes()), FileKind::Game, "{sgf}");
        }
    }
}
