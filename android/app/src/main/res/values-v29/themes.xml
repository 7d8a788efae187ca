<?xml version="1.0" encoding="utf-8"?>
<resources>
  <style name="Hoshi" parent="Hoshi.Base">
    <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    <item name="android:enforceNavigationBarContrast">false</item>
    <!-- A forced dark mode would turn the black stones white. -->
    <item name="android:forceDarkAllowed">false</item>
  </style>
</resources>
