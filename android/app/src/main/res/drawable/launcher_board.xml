<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="108dp"
  android:height="108dp"
  android:viewportWidth="108"
  android:viewportHeight="108">
  <path
    android:pathData="M0,0h108v108H0z"
    android:fillColor="#E6BE78" />
  <path
    android:pathData="M41,0v108M67,0v108M15,0v108M93,0v108M0,41h108M0,67h108M0,15h108M0,93h108"
    android:strokeColor="#6B4E24"
    android:strokeWidth="1.1" />
  <path
    android:pathData="M64,67a3,3 0,1 0,6,0a3,3 0,1 0,-6,0z"
    android:fillColor="#4A3518" />
</vector>
