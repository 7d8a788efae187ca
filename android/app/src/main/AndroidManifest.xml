<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

  <!-- Granted without a question, and used only under "Play online". -->
  <uses-permission android:name="android.permission.INTERNET" />
  <!-- For the check for notices, which waits for a network and outlasts a restart. -->
  <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
  <uses-permission android:name="android.permission.RECEIVE_BOOT_COMPLETED" />
  <!-- The one that the user is asked for, and only when they turn notices on. -->
  <uses-permission android:name="android.permission.POST_NOTIFICATIONS" />

  <uses-feature
    android:name="android.hardware.touchscreen"
    android:required="false" />

  <application
    android:name=".HoshiApplication"
    android:allowBackup="true"
    android:appCategory="game"
    android:enableOnBackInvokedCallback="true"
    android:extractNativeLibs="false"
    android:icon="@mipmap/launcher"
    android:label="@string/app_name"
    android:networkSecurityConfig="@xml/network_security"
    android:theme="@style/Hoshi">

    <!-- There is one core, so there is one window. -->
    <activity
      android:name=".MainActivity"
      android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation"
      android:exported="true"
      android:launchMode="singleTask"
      android:resizeableActivity="true"
      android:windowSoftInputMode="adjustResize|stateHidden">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>

      <!-- An invite's page in the browser leads here, whatever its server. -->
      <intent-filter>
        <action android:name="android.intent.action.VIEW" />
        <category android:name="android.intent.category.DEFAULT" />
        <category android:name="android.intent.category.BROWSABLE" />
        <data android:scheme="hoshi" />
      </intent-filter>

      <!-- Android knows no type for a Go record, so most apps call one an octet stream. -->
      <intent-filter>
        <action android:name="android.intent.action.VIEW" />
        <action android:name="android.intent.action.SEND" />
        <action android:name="android.intent.action.SEND_MULTIPLE" />
        <category android:name="android.intent.category.DEFAULT" />
        <data android:mimeType="application/x-go-sgf" />
        <data android:mimeType="application/x-sgf" />
        <data android:mimeType="application/zip" />
        <data android:mimeType="application/x-zip-compressed" />
        <data android:mimeType="application/octet-stream" />
      </intent-filter>
    </activity>

    <service
      android:name=".online.NoticeJob"
      android:exported="false"
      android:permission="android.permission.BIND_JOB_SERVICE" />

    <provider
      android:name=".records.SharedRecords"
      android:authorities="app.hoshi.records"
      android:exported="false"
      android:grantUriPermissions="true" />
  </application>
</manifest>
