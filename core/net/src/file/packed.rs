//! Lists of weights in a quarter of the room: a byte for each, and a unit for each 32 of them.

pub const BINARY_MARK: &[u8; 5] = b"@BIN@";
pub const PACKED_MARK: &[u8; 5] = b"@I32@";
const BLOCK: usize = 32;
/// Shorter lists are norms and heads, which take little room and bear rounding badly.
const MIN_PACKED: usize = 1 << 15;

/// The bytes that follow the mark.
pub fn length(count: usize) -> usize {
    count + size_of::<f32>() * count.div_ceil(BLOCK)
}

/// Adds the list and its mark to a file.
pub fn write(weights: &[f32], file: &mut Vec<u8>) {
    if weights.len() < MIN_PACKED {
        file.extend(BINARY_MARK);
        file.extend(weights.iter().flat_map(|weight| weight.to_le_bytes()));
        return;
    }
    file.extend(PACKED_MARK);
    for block in weights.chunks(BLOCK) {
        let most = block.iter().fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs()));
        let unit = most / f32::from(i8::MAX);
        file.extend(unit.to_le_bytes());
        let byte = |weight: &f32| (weight / unit + 0.5_f32.copysign(*weight)) as i8;
        file.extend(block.iter().map(|weight| byte(weight).cast_unsigned()));
    }
}

pub fn read(bytes: &[u8]) -> Vec<f32> {
    let mut weights = Vec::with_capacity(bytes.len());
    let blocks = bytes.chunks(size_of::<f32>() + BLOCK);
    for (unit, block) in blocks.filter_map(<[u8]>::split_first_chunk) {
        let unit = f32::from_le_bytes(*unit);
        weights.extend(block.iter().map(|byte| unit * f32::from(byte.cast_signed())));
    }
    weights
}

#[test]
fn a_weight_comes_back_within_half_a_unit_of_its_own_block() {
    // The blocks differ a thousandfold, one is all zeros, and the last is short.
    let size = |at: usize| [1.0, 1e-3, 0.0][at / BLOCK % 3];
    let weight = |at: usize| size(at) * ((at * 7919 % 201) as f32 / 100.0 - 1.0);
    let (weights, mut file) = (Vec::from_iter((0..MIN_PACKED + 5).map(weight)), Vec::new());
    write(&weights, &mut file);
    let bytes = file.strip_prefix(PACKED_MARK).unwrap();
    let found = read(bytes);
    assert_eq!((bytes.len(), found.len()), (length(weights.len()), weights.len()));
    assert!((0..found.len()).all(|at| (found[at] - weights[at]).abs() <= size(at) / 253.0));
}
