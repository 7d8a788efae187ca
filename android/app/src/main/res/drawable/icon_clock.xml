<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="24dp"
  android:height="24dp"
  android:viewportWidth="24"
  android:viewportHeight="24">
  <path
    android:pathData="M12,5.5a7.75,7.75 0,1 0,0 15.5a7.75,7.75 0,1 0,0 -15.5M12,9.2v4.2l2.6,1.7M9.8,2.6h4.4"
    android:strokeColor="#000"
    android:strokeLineCap="round"
    android:strokeLineJoin="round"
    android:strokeWidth="1.8" />
</vector>
