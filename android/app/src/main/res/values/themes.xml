<?xml version="1.0" encoding="utf-8"?>
<resources>
  <style name="Hoshi.Base" parent="android:Theme.Material.Light.NoActionBar">
    <item name="android:windowBackground">@color/launch</item>
    <item name="android:statusBarColor">@android:color/transparent</item>
    <item name="android:navigationBarColor">@android:color/transparent</item>
    <!-- For the handles of a text selection, in both themes. -->
    <item name="android:colorAccent">#3F8F77</item>
  </style>

  <style name="Hoshi" parent="Hoshi.Base" />

  <style name="Hoshi.Prompt" parent="android:Theme.Material.Light.Dialog.NoActionBar.MinWidth">
    <item name="android:windowBackground">@android:color/transparent</item>
    <item name="android:backgroundDimAmount">0.45</item>
  </style>
</resources>
