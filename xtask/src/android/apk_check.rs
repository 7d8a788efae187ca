//! Checks of the finished APK. Each must also reject a spoilt copy, or it counts as failed.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail, ensure};

use super::elf_check::Elf;
use super::native::{ABIS, LIBRARY, PAGE_SIZE};
use super::package::JNA_LIBRARY;
use super::sdk::{self, MIN_API, TARGET_API};
use super::step::{emptied, output};
use crate::process::Run;

const MAX_APK_BYTES: u64 = 35_000_000;
const PERMISSIONS: [&str; 4] =
    ["INTERNET", "ACCESS_NETWORK_STATE", "RECEIVE_BOOT_COMPLETED", "POST_NOTIFICATIONS"];

pub fn run(apk: &Path, host_library: &Path) -> Result<()> {
    let (unpacked, spoilt) = (emptied(output("unpacked"))?, emptied(output("spoilt"))?);
    sdk::tool("unzip")?.arg("-q").arg(apk).arg("-d").arg(&unpacked).run()?;
    let dex = unpacked.join("classes.dex");
    let copy = |name: &str, from: &Path, spoil: fn(&mut Vec<u8>)| -> Result<_> {
        let mut bytes = fs::read(from)?;
        spoil(&mut bytes);
        fs::write(spoilt.join(name), bytes)?;
        Ok(spoilt.join(name))
    };
    let flip: fn(&mut Vec<u8>) = |bytes| bytes[200] ^= 1;
    let swell: fn(&mut Vec<u8>) = |bytes| bytes.resize(MAX_APK_BYTES as usize, 0);

    check("the APK is under 35 MB", is_small, apk, &copy("large.apk", apk, swell)?)?;
    check("the APK is signed", is_signed, apk, &copy("altered.apk", apk, flip)?)?;
    check("the APK is aligned", is_aligned, apk, &output("package/unaligned.apk"))?;
    check("the dex is well formed", is_dex, &dex, &copy("altered.dex", &dex, flip)?)?;
    let badging = sdk::tool("aapt2")?.args(["dump", "badging"]).arg(apk).read()?;
    let greedy = format!("{badging}uses-permission: name='android.permission.CAMERA'\n");
    check("the manifest is as promised", is_as_promised, badging.as_str(), &greedy)?;

    let host = Elf::read(host_library)?;
    for abi in &ABIS {
        let folder = unpacked.join("lib").join(abi.name);
        if !abi.required && !folder.exists() {
            println!("test the libraries for {} ... skipped: they were not built", abi.name);
            continue;
        }
        let (core, jna) =
            (Elf::read(&folder.join(LIBRARY))?, Elf::read(&folder.join(JNA_LIBRARY))?);
        for (name, library) in [(LIBRARY, &core), (JNA_LIBRARY, &jna)] {
            check(&format!("{}/{name} suits API {MIN_API}", abi.name), loads, library, &host)?;
        }
        let name = format!("{}/{LIBRARY} has all that the bindings call", abi.name);
        check(&name, |library| exports_as(&host, library), &core, &jna)?;
    }
    Ok(())
}

fn check<T: ?Sized>(name: &str, test: impl Fn(&T) -> Result<()>, good: &T, bad: &T) -> Result<()> {
    if let Err(error) = test(good) {
        bail!("test {name} ... FAILED: {error:#}");
    }
    ensure!(test(bad).is_err(), "test {name} ... FAILED: a bad input passes too");
    println!("test {name} ... ok");
    Ok(())
}

fn succeeds(command: &mut Command) -> Result<()> {
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

fn is_small(apk: &Path) -> Result<()> {
    let size = apk.metadata()?.len();
    ensure!(size < MAX_APK_BYTES, "it has {size} bytes");
    Ok(())
}

fn is_signed(apk: &Path) -> Result<()> {
    succeeds(sdk::tool("apksigner")?.arg("verify").arg(apk))
}

fn is_aligned(apk: &Path) -> Result<()> {
    // Android maps these, and zipalign passes over whatever is compressed.
    let listing = sdk::tool("unzip")?.arg("-v").arg(apk).args(["*.so", "*.arsc"]).read()?;
    ensure!(!listing.contains("Defl"), "some of these are compressed:\n{listing}");
    succeeds(sdk::tool("zipalign")?.args(["-c", &PAGE_SIZE.to_string()]).arg(apk))
}

/// dexdump runs the checks that ART makes when it opens a file.
fn is_dex(dex: &Path) -> Result<()> {
    succeeds(sdk::tool("dexdump")?.arg("-c").arg(dex))
}

fn is_as_promised(badging: &str) -> Result<()> {
    let is_declared = |line: &str| PERMISSIONS.iter().any(|it| line.ends_with(&format!(".{it}'")));
    let mut asked = badging.lines().filter(|line| line.starts_with("uses-permission"));
    ensure!(asked.all(is_declared), "it asks for another permission");
    let levels = [format!("dkVersion:'{MIN_API}'"), format!("targetSdkVersion:'{TARGET_API}'")];
    for fact in levels.iter().map(String::as_str).chain(["launchable-activity", "application-icon"])
    {
        ensure!(badging.contains(fact), "it lacks {fact}");
    }
    Ok(())
}

fn loads(library: &Elf) -> Result<()> {
    let faults = library.faults()?;
    ensure!(faults.is_empty(), "it {}", faults.join("; it "));
    Ok(())
}

fn exports_as(model: &Elf, library: &Elf) -> Result<()> {
    let exports: Vec<_> = library.exports().collect();
    let called = model.exports().filter(|name| name.contains("_hoshi_ffi_"));
    let missing: Vec<_> = called.filter(|name| !exports.contains(name)).collect();
    ensure!(missing.is_empty(), "it lacks {missing:?}");
    Ok(())
}
