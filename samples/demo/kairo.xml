<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented site. Its image is a media:content. Links are relative, as the demo's port varies. -->
<rss version="2.0" xmlns:media="http://search.yahoo.com/mrss/">
  <channel>
    <title>回路ジャーナル</title>
    <link>article.html?kairo</link>
    <description>電子工学の話題</description>
    <language>ja</language>
    <item>
      <title>紙のように薄い回路が、ウェアラブルの常識を変える</title>
      <link>article.html?kairo-1</link>
      <pubDate>Mon, 16 Dec 2024 09:00:00 GMT</pubDate>
      <media:content url="images/circuit.svg" medium="image" width="640" height="400"/>
    </item>
  </channel>
</rss>
