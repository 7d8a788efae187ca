<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="24dp"
  android:height="24dp"
  android:viewportWidth="24"
  android:viewportHeight="24">
  <path
    android:pathData="M3.6,12a2.4,2.4 0,1 0,4.8,0a2.4,2.4 0,1 0,-4.8,0zM15.1,6a2.4,2.4 0,1 0,4.8,0a2.4,2.4 0,1 0,-4.8,0zM15.1,18a2.4,2.4 0,1 0,4.8,0a2.4,2.4 0,1 0,-4.8,0zM8.2,10.9l7.1,-3.8M8.2,13.1l7.1,3.8"
    android:strokeColor="#000"
    android:strokeLineCap="round"
    android:strokeLineJoin="round"
    android:strokeWidth="1.8" />
</vector>
