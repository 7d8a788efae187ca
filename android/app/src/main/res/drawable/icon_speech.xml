<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="24dp"
  android:height="24dp"
  android:viewportWidth="24"
  android:viewportHeight="24">
  <path
    android:pathData="M6 5h12a2 2 0 0 1 2 2v7a2 2 0 0 1 -2 2h-6.5l-4.5 4v-4h-1a2 2 0 0 1 -2 -2v-7a2 2 0 0 1 2 -2z"
    android:strokeColor="#000"
    android:strokeLineCap="round"
    android:strokeLineJoin="round"
    android:strokeWidth="1.8" />
</vector>
