//! The key that signs the APK.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::jvm::Jdk;
use super::sdk;
use crate::process::Run;

const PASSWORD: &str = "HOSHI_KEYSTORE_PASSWORD";
const KEY_PASSWORD: &str = "HOSHI_KEY_PASSWORD";
/// The debug key has the place, name and password that Android Studio gives its own, so that each
/// build can update the other.
const DEBUG_STORE: &str = ".android/debug.keystore";
const DEBUG_ALIAS: &str = "androiddebugkey";
const DEBUG_PASSWORD: &str = "android";

pub struct Key {
    store: PathBuf,
    alias: Option<String>,
    /// As apksigner takes it.
    password: String,
}

impl Key {
    pub fn named(store: &Path, alias: Option<String>) -> Result<Key> {
        ensure!(store.is_file(), "there is no keystore at {}", store.display());
        ensure!(env::var_os(PASSWORD).is_some(), "put the keystore's password in {PASSWORD}");
        Ok(Key { store: store.to_owned(), alias, password: format!("env:{PASSWORD}") })
    }

    pub fn debug(jdk: &Jdk) -> Result<Key> {
        let home = env::home_dir().context("there is no home folder for a debug key")?;
        let store = home.join(DEBUG_STORE);
        if !store.exists() {
            fs::create_dir_all(store.parent().unwrap_or(&home))?;
            let mut keytool = jdk.tool("keytool");
            keytool.args([
                "-genkeypair",
                "-keyalg",
                "RSA",
                "-keysize",
                "2048",
                "-validity",
                "10950",
            ]);
            keytool.args(["-dname", "CN=Android Debug,O=Android,C=US", "-alias", DEBUG_ALIAS]);
            keytool.args(["-storepass", DEBUG_PASSWORD, "-keystore"]).arg(&store).run()?;
        }
        Ok(Key {
            store,
            alias: Some(DEBUG_ALIAS.into()),
            password: format!("pass:{DEBUG_PASSWORD}"),
        })
    }

    /// Returns the signed APK, which it puts in `folder`.
    pub fn sign(&self, unsigned: &Path, folder: &Path) -> Result<PathBuf> {
        let signed = folder.join("hoshi.apk");
        fs::create_dir_all(folder)?;
        let mut signer = sdk::tool("apksigner")?;
        signer.args(["sign", "--v1-signing-enabled", "false", "--v4-signing-enabled", "false"]);
        signer.arg("--ks").arg(&self.store).args(["--ks-pass", &self.password]);
        signer.args(self.alias.iter().flat_map(|alias| ["--ks-key-alias", alias]));
        if self.password.starts_with("env:") && env::var_os(KEY_PASSWORD).is_some() {
            signer.args(["--key-pass", &format!("env:{KEY_PASSWORD}")]);
        }
        signer.arg("--out").args([&signed, unsigned]).run()?;
        println!("{} ({:.1} MB)", signed.display(), signed.metadata()?.len() as f64 / 1e6);
        Ok(signed)
    }
}
