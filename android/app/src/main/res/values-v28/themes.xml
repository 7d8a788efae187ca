<?xml version="1.0" encoding="utf-8"?>
<resources>
  <style name="Hoshi" parent="Hoshi.Base">
    <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
  </style>
</resources>
