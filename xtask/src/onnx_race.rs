//! The 8-bit matrix product beside ONNX Runtime's, on one thread.

use std::process::Command;

use anyhow::Result;

use crate::process::{Run, cargo, find, target_dir};
use crate::tools;

const RUNTIME: &str = "1.32.0";
const ONNX: &str = "1.24.0";
/// Rows, inputs and outputs: the large network's queries, keys and values on 19×19.
const SHAPE: [usize; 3] = [361, 192, 576];
const REPEATS: usize = 500;
const ROUNDS: usize = 21;
/// Prints the processor's seconds in each round: ours, with our start, and then each of theirs.
/// They take turns, so that all meet the same disturbances.
const TIMER: &str = r#"
import resource, subprocess, sys, time, numpy, onnx, onnxruntime
rounds, ours = int(sys.argv[1]), sys.argv[2:]
rows, inputs, outputs, repeats = map(int, ours[1:])
random, options = numpy.random.default_rng(1), onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
def theirs(types: tuple[str, str], call: str, dtype: str):
    model = onnx.parser.parse_model(f'''<ir_version: 8, opset_import: ["": 17, "com.microsoft": 1]>
        product ({types[0]}[{rows}, {inputs}] x) => ({types[1]}[{rows}, {outputs}] y) {{ y = {call} }}''')
    given = {"w": random.integers(-63, 64, (inputs, outputs), "int8"), "units": numpy.ones(outputs, "float32")}
    model.graph.initializer.extend(onnx.numpy_helper.from_array(given[name], name) for name in model.graph.node[0].input[1:])
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
    x, bound = random.integers(0, 256, (rows, inputs)).astype(dtype), session.io_binding()
    bound.bind_cpu_input("x", x)
    bound.bind_output("y")
    return lambda x=x: [session.run_with_iobinding(bound) for _ in range(repeats)]
def clock() -> float:
    return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
def seconds(work) -> float:
    started = clock()
    work()
    return clock() - started
runners = [lambda: subprocess.check_output(ours),
    theirs(("float", "float"), "com.microsoft.DynamicQuantizeMatMul(x, w, units)", "float32"),
    theirs(("uint8", "int32"), "MatMulInteger(x, w)", "uint8")]
print([[seconds(work) for work in runners] for _ in range(rounds)])
"#;

pub fn run() -> Result<()> {
    if find("python3").is_none() {
        println!("the race with ONNX Runtime: skipped, as there is no python3");
        return Ok(());
    }
    let (runtime, onnx) = (format!("onnxruntime=={RUNTIME}"), format!("onnx=={ONNX}"));
    let python = tools::python(&format!("onnxruntime-{RUNTIME}"), &[&runtime, &onnx])?;
    cargo("build").args(["--release", "--package", "hoshi-net", "--example", "product"]).run()?;
    let ours = target_dir().join("release/examples/product");
    let shape = SHAPE.map(|side| side.to_string());
    let kernel = Command::new(&ours).args(&shape).arg("1").read()?;
    let mut timer = Command::new(python);
    timer.args(["-c", TIMER, &ROUNDS.to_string()]).arg(ours).args(&shape).arg(REPEATS.to_string());
    // Or NumPy's idle threads would count as ONNX Runtime's time.
    timer.env("OPENBLAS_NUM_THREADS", "1");
    let rounds: Vec<[f64; 3]> = serde_json::from_str(&timer.read()?)?;

    let median = |figure: &dyn Fn(&[f64; 3]) -> f64| {
        let mut figures: Vec<f64> = rounds.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    };
    let billions = (2 * SHAPE.iter().product::<usize>() * REPEATS) as f64 / 1e9;
    let rate = |runner: usize| billions / median(&|round| round[runner]);
    println!("{} in 8 bits, in 10⁹ operations a second of processor time", shape.join("×"));
    println!("  Hoshi, {}, from floats to floats: {:.0}", kernel.trim(), rate(0));
    for (runner, work) in [(1, "from floats to floats"), (2, "from bytes to sums alone")] {
        let share = 100.0 * median(&|round| round[runner] / round[0]);
        let rate = rate(runner);
        println!("  ONNX Runtime {RUNTIME}, {work}: {rate:.0}; Hoshi has {share:.0}% of that");
    }
    Ok(())
}
