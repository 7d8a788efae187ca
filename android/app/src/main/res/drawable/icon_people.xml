<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="24dp"
  android:height="24dp"
  android:viewportWidth="24"
  android:viewportHeight="24">
  <path
    android:pathData="M9,5a3.2,3.2 0,1 0,0 6.4a3.2,3.2 0,1 0,0 -6.4M3,19.5c0,-3.1 2.6,-5 6,-5s6,1.9 6,5M15.4,5.3a3.1,3.1 0,0 1,0 5.8M17.6,14.9c2.1,0.7 3.4,2.3 3.4,4.6"
    android:strokeColor="#000"
    android:strokeLineCap="round"
    android:strokeLineJoin="round"
    android:strokeWidth="1.8" />
</vector>
