//! The launch test, in a simulator. It needs a Mac.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{project, work_dir};
use crate::process::Run;

pub fn run_launch_test() -> Result<()> {
    let sdk =
        Command::new("xcrun").args(["--sdk", "iphonesimulator", "--show-sdk-version"]).read()?;
    let list =
        Command::new("xcrun").args(["simctl", "list", "--json", "devices", "available"]).read()?;
    let list = serde_json::from_str(&list)?;
    let phone =
        newest_iphone(&list, &sdk).context("there is no iPhone simulator: add one in Xcode")?;

    let results = work_dir().join("LaunchTest.xcresult");
    if results.exists() {
        fs::remove_dir_all(&results)?;
    }
    let mut test = Command::new("xcodebuild");
    test.args(["test", "-scheme", "Hoshi", "-project"]).arg(project());
    test.args(["-destination", &format!("platform=iOS Simulator,id={phone}")]);
    test.arg("-derivedDataPath").arg(work_dir().join("xcode"));
    test.arg("-resultBundlePath").arg(results).run()
}

/// A Mac with several Xcodes also lists systems that are too new for the chosen one.
fn newest_iphone<'a>(list: &'a Value, sdk: &str) -> Option<&'a str> {
    let numbers = |version: &str| -> Vec<u32> {
        version.trim().split(['-', '.']).map_while(|part| part.parse().ok()).collect()
    };
    let phones = list["devices"].as_object()?.iter().filter_map(|(runtime, devices)| {
        let is_phone = |name: &str| name.starts_with("iPhone");
        let phone =
            devices.as_array()?.iter().find(|d| d["name"].as_str().is_some_and(is_phone))?;
        Some((numbers(runtime.split_once(".iOS-")?.1), phone["udid"].as_str()?))
    });
    phones.filter(|(version, _)| *version <= numbers(sdk)).max().map(|(_, phone)| phone)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_newest_iphone_that_xcode_can_use_is_chosen() {
        let list = json!({"devices": {
            "com.apple.CoreSimulator.SimRuntime.iOS-17-5": [{"name": "iPhone 15", "udid": "old"}],
            "com.apple.CoreSimulator.SimRuntime.iOS-18-2": [
                {"name": "iPad mini", "udid": "pad"},
                {"name": "iPhone 16", "udid": "fit"},
            ],
            "com.apple.CoreSimulator.SimRuntime.iOS-26-0": [{"name": "iPhone 17", "udid": "new"}],
            "com.apple.CoreSimulator.SimRuntime.tvOS-18-2": [{"name": "Apple TV", "udid": "tv"}],
        }});
        assert_eq!(newest_iphone(&list, "18.2\n"), Some("fit"));
        assert_eq!(newest_iphone(&list, "16.0\n"), None);
    }
}
