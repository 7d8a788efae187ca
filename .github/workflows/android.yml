name: Android

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: android-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: gradle/actions/setup-gradle@v5
        with:
          gradle-version: 9.9.3
      - name: Install the SDK's parts that the Gradle project pins
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" \
            'platforms;android-36' 'build-tools;37.0.0' 'ndk;28.2.13676358'
      - name: Build the APK with the SDK and the NDK
        run: ./x apk
      - name: Build the store bundle, and an APK from Gradle too
        run: gradle --project-dir android bundleRelease assembleDebug
      - name: Gather them
        run: |
          cp android/app/build/outputs/apk/debug/app-debug.apk target/dist/gradle.apk
          cp android/app/build/outputs/bundle/release/app-release.aab target/dist/hoshi.aab
      - uses: actions/upload-artifact@v5
        with:
          name: android
          path: target/dist

  emulator:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        api: [26, 36]
        apk: [hoshi, gradle]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v6
        with:
          name: android
      - name: Let the emulator use KVM
        run: sudo chmod 666 /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api }}
          arch: x86_64
          profile: pixel_6
          script: android/emulator-test.sh ${{ matrix.apk }}.apk screenshots
      - uses: actions/upload-artifact@v5
        if: always()
        with:
          name: screenshots-${{ matrix.apk }}-${{ matrix.api }}
          path: screenshots
