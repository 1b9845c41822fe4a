<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented site. Its image is an enclosure, and in Media RSS tags too. Links are relative, as the demo's port varies. -->
<rss version="2.0" xmlns:media="http://search.yahoo.com/mrss/">
  <channel>
    <title>מגדלור</title>
    <link>article.html?migdalor</link>
    <description>טכנולוגיה וים</description>
    <language>he</language>
    <item>
      <title>GPS לא מספיק: המגדלורים חוזרים לשמור על הספינות</title>
      <link>article.html?migdalor-1</link>
      <pubDate>Sun, 15 Dec 2024 09:00:00 GMT</pubDate>
      <enclosure url="images/lighthouse.svg" type="image/svg+xml" length="0"/>
      <media:content url="images/lighthouse.svg" medium="image" width="640" height="400"/>
      <media:thumbnail url="images/lighthouse.svg"/>
    </item>
  </channel>
</rss>
