<?xml version="1.0" encoding="utf-8"?>
<network-security-config>
  <base-config cleartextTrafficPermitted="false" />
  <!-- The hosts for which the core takes a plain HTTP address. -->
  <domain-config cleartextTrafficPermitted="true">
    <domain includeSubdomains="false">localhost</domain>
    <domain includeSubdomains="false">127.0.0.1</domain>
    <domain includeSubdomains="false">[::1]</domain>
    <domain includeSubdomains="false">::1</domain>
  </domain-config>
</network-security-config>
