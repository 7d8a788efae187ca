//! ZIP files for tests.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};

pub fn zip(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let file = archive.new_file(name.as_ref()).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(bytes.as_ref()).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

pub fn unzip(file: &[u8]) -> Vec<(String, Vec<u8>)> {
    let archive = ZipArchive::from_slice(file).unwrap();
    let unpack = |header: rawzip::ZipFileHeaderRecord| {
        let (entry, mut bytes) = (archive.get_entry(header.wayfinder()).unwrap(), Vec::new());
        DeflateDecoder::new(entry.data()).read_to_end(&mut bytes).unwrap();
        (String::from_utf8(header.file_path().as_bytes().to_vec()).unwrap(), bytes)
    };
    archive.entries().map(|header| unpack(header.unwrap())).collect()
}
