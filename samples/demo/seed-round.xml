<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented site. Its image is an enclosure, and a media:content too. Links are relative, as the demo's port varies. -->
<rss version="2.0" xmlns:media="http://search.yahoo.com/mrss/">
  <channel>
    <title>Seed Round</title>
    <link>article.html?seed-round</link>
    <description>Small firms and their money</description>
    <language>en</language>
    <item>
      <title>Repair shops are the year’s least likely growth industry</title>
      <link>article.html?seed-round-1</link>
      <pubDate>Tue, 17 Dec 2024 15:00:00 GMT</pubDate>
      <enclosure url="images/growth.svg" type="image/svg+xml" length="0"/>
      <media:content url="images/growth.svg" medium="image" width="640" height="400"/>
    </item>
  </channel>
</rss>
