<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented site. It has a media:content with a media:thumbnail inside. Links are relative, as the demo's port varies. -->
<rss version="2.0" xmlns:media="http://search.yahoo.com/mrss/">
  <channel>
    <title>Bench Notes</title>
    <link>article.html?bench-notes</link>
    <description>Hardware, taken apart</description>
    <language>en</language>
    <item>
      <title>We ran a 1986 calculator on a lemon for a month</title>
      <link>article.html?bench-notes-2</link>
      <pubDate>Tue, 17 Dec 2024 09:00:00 GMT</pubDate>
      <media:content url="images/lemon.svg" medium="image">
        <media:thumbnail url="images/lemon.svg"/>
      </media:content>
    </item>
    <item>
      <title>Soldering irons, ranked by patience</title>
      <link>article.html?bench-notes-1</link>
      <pubDate>Thu, 12 Dec 2024 09:00:00 GMT</pubDate>
      <media:content url="images/circuit.svg" medium="image" width="640" height="400"/>
    </item>
  </channel>
</rss>
