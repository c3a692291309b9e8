<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.caveman.Caveman</id>
  <name>Caveman</name>
  <summary>Dodge falling rocks with a friend</summary>
  <developer_name>The Caveman authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A volcano rains rocks on two cavemen. Run, jump, dig and throw to be the last one standing,
      face ever harder waves together, or build towers to defend your village.
    </p>
    <ul>
      <li>Play at one keyboard, with gamepads, over a network or with a bot</li>
      <li>Three arenas, six Village maps, and levels of your own</li>
      <li>Replays of your matches</li>
    </ul>
  </description>
  <launchable type="desktop-id">caveman.desktop</launchable>
  <provides>
    <binary>caveman</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
