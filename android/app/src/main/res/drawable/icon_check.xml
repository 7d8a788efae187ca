<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="24dp"
  android:height="24dp"
  android:viewportWidth="24"
  android:viewportHeight="24">
  <path
    android:pathData="M5,12.5l4.5,4.5L19,7.5"
    android:strokeColor="#000"
    android:strokeLineCap="round"
    android:strokeLineJoin="round"
    android:strokeWidth="1.8" />
</vector>
