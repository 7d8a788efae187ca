// This plugin needs Gradle 9.9.3, and brings its own Kotlin.
plugins {
    id("com.android.application") version "9.6.0"
}

val workspace = rootDir.parentFile
val core = workspace.resolve(System.getenv("CARGO_TARGET_DIR") ?: "target").resolve("android")
val release = workspace.resolve("Cargo.toml").readLines()
    .first { it.startsWith("version = ") }
    .split('"')[1]

android {
    namespace = "app.hoshi"
    compileSdk = 36
    buildToolsVersion = "37.0.0"
    ndkVersion = "28.2.13676358"

    defaultConfig {
        applicationId = "app.hoshi"
        minSdk = 26
        targetSdk = 36
        versionName = release
        versionCode = release.split('.').fold(0) { code, part -> code * 1000 + part.toInt() }
        // JNA has more, but a phone that took one of those would find no core beside it.
        ndk.abiFilters += listOf("arm64-v8a", "x86_64")
    }

    buildTypes.getByName("release") {
        isMinifyEnabled = true
        proguardFiles("proguard-rules.pro")
        // With no keystore the bundle is left unsigned.
        System.getenv("HOSHI_KEYSTORE")?.let { keystore ->
            signingConfig = signingConfigs.create("store") {
                storeFile = file(keystore)
                storePassword = System.getenv("HOSHI_KEYSTORE_PASSWORD")
                keyAlias = System.getenv("HOSHI_KEY_ALIAS")
                keyPassword = System.getenv("HOSHI_KEY_PASSWORD") ?: storePassword
            }
        }
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    sourceSets.getByName("main") {
        kotlin.directories += core.resolve("kotlin").path
        assets.directories += core.resolve("assets").path
        jniLibs.directories += core.resolve("jniLibs").path
    }

    // `./x test android` compiles and runs the tests.
    sourceSets.getByName("test") { kotlin.directories.clear() }

    androidResources.noCompress += "bin"
}

dependencies {
    implementation("net.java.dev.jna:jna:5.19.1@aar")
}

val buildCore = tasks.register<Exec>("buildCore") {
    description = "Builds the Rust core for Android, and writes its Kotlin bindings."
    workingDir = workspace
    commandLine("./x", "apk", "--core-only")
    environment("ANDROID_HOME", androidComponents.sdkComponents.sdkDirectory.get().asFile)
    environment("ANDROID_NDK_HOME", androidComponents.sdkComponents.ndkDirectory.get().asFile)
}

tasks.named("preBuild") { dependsOn(buildCore) }
