<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="24dp"
  android:height="24dp"
  android:viewportWidth="24"
  android:viewportHeight="24">
  <path
    android:pathData="M4,7h8M18,7h2M4,17h2M12,17h8M12.2,7a2.8,2.8 0,1 0,5.6,0a2.8,2.8 0,1 0,-5.6,0zM6.2,17a2.8,2.8 0,1 0,5.6,0a2.8,2.8 0,1 0,-5.6,0z"
    android:strokeColor="#000"
    android:strokeLineCap="round"
    android:strokeLineJoin="round"
    android:strokeWidth="1.8" />
</vector>
