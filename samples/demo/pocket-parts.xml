<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented site. Its image is a media:thumbnail, and an enclosure too. Links are relative, as the demo's port varies. -->
<rss version="2.0" xmlns:media="http://search.yahoo.com/mrss/">
  <channel>
    <title>Pocket Parts</title>
    <link>article.html?pocket-parts</link>
    <description>Gadgets that last</description>
    <language>en</language>
    <item>
      <title>This e-reader has one button, and that is plenty</title>
      <link>article.html?pocket-parts-1</link>
      <pubDate>Mon, 16 Dec 2024 12:00:00 GMT</pubDate>
      <media:thumbnail url="images/reader.svg"/>
      <enclosure url="images/reader.svg" type="image/svg+xml" length="0"/>
    </item>
  </channel>
</rss>
