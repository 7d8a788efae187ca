//! Repeats an 8-bit product, for `./x bench onnx` to time, and prints the name of its kernel.

use hoshi_net::Kernel;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Vec<usize> =
        std::env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let [rows, inputs @ (1..), outputs @ (1..), repeats] = numbers[..] else {
        return Err("usage: product ROWS INPUTS OUTPUTS REPEATS".into());
    };
    let kernel = Kernel::fastest();
    kernel.repeat_product([rows, inputs, outputs], repeats);
    println!("{}", kernel.name());
    Ok(())
}
