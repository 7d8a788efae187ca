<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="24dp"
  android:height="24dp"
  android:viewportWidth="24"
  android:viewportHeight="24">
  <path
    android:pathData="M12 6.8C10 5.2 7 4.8 3.5 5.2v13c3.5 -0.4 6.5 0 8.5 1.6 2 -1.6 5 -2 8.5 -1.6v-13C17 4.8 14 5.2 12 6.8v13"
    android:strokeColor="#000"
    android:strokeLineCap="round"
    android:strokeLineJoin="round"
    android:strokeWidth="1.8" />
</vector>
