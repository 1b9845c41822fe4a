<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented site. Its image is in the content's HTML, after a counter. Links are relative, as the demo's port varies. -->
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>tag:example.com,2024:signal-hill</id>
  <title>Signal Hill</title>
  <link href="article.html?signal-hill"/>
  <updated>2024-12-18T09:00:00Z</updated>
  <author><name>Signal Desk</name></author>
  <entry>
    <id>tag:example.com,2024:signal-hill-1</id>
    <title>The valley that built its own internet, one hilltop at a time</title>
    <link href="article.html?signal-hill-1"/>
    <published>2024-12-18T09:00:00Z</published>
    <updated>2024-12-18T09:00:00Z</updated>
    <content type="html"><![CDATA[<img src="count.gif" width="1" height="1"><figure><img src="images/hills.svg" alt="A mast at dusk"></figure><p>It began with a ladder.</p>]]></content>
  </entry>
</feed>
