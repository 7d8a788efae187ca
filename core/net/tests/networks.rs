#[path = "../../../tests/support/tiny_network.rs"]
mod tiny_network;

use std::io::{Read, Write};

use flate2::write::GzEncoder;
use hoshi_net::{GLOBAL_FEATURES, Input, Kernel, Network, Output, Precision, Workspace};
use tiny_network::{tiny_network, tiny_transformer};

fn read(file: impl Read) -> Result<Network, String> {
    Network::read(file, Kernel::fastest(), Network::MAX_WEIGHTS).map_err(|error| error.to_string())
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn run(network: &Network, width: usize, height: usize, workspace: &mut Workspace) -> Output {
    let points =
        (0..width * height).map(|at| (at as u32).wrapping_mul(2_654_435_761) >> 10).collect();
    network.run(&Input { width, points, globals: [0.3; GLOBAL_FEATURES] }, workspace)
}

fn numbers(output: Output) -> Vec<f32> {
    let scalars = [output.pass, output.lead / 20.0, output.score / 20.0, output.deviation / 20.0];
    [output.policy, output.ownership, output.outcome.into(), scalars.into()].concat()
}

#[test]
fn every_version_reads_alike_as_text_as_binary_and_compressed() {
    for version in 8..=17 {
        let [text, binary] = [false, true].map(|binary| tiny_network(version, 3, binary));
        let windows = String::from_utf8(text.clone()).unwrap().replace('\n', "\r\n").into_bytes();
        let outputs = [gzip(&text), gzip(&binary), text, binary, windows]
            .map(|file| run(&read(&file[..]).unwrap(), 5, 4, &mut Workspace::default()));
        assert!(outputs.iter().all(|output| *output == outputs[0]), "version {version}");
        assert_ne!(outputs[0].policy[0], outputs[0].policy[1]);
    }
}

#[test]
fn a_packed_network_is_smaller_and_says_nearly_the_same() {
    let file = tiny_network(15, 64, true);
    let packed = Network::pack(&gzip(&file)[..]).unwrap();
    assert!(2 * packed.len() < file.len(), "{} of {}", packed.len(), file.len());
    assert_eq!(Network::pack(&tiny_network(15, 64, false)[..]).unwrap(), packed);
    let [exact, rounded] = [&file, &packed]
        .map(|file| numbers(run(&read(&file[..]).unwrap(), 3, 3, &mut Workspace::default())));
    let most = exact.iter().fold(0.0_f32, |most, it| most.max(it.abs()));
    assert!(exact.iter().zip(&rounded).all(|(a, b)| (a - b).abs() < 0.02 * most));
    assert_ne!(exact, rounded);
    assert!(read(&packed[..packed.len() / 2]).err().unwrap().contains("cut short"));
}

#[test]
fn the_checksum_follows_the_content_and_not_the_packing() {
    let [one, other] = [2, 3].map(|channels| tiny_network(8, channels, true));
    let sum = Network::checksum_of(&one);
    for file in [gzip(&one), one] {
        assert_eq!([Network::checksum_of(&file), read(&file[..]).unwrap().checksum()], [sum; 2]);
    }
    assert_ne!(Network::checksum_of(&gzip(&other)), sum);
}

#[test]
fn every_kernel_agrees_with_the_plain_one_whatever_ran_before() {
    // Both are always there on their platform, so a build without them would prove nothing.
    let own = [("aarch64", "neon"), ("wasm32", "wasm")]
        .into_iter()
        .find(|(arch, _)| *arch == std::env::consts::ARCH);
    assert!(own.is_none_or(|(_, name)| Kernel::fastest().name().starts_with(name)));
    let mut used = Workspace::default();
    let files = [(8, 16), (15, 51), (8, 7)]
        .map(|(version, channels)| tiny_network(version, channels, true));
    for file in files.into_iter().chain([51, 7].map(|channels| tiny_transformer(channels, true))) {
        let on = |kernel| {
            Network::read(&file[..], kernel, usize::MAX).unwrap().with_precision(Precision::Full)
        };
        let plain = on(*Kernel::available().last().unwrap());
        for network in Kernel::available().into_iter().map(on) {
            for (width, height) in [(13, 13), (2, 2), (9, 9), (25, 3)] {
                let expected = numbers(run(&plain, width, height, &mut Workspace::default()));
                let found = numbers(run(&network, width, height, &mut used));
                let agree = |(a, b): (&f32, &f32)| (a - b).abs() < 1e-3;
                assert!(found.iter().zip(&expected).all(agree), "{:?}", network.kernel());
            }
        }
    }
}

#[test]
fn eight_bits_stay_near_thirty_two_and_only_a_transformer_has_them() {
    let file = tiny_transformer(51, true);
    for kernel in Kernel::available() {
        let fast = Network::read(&file[..], kernel, usize::MAX).unwrap();
        let found = numbers(run(&fast, 11, 9, &mut Workspace::default()));
        let expected =
            numbers(run(&fast.with_precision(Precision::Full), 11, 9, &mut Workspace::default()));
        let errors = found.iter().zip(&expected).map(|(a, b)| (a - b).abs());
        let worst = errors.fold(0.0, |worst, error| if error <= worst { worst } else { error });
        assert!(worst > 1e-4 && worst < 0.1, "{kernel:?}: {worst}");
    }
    assert_eq!(read(&tiny_network(15, 2, true)[..]).unwrap().precision(), Precision::Full);
}

#[test]
fn a_bad_transformer_names_its_fault() {
    let good = String::from_utf8(tiny_transformer(2, false)).unwrap();
    assert!(read(good.as_bytes()).is_ok());
    for (from, to, fault) in [
        ("block 4 2 6 5", "block 4 3 6 5", "4 heads"),
        ("block 4 2 6 5", "block 4 2 7 5", "7 channels"),
        ("block 4 2 6 5", "block 8192 2 8192 5", "8192 heads"),
        ("freqs 2 3 2", "freqs 2 4 2", "4 in place of 3"),
        ("theta 100", "theta -1", "not positive"),
        ("block 2 21 1", "block 2 21 0", "without SwiGLU"),
        ("rms 2 1e-06", "rms 2 0", "epsilon"),
        ("1 1 1 1\n1 0", "1 1 1 1\n2 0", "later kind"),
    ] {
        let error = read(good.replacen(from, to, 1).as_bytes()).unwrap_err();
        assert!(error.contains(fault), "{to}: {error}");
    }
}

#[test]
fn a_file_that_is_cut_anywhere_says_so() {
    let binary = tiny_network(15, 2, true);
    for file in [gzip(&binary), binary, tiny_transformer(2, true)] {
        for length in (400..file.len() - 1).step_by(37) {
            assert_eq!(read(&file[..length]).unwrap_err(), "the network is cut short", "{length}");
        }
    }
}

#[test]
fn a_bad_file_names_its_fault() {
    let good = String::from_utf8(tiny_network(15, 2, false)).unwrap();
    for (from, to, fault) in [
        ("tiny 15", "(;GM[1] SZ[19])", "not a network"),
        ("tiny 15", "tiny 7", "version 7"),
        ("tiny 15", "tiny 18", "version 18"),
        ("0 0 0 0 0 0 0 0", "1 0 0 0 0 0 0 0", "human"),
        ("gpool_block", "other_block", "other_block"),
        ("MISH", "GELU", "ACTIVATION_GELU"),
        ("trunk 3 2", "trunk 3 999999999", "a size of 999999999"),
        ("trunk 3 2", "trunk 300 2", "256 blocks"),
        ("conv 3 3 2 2 1 1", "conv 3 3 3 2 1 1", "3 in place of 2 in conv"),
        ("conv 3 3 2 2 1 1", "conv 5 5 2 2 1 1", "5×5"),
        ("bias 3\n", "bias 3\nNaN\n", "no finite number"),
        ("bias 3\n", "bias 3\n-3e37\n", "far too large in bias"),
        ("20 20 20 20", "20 nan 20 20", "no finite number in the header"),
        ("tiny 15", "1\n-0.25 0.5", "Leela Zero"),
        ("tiny 15", "PK\x03\x04", "zip archive"),
        ("norm 2 0.001", "norm 2 -9", "variance"),
    ] {
        let error = read(good.replacen(from, to, 1).as_bytes()).unwrap_err();
        assert!(error.contains(fault), "{to}: {error}");
    }
    assert!(read(good.replacen("tiny 15", "1\n15\n", 1).as_bytes()).is_ok(), "a name may be 1");
    let mut spoilt = gzip(good.as_bytes());
    *spoilt.iter_mut().nth_back(6).unwrap() ^= 1;
    assert!(read(&spoilt[..]).unwrap_err().contains("damaged"));
    assert!(read(&b""[..]).unwrap_err().contains("not a network"));
    let error = Network::read(good.as_bytes(), Kernel::fastest(), 1000).unwrap_err();
    assert_eq!(error.to_string(), "the network has more than 1000 weights");
}

#[test]
fn a_stream_without_end_is_refused() {
    for byte in [0, b' ', b'7'] {
        assert!(read(b"tiny 8 ".chain(std::io::repeat(byte))).is_err());
    }
}
