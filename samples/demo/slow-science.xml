<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented site. Only some articles have an image, in content:encoded, and the latest has none. Links are relative, as the demo's port varies. -->
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
  <channel>
    <title>Slow Science</title>
    <link>article.html?slow-science</link>
    <description>Research that takes its time</description>
    <language>en</language>
    <item>
      <title>What a 90-year experiment in moss has taught us so far</title>
      <link>article.html?slow-science-2</link>
      <pubDate>Sat, 14 Dec 2024 09:00:00 GMT</pubDate>
      <content:encoded><![CDATA[<p>Mostly, patience.</p>]]></content:encoded>
    </item>
    <item>
      <title>Listening to a glacier</title>
      <link>article.html?slow-science-1</link>
      <pubDate>Sat, 07 Dec 2024 09:00:00 GMT</pubDate>
      <content:encoded><![CDATA[<img src="images/waves.svg" alt=""><p>It creaks.</p>]]></content:encoded>
    </item>
  </channel>
</rss>
