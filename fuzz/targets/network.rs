#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    hoshi_fuzz::network(file);
});
