<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  xmlns:aapt="http://schemas.android.com/aapt"
  android:width="108dp"
  android:height="108dp"
  android:viewportWidth="108"
  android:viewportHeight="108">
  <path
    android:pathData="M53.6,42.5a14.3,14.3 0,1 0,28.6,0a14.3,14.3 0,1 0,-28.6,0z"
    android:fillColor="#402A1A06" />
  <path android:pathData="M53,41a14,14 0,1 0,28,0a14,14 0,1 0,-28,0z">
    <aapt:attr name="android:fillColor">
      <gradient
        android:centerX="62.5"
        android:centerY="36"
        android:gradientRadius="21"
        android:type="radial">
        <item android:color="#FFFFFF" android:offset="0" />
        <item android:color="#F2F0EA" android:offset="0.5" />
        <item android:color="#C4C1B8" android:offset="1" />
      </gradient>
    </aapt:attr>
  </path>
  <path
    android:pathData="M27.6,68.5a14.3,14.3 0,1 0,28.6,0a14.3,14.3 0,1 0,-28.6,0z"
    android:fillColor="#402A1A06" />
  <path android:pathData="M27,67a14,14 0,1 0,28,0a14,14 0,1 0,-28,0z">
    <aapt:attr name="android:fillColor">
      <gradient
        android:centerX="36.5"
        android:centerY="62"
        android:gradientRadius="21"
        android:type="radial">
        <item android:color="#626466" android:offset="0" />
        <item android:color="#242527" android:offset="0.5" />
        <item android:color="#08080A" android:offset="1" />
      </gradient>
    </aapt:attr>
  </path>
</vector>
