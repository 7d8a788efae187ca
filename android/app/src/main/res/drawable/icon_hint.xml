<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="24dp"
  android:height="24dp"
  android:viewportWidth="24"
  android:viewportHeight="24">
  <path
    android:pathData="M9.3 17v-1.6c0 -1.6 -3.1 -2.8 -3.1 -6.4a5.8 5.8 0 0 1 11.6 0c0 3.6 -3.1 4.8 -3.1 6.4V17zM10 20.5h4"
    android:strokeColor="#000"
    android:strokeLineCap="round"
    android:strokeLineJoin="round"
    android:strokeWidth="1.8" />
</vector>
