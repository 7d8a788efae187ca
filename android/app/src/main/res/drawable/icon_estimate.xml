<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="24dp"
  android:height="24dp"
  android:viewportWidth="24"
  android:viewportHeight="24">
  <path
    android:pathData="M4.5 4.5h15v15h-15zM19.5 4.5l-15 15M4.5 9.5l5 -5M4.5 14.5l10 -10"
    android:strokeColor="#000"
    android:strokeLineCap="round"
    android:strokeLineJoin="round"
    android:strokeWidth="1.8" />
</vector>
