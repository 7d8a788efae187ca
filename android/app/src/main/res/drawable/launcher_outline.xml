<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="108dp"
  android:height="108dp"
  android:viewportWidth="108"
  android:viewportHeight="108">
  <path
    android:pathData="M27,67a14,14 0,1 0,28,0a14,14 0,1 0,-28,0zM63.5,67a3.5,3.5 0,1 0,7,0a3.5,3.5 0,1 0,-7,0z"
    android:fillColor="#000" />
  <path
    android:pathData="M54.3,41a12.7,12.7 0,1 0,25.4,0a12.7,12.7 0,1 0,-25.4,0zM41,53V41H54M55,67H67V54"
    android:strokeColor="#000"
    android:strokeWidth="2.6" />
</vector>
