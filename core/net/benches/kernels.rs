//! The network alone on each kernel, beside the most that the kernel's instructions can do.

use std::hint::black_box;
use std::time::Instant;

use hoshi_net::{GLOBAL_FEATURES, Input, Kernel, Network, Workspace};

const ROUNDS: usize = 15;

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// The quickest round is the one that was disturbed least.
fn least(mut work: impl FnMut()) -> f64 {
    (0..ROUNDS).map(|_| seconds(&mut work)).fold(f64::MAX, f64::min)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Some(path) = std::env::var_os("HOSHI_NET") else {
        println!("kernels: skipped, as HOSHI_NET names no network");
        return Ok(());
    };
    for kernel in Kernel::available() {
        let peak = kernel.spin(100_000) as f64 / least(|| _ = kernel.spin(100_000));
        for side in [9, 13, 19] {
            // Stones on half the points, in both colours.
            let points = (0..side * side).map(|point| [1, 3, 1, 5][point * 7 % 4]).collect();
            let input = Input { width: side, points, globals: [0.0; GLOBAL_FEATURES] };
            let (started, mut workspace) = (Instant::now(), Workspace::default());
            let network = Network::read(std::fs::File::open(&path)?, kernel, Network::MAX_WEIGHTS)?;
            network.run(&input, &mut workspace);
            let load = started.elapsed().as_millis();
            let repeats = (10_000_000 / network.weights()).max(1);
            let run = (0..repeats)
                .map(|_| least(|| drop(black_box(network.run(&input, &mut workspace)))));
            let rate = run.fold(f64::MAX, f64::min).recip();
            let share = 100.0 * rate * network.operations(side, side) as f64 / peak;
            println!(
                "{} {side}×{side}: {rate:.0} runs/s, {share:.0}% of the peak of {:.0} GFLOP/s; \
                 loaded and run once in {load} ms",
                kernel.name(),
                peak / 1e9
            );
        }
    }
    Ok(())
}
