<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ridgepoint.Ridgepoint</id>
  <name>Ridgepoint</name>
  <summary>Choose AI accelerators on sourced figures</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <developer_name>The Ridgepoint developers</developer_name>
  <description>
    <p>
      Ridgepoint compares GPUs, TPUs, NPUs and LPUs, sizes and costs a fleet for your workload, shows what would change
      the answer, and writes reports and slides. Every figure shows its source. It works offline.
    </p>
  </description>
  <launchable type="desktop-id">org.ridgepoint.Ridgepoint.desktop</launchable>
  <provides>
    <binary>ridgepoint</binary>
    <mediatype>application/x-ridgepoint-study</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
