<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.disenib.Explorer</id>
  <name>DisenIB Explorer</name>
  <summary>See what a learned representation holds</summary>
  <summary xml:lang="zh-CN">看清学到的表示里有什么</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      DisenIB Explorer trains the Disentangled Information Bottleneck while you watch. Sliders steer its two codes: which
      digit an image shows, and how it is written. It has guided lessons, baselines, attacks, and figures to export.
    </p>
  </description>
  <launchable type="desktop-id">org.disenib.Explorer.desktop</launchable>
  <provides>
    <binary>disenib</binary>
    <mediatype>application/x-disenib-run</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
