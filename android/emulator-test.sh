#!/usr/bin/env bash
# Installs an APK on the one device that adb sees, plays, rotates and relaunches. It clears the
# app's data first, so it is for an emulator. Usage: emulator-test.sh APK SCREENSHOT_FOLDER
set -euo pipefail
apk=$1 pictures=$2
mkdir -p "$pictures"

# Prints the centre of the first widget whose text or description matches, once there is one.
find_widget() {
  local bounds
  for _ in $(seq 30); do
    adb shell uiautomator dump /data/local/tmp/screen.xml >/dev/null || true
    bounds=$(adb shell cat /data/local/tmp/screen.xml | tr '>' '\n' |
      grep -E -m1 "(text|content-desc)=\"$1" | grep -oE 'bounds="[^"]*"' | tr -c '0-9' ' ') || true
    if read -r left top right bottom <<<"$bounds" && [ -n "$bottom" ]; then
      echo "$(((left + right) / 2)) $(((top + bottom) / 2))"
      return
    fi
    sleep 1
  done
  echo "nothing on the screen matches: $1" >&2
  adb exec-out screencap -p >"$pictures/failure.png"
  adb logcat -d -b crash >&2
  return 1
}

tap() {
  local spot
  spot=$(find_widget "$1")
  adb shell "input tap $spot"
}

expect() {
  find_widget "$1" >/dev/null
  adb exec-out screencap -p >"$pictures/$2.png"
}

launch() { adb shell am start -W -S -n app.hoshi/.MainActivity >/dev/null; }
rotate() { adb shell settings put system user_rotation "$1"; }

adb install -r "$apk"
adb shell pm clear app.hoshi
adb shell settings put system accelerometer_rotation 0
rotate 0
launch
tap 'Skip'
expect 'Play the computer' home
tap 'Play the computer'
tap 'Start game'
tap 'Go board'
tap 'Go board'
expect 'Move 3' game
rotate 1
expect 'Move 3' landscape
rotate 0
launch
tap 'Continue'
expect 'Move 3' relaunched
