<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="24dp"
  android:height="24dp"
  android:viewportWidth="24"
  android:viewportHeight="24">
  <path
    android:pathData="M4.8,12a0.7,0.7 0,1 0,1.4 0a0.7,0.7 0,1 0,-1.4 0zM11.3,12a0.7,0.7 0,1 0,1.4 0a0.7,0.7 0,1 0,-1.4 0zM17.8,12a0.7,0.7 0,1 0,1.4 0a0.7,0.7 0,1 0,-1.4 0z"
    android:strokeColor="#000"
    android:strokeLineCap="round"
    android:strokeLineJoin="round"
    android:strokeWidth="1.8" />
</vector>
