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
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Build the app and run its launch test
        run: ./x ios --test
      - name: Take the screenshots out of its results
        if: always()
        run: >-
          xcrun xcresulttool export attachments
          --path target/ios/LaunchTest.xcresult --output-path target/ios/screenshots
      - uses: actions/upload-artifact@v5
        if: always()
        with:
          name: launch-test
          path: |
            target/ios/screenshots
            target/ios/LaunchTest.xcresult
      - name: Build for a device, unsigned
        run: >-
          xcodebuild build -quiet -project ios/Hoshi.xcodeproj -scheme Hoshi
          -configuration Release -destination generic/platform=iOS CODE_SIGNING_ALLOWED=NO
