<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="24dp"
  android:height="24dp"
  android:viewportWidth="24"
  android:viewportHeight="24">
  <path
    android:pathData="M3.2,12a8.8,8.8 0,1 0,17.6,0a8.8,8.8 0,1 0,-17.6,0zM9.5,9.7a2.5,2.5 0,1 1,3.8,2.1q-1.3,0.8 -1.3,1.9M12,16.6v0.1"
    android:strokeColor="#000"
    android:strokeLineCap="round"
    android:strokeLineJoin="round"
    android:strokeWidth="1.8" />
</vector>
