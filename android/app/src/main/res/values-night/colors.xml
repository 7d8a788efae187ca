<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="launch">#161513</color>
</resources>
