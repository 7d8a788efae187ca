//! ZIP files, within limits.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use hoshi_record::MAX_BYTES;
use rawzip::time::UtcDateTime;
use rawzip::{
    CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipArchiveWriter, ZipSliceArchive,
};

use crate::FileError;

/// The largest ZIP file that is opened.
pub const MAX_ZIP_BYTES: usize = 512 << 20;
/// The most entries that it may have.
pub const MAX_ZIP_FILES: usize = 200_000;
/// The most that they may unpack to, together.
pub const MAX_UNPACKED_BYTES: usize = 512 << 20;
/// What a file takes in the directory at the end, besides its name.
const DIRECTORY_BYTES: usize = 64;

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    [b"PK\x03\x04", b"PK\x05\x06"].iter().any(|start| bytes.starts_with(*start))
}

pub(crate) struct Zip<T = Vec<u8>>(ZipSliceArchive<T>);

pub(crate) struct Packed {
    pub name: String,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
}

fn damaged(cause: impl ToString) -> FileError {
    FileError::DamagedZip(cause.to_string())
}

/// What systems leave in a folder: `.DS_Store`, and the `._` twins in `__MACOSX`.
fn is_litter(path: &str) -> bool {
    let is_hidden = |part: &str| part.starts_with('.') && !matches!(part, "." | "..");
    path.split('/').any(|part| part == "__MACOSX" || is_hidden(part))
}

impl<T: AsRef<[u8]>> Zip<T> {
    /// With its files. It is refused by the sizes that it declares, and then held to them.
    pub fn open(bytes: T) -> Result<(Zip<T>, Vec<Packed>), FileError> {
        let length = bytes.as_ref().len() as u64;
        let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
        let (mut files, mut packed, mut unpacked) = (Vec::new(), 0_u64, 0_u64);
        for (index, entry) in archive.entries().enumerate() {
            let entry = entry.map_err(damaged)?;
            packed = packed.saturating_add(entry.compressed_size_hint());
            unpacked = unpacked.saturating_add(entry.uncompressed_size_hint());
            if index == MAX_ZIP_FILES {
                return Err(FileError::TooManyFiles);
            } else if unpacked > MAX_UNPACKED_BYTES as u64 {
                return Err(FileError::UnpacksTooLarge);
            } else if packed > length {
                return Err(damaged("its files overlap"));
            }
            let name = String::from_utf8_lossy(entry.file_path().as_bytes()).replace('\\', "/");
            if !name.ends_with('/') && !is_litter(&name) {
                let (place, method) = (entry.wayfinder(), entry.compression_method());
                files.push(Packed {
                    name,
                    place,
                    method,
                    is_encrypted: entry.flags().is_encrypted(),
                });
            }
        }
        Ok((Zip(archive), files))
    }

    pub fn unpack(&self, file: &Packed) -> Result<Vec<u8>, FileError> {
        let declared = file.place.uncompressed_size_hint();
        if declared > MAX_BYTES as u64 {
            return Err(FileError::TooLarge { megabytes: MAX_BYTES >> 20 });
        }
        let entry = self.0.get_entry(file.place).map_err(damaged)?;
        let data: Box<dyn Read> = match file.method {
            CompressionMethod::STORE if !file.is_encrypted => Box::new(entry.data()),
            CompressionMethod::DEFLATE if !file.is_encrypted => {
                Box::new(DeflateDecoder::new(entry.data()))
            }
            _ => return Err(FileError::CannotUnpack),
        };
        // One byte more is enough for the check of its size to fail.
        let mut bytes = Vec::new();
        entry.verifying_reader(data.take(declared + 1)).read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }
}

pub(crate) struct ZipWriter {
    archive: ZipArchiveWriter<Vec<u8>>,
    time: UtcDateTime,
    directory_bytes: usize,
    pub files: usize,
    pub unpacked_bytes: usize,
}

impl ZipWriter {
    pub fn new(now: i64) -> ZipWriter {
        let (archive, time) = (ZipArchiveWriter::new(Vec::new()), UtcDateTime::from_unix(now));
        ZipWriter { archive, time, directory_bytes: 0, files: 0, unpacked_bytes: 0 }
    }

    /// About how large it would be if it were finished now.
    pub fn length(&self) -> usize {
        self.archive.stream_offset() as usize + self.directory_bytes
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let file = self.archive.new_file(name).last_modified(self.time);
        let (mut entry, config) = file
            .compression_method(CompressionMethod::DEFLATE)
            .start()
            .map_err(io::Error::other)?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish().map_err(io::Error::other)?;
        encoder.finish()?;
        entry.finish(descriptor).map_err(io::Error::other)?;
        self.files += 1;
        self.unpacked_bytes += bytes.len();
        self.directory_bytes += DIRECTORY_BYTES + name.len();
        Ok(())
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.archive.finish().map_err(io::Error::other)
    }
}
