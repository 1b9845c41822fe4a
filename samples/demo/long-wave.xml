<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented site. Its media:content is empty, and its image is a media:thumbnail. Links are relative, as the demo's port varies. -->
<rss version="2.0" xmlns:media="http://search.yahoo.com/mrss/">
  <channel>
    <title>Long Wave</title>
    <link>article.html?long-wave</link>
    <description>Radio, old and new</description>
    <language>en</language>
    <item>
      <title>Why the best radio telescope may be a field of fence wire</title>
      <link>article.html?long-wave-1</link>
      <pubDate>Wed, 18 Dec 2024 07:00:00 GMT</pubDate>
      <media:content/>
      <media:thumbnail url="images/waves.svg"/>
    </item>
  </channel>
</rss>
