import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    id("com.android.application") version "8.13.0"
    kotlin("android") version "2.4.21"
}

val workspace = rootDir.parentFile
val core = workspace.resolve(System.getenv("CARGO_TARGET_DIR") ?: "target").resolve("android")
val release = workspace.resolve("Cargo.toml").readLines()
    .first { it.startsWith("version = ") }
    .split('"')[1]

android {
    namespace = "app.hoshi"
    compileSdk = 36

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
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    sourceSets.getByName("main") {
        kotlin.srcDir(core.resolve("kotlin"))
        assets.srcDir(core.resolve("assets"))
        jniLibs.srcDir(core.resolve("jniLibs"))
    }
}

kotlin.compilerOptions.jvmTarget = JvmTarget.JVM_17

dependencies {
    implementation("net.java.dev.jna:jna:5.19.1@aar")
}

val buildCore = tasks.register<Exec>("buildCore") {
    description = "Builds the Rust core for Android, and writes its Kotlin bindings."
    workingDir = workspace
    commandLine("./x", "apk", "--core-only")
}

tasks.named("preBuild") { dependsOn(buildCore) }

// `./x test android` compiles and runs the tests.
androidComponents.beforeVariants { it.enableUnitTest = false }
