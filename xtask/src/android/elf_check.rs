//! Whether Android's loader will take a native library, judged from what `readelf` prints.

use std::path::Path;

use anyhow::Result;

use super::native::PAGE_SIZE;
use super::{sdk, sysroot};
use crate::process::Run;

pub struct Elf(String);

impl Elf {
    pub fn read(library: &Path) -> Result<Elf> {
        let options = ["--wide", "--program-headers", "--dynamic", "--dyn-syms"];
        sdk::tool("readelf")?.env("LC_ALL", "C").args(options).arg(library).read().map(Elf)
    }

    fn lines(&self) -> impl Iterator<Item = Vec<&str>> {
        self.0.lines().map(|line| line.split_whitespace().collect())
    }

    fn symbols(&self, imported: bool) -> impl Iterator<Item = &str> {
        self.lines().filter_map(move |words| match words[..] {
            // A weak import may be absent, and its user checks for that.
            [_, _, _, _, "GLOBAL", _, section, name, ..] if (section == "UND") == imported => {
                name.split('@').next()
            }
            _ => None,
        })
    }

    pub fn imports(&self) -> impl Iterator<Item = &str> {
        self.symbols(true)
    }

    pub fn exports(&self) -> impl Iterator<Item = &str> {
        self.symbols(false)
    }

    pub fn faults(&self) -> Result<Vec<String>> {
        let (mut faults, mut known) = (Vec::new(), Vec::new());
        for words in self.lines() {
            match words[..] {
                ["LOAD", .., align] => {
                    let align = u64::from_str_radix(align.trim_start_matches("0x"), 16)?;
                    faults
                        .extend((align < PAGE_SIZE).then(|| format!("has pages of {align} bytes")));
                }
                ["TLS", ..] => faults.push("has a TLS segment, which needs API 29".into()),
                [_, tag @ ("(TEXTREL)" | "(RELR)"), ..] => faults.push(format!("uses {tag}")),
                [_, "(NEEDED)", .., name] => {
                    let name = name.trim_matches(['[', ']']);
                    match name.strip_suffix(".so").filter(|stem| sysroot::LIBRARIES.contains(stem))
                    {
                        Some(stem) => known.extend(sysroot::symbols(stem)?),
                        None => faults.push(format!("needs {name}")),
                    }
                }
                _ => {}
            }
        }
        let unknown = self.imports().filter(|name| !known.iter().any(|each| each == name));
        faults.extend(unknown.map(|name| format!("imports {name}, which symbols.txt lacks")));
        faults.extend(self.imports().next().is_none().then(|| "imports nothing".into()));
        Ok(faults)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOUND: &str = "LOAD 0x0 0x0 0x0 0x100 0x100 R E 0x4000
        0x01 (NEEDED) Shared library: [libc.so]
        1: 00 0 FUNC GLOBAL DEFAULT UND malloc@LIBC (2)
        2: 00 0 FUNC WEAK DEFAULT UND getrandom";

    #[test]
    fn each_fault_is_found() {
        assert_eq!(Elf(SOUND.into()).faults().unwrap(), [""; 0]);
        for (from, to, fault) in [
            ("0x4000", "0x1000", "pages of 4096"),
            ("WEAK", "GLOBAL", "imports getrandom"),
            ("libc.so", "libc.so.6", "needs libc.so.6"),
            ("libc.so", "libm.so", "imports malloc"),
            ("LOAD", "TLS", "TLS segment"),
            ("NEEDED", "TEXTREL", "TEXTREL"),
            (SOUND, "", "imports nothing"),
        ] {
            let faults = Elf(SOUND.replace(from, to)).faults().unwrap();
            assert!(faults.iter().any(|found| found.contains(fault)), "{fault}: {faults:?}");
        }
    }
}
