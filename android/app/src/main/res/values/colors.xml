<?xml version="1.0" encoding="utf-8"?>
<resources>
  <!-- Seen only until the core gives its palette, whose background it matches. -->
  <color name="launch">#F5F1E8</color>
</resources>
