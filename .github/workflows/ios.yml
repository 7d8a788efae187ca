name: iOS

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ios-${{ github.ref }}
  cancel-in-progress: true

jobs:
  simulator:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Build the app and run its launch test
        run: ./x ios --test
      - name: Keep the results of a failed test
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: launch-test
          path: target/ios/LaunchTest.xcresult
          if-no-files-found: ignore
      - name: Build for a device, unsigned
        run: >-
          xcodebuild build -quiet -project ios/Hoshi.xcodeproj -scheme Hoshi
          -configuration Release -destination generic/platform=iOS CODE_SIGNING_ALLOWED=NO
