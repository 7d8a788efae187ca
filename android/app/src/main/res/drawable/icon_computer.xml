<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="24dp"
  android:height="24dp"
  android:viewportWidth="24"
  android:viewportHeight="24">
  <path
    android:pathData="M8,6h8a2,2 0,0 1,2 2v8a2,2 0,0 1,-2 2H8a2,2 0,0 1,-2 -2V8a2,2 0,0 1,2 -2M10,10h4v4h-4zM9.5,3v3M14.5,3v3M9.5,18v3M14.5,18v3M3,9.5h3M3,14.5h3M18,9.5h3M18,14.5h3"
    android:strokeColor="#000"
    android:strokeLineCap="round"
    android:strokeLineJoin="round"
    android:strokeWidth="1.8" />
</vector>
