<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@drawable/launcher_board" />
  <foreground android:drawable="@drawable/launcher_stones" />
  <monochrome android:drawable="@drawable/launcher_outline" />
</adaptive-icon>
