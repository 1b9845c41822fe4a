BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE cards (
	source_id INTEGER NOT NULL, 
	card TEXT NOT NULL, 
	PRIMARY KEY (source_id), 
	FOREIGN KEY(source_id) REFERENCES sources (id)
);
INSERT INTO "cards" VALUES(1,'{"title":"The valley that built its own internet, one hilltop at a time","link":"http://127.0.0.1:37301/article.html?signal-hill-1","date":"2024-12-18T09:00:00Z","date_basis":"published","image":"http://127.0.0.1:37301/images/hills.svg","language":"en"}');
INSERT INTO "cards" VALUES(2,'{"title":"Why the best radio telescope may be a field of fence wire","link":"http://127.0.0.1:37301/article.html?long-wave-1","date":"2024-12-18T07:00:00Z","date_basis":"published","image":"http://127.0.0.1:37301/images/waves.svg","language":"en"}');
INSERT INTO "cards" VALUES(3,'{"title":"We ran a 1986 calculator on a lemon for a month","link":"http://127.0.0.1:37301/article.html?bench-notes-2","date":"2024-12-17T09:00:00Z","date_basis":"published","image":"http://127.0.0.1:37301/images/lemon.svg","language":"en"}');
INSERT INTO "cards" VALUES(4,'{"title":"Repair shops are the year’s least likely growth industry","link":"http://127.0.0.1:37301/article.html?seed-round-1","date":"2024-12-17T15:00:00Z","date_basis":"published","image":"http://127.0.0.1:37301/images/growth.svg","language":"en"}');
INSERT INTO "cards" VALUES(5,'{"title":"紙のように薄い回路が、ウェアラブルの常識を変える","link":"http://127.0.0.1:37301/article.html?kairo-1","date":"2024-12-16T09:00:00Z","date_basis":"published","image":"http://127.0.0.1:37301/images/circuit.svg","language":"ja"}');
INSERT INTO "cards" VALUES(6,'{"title":"This e-reader has one button, and that is plenty","link":"http://127.0.0.1:37301/article.html?pocket-parts-1","date":"2024-12-16T12:00:00Z","date_basis":"published","image":"http://127.0.0.1:37301/images/reader.svg","language":"en"}');
INSERT INTO "cards" VALUES(7,'{"title":"GPS לא מספיק: המגדלורים חוזרים לשמור על הספינות","link":"http://127.0.0.1:37301/article.html?migdalor-1","date":"2024-12-15T09:00:00Z","date_basis":"published","image":"http://127.0.0.1:37301/images/lighthouse.svg","language":"he"}');
INSERT INTO "cards" VALUES(8,'{"title":"What a 90-year experiment in moss has taught us so far","link":"http://127.0.0.1:37301/article.html?slow-science-2","date":"2024-12-14T09:00:00Z","date_basis":"published","image":null,"language":"en"}');
CREATE TABLE cloud_subscriptions (
	id INTEGER NOT NULL, 
	callback TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	category TEXT NOT NULL, 
	lapses_at DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE deliveries (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	protocol TEXT NOT NULL, 
	target TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	due DATETIME NOT NULL, 
	give_up_at DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	error TEXT
);
CREATE TABLE post_categories (
	"key" TEXT NOT NULL, 
	post_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY ("key", post_id), 
	FOREIGN KEY(post_id) REFERENCES posts (id)
);
INSERT INTO "post_categories" VALUES('garden',1,'Garden');
INSERT INTO "post_categories" VALUES('weather',1,'Weather');
INSERT INTO "post_categories" VALUES('feeds',2,'Feeds');
INSERT INTO "post_categories" VALUES('garden',3,'Garden');
CREATE TABLE posts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	fingerprint TEXT NOT NULL, 
	date DATETIME NOT NULL, 
	draft BOOLEAN NOT NULL, 
	awaited BOOLEAN NOT NULL, 
	slug TEXT NOT NULL, 
	document TEXT NOT NULL, 
	markdown TEXT, 
	UNIQUE (fingerprint)
);
INSERT INTO "posts" VALUES(1,'5e48e0dc9de01ee6e75fcbe7d129b2e56cb35ab61eceb92f1817f6999b959c27','2025-11-04 07:30:00.000000',0,0,'first-frost-and-what-came-through-it','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2025-11-04T08:30:00+01:00</updated>
  <feedhub:derived>id title updated</feedhub:derived>
  <entry>
    <id>urn:uuid:797bf8ac-9073-4acb-8c30-e86d8ae7918e</id>
    <title>First frost, and what came through it</title>
    <updated>2025-11-04T08:30:00+01:00</updated>
    <content type="html">&lt;p&gt;The frost came a week earlier than last year. By seven the beds were white, and by ten we knew who had minded.&lt;/p&gt;
&lt;table&gt;
&lt;thead&gt;
&lt;tr&gt;
&lt;th&gt;Plant&lt;/th&gt;
&lt;th&gt;Next morning&lt;/th&gt;
&lt;/tr&gt;
&lt;/thead&gt;
&lt;tbody&gt;
&lt;tr&gt;
&lt;td&gt;Kale&lt;/td&gt;
&lt;td&gt;Sweeter, if anything&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td&gt;Leeks&lt;/td&gt;
&lt;td&gt;Unmoved&lt;/td&gt;
&lt;/tr&gt;
&lt;tr&gt;
&lt;td&gt;Dahlias&lt;/td&gt;
&lt;td&gt;Black to the ground&lt;/td&gt;
&lt;/tr&gt;
&lt;/tbody&gt;
&lt;/table&gt;
&lt;p&gt;The dahlias'' tubers are fine. We lift them this weekend, and keep them in &lt;strong&gt;dry sand&lt;/strong&gt; until April.&lt;/p&gt;
&lt;blockquote&gt;
&lt;p&gt;Cover what is tender on the first clear, still evening. It is never the windy nights that do it.&lt;/p&gt;
&lt;/blockquote&gt;</content>
    <published>2025-11-04T08:30:00+01:00</published>
    <summary>The thermometer touched minus three. The kale shrugged, and the dahlias did not.</summary>
    <author>
      <name>Garden Desk</name>
    </author>
    <category term="Garden"/>
    <category term="Weather"/>
    <feedhub:derived>updated</feedhub:derived>
  </entry>
</feed>
','The frost came a week earlier than last year. By seven the beds were white, and by ten we knew who had minded.

| Plant | Next morning |
|---|---|
| Kale | Sweeter, if anything |
| Leeks | Unmoved |
| Dahlias | Black to the ground |

The dahlias'' tubers are fine. We lift them this weekend, and keep them in **dry sand** until April.

> Cover what is tender on the first clear, still evening. It is never the windy nights that do it.');
INSERT INTO "posts" VALUES(2,'511643f73f7c12d05171aa9ec82537cae78b603e1138bb4486e42797ae0ec97b','2026-01-12 08:00:00.000000',0,0,'follow-this-site-without-giving-us-your-address','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2026-01-12T09:00:00+01:00</updated>
  <feedhub:derived>id title updated</feedhub:derived>
  <entry>
    <id>urn:uuid:fd744dff-c30d-4708-8a6a-2ae549aed8f1</id>
    <title>Follow this site without giving us your address</title>
    <updated>2026-01-12T09:00:00+01:00</updated>
    <content type="html">&lt;p&gt;Give your feed reader this site''s address, and it finds the feed from one line in every page:&lt;/p&gt;
&lt;pre&gt;&lt;code class="language-html"&gt;&amp;lt;link rel=&amp;quot;alternate&amp;quot; type=&amp;quot;application/rss+xml&amp;quot; href=&amp;quot;/feed.xml&amp;quot;&amp;gt;
&lt;/code&gt;&lt;/pre&gt;
&lt;p&gt;The &lt;a href="/subscribe"&gt;Subscribe page&lt;/a&gt; lists all the formats, and a feed for each category.&lt;/p&gt;
&lt;p&gt;This post began as a Markdown file. To publish one of your own, use &lt;a href="/admin/posts"&gt;the admin&lt;/a&gt;, or run
&lt;code&gt;feedhub posts add FILE&lt;/code&gt;.&lt;/p&gt;</content>
    <published>2026-01-12T09:00:00+01:00</published>
    <summary>Every post here is also in a feed, in four formats. Your reader finds them by itself.</summary>
    <author>
      <name>Web Desk</name>
    </author>
    <category term="Feeds"/>
    <feedhub:derived>updated</feedhub:derived>
  </entry>
</feed>
','Give your feed reader this site''s address, and it finds the feed from one line in every page:

```html
<link rel="alternate" type="application/rss+xml" href="/feed.xml">
```

The [Subscribe page](/subscribe) lists all the formats, and a feed for each category.

This post began as a Markdown file. To publish one of your own, use [the admin](/admin/posts), or run
`feedhub posts add FILE`.');
INSERT INTO "posts" VALUES(3,'66bcaaa016d7d58df5d72573b765efa915c764aa49be88a9edc97936c87a9412','2025-12-09 16:00:00.000000',0,0,'six-seeds-worth-ordering-early','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2025-12-09T17:00:00+01:00</updated>
  <feedhub:derived>id title updated</feedhub:derived>
  <entry>
    <id>urn:uuid:0047b6ba-db31-48e3-b5e4-677c0891ba53</id>
    <title>Six seeds worth ordering early</title>
    <updated>2025-12-09T17:00:00+01:00</updated>
    <content type="html">&lt;p&gt;Every winter the same few packets sell out first, so this year''s list goes up before the catalogues do.&lt;/p&gt;
&lt;ol&gt;
&lt;li&gt;Broad bean &lt;em&gt;Aquadulce&lt;/em&gt;, for sowing under glass&lt;/li&gt;
&lt;li&gt;Tomato &lt;em&gt;Black Krim&lt;/em&gt;&lt;/li&gt;
&lt;li&gt;Lettuce &lt;em&gt;Winter Density&lt;/em&gt;&lt;/li&gt;
&lt;li&gt;Beetroot &lt;em&gt;Chioggia&lt;/em&gt;&lt;/li&gt;
&lt;li&gt;Runner bean &lt;em&gt;Painted Lady&lt;/em&gt;&lt;/li&gt;
&lt;li&gt;Sweet pea &lt;em&gt;Cupani&lt;/em&gt;, which has the best scent of all&lt;/li&gt;
&lt;/ol&gt;</content>
    <published>2025-12-09T17:00:00+01:00</published>
    <author>
      <name>Garden Desk</name>
    </author>
    <category term="Garden"/>
    <feedhub:derived>updated</feedhub:derived>
  </entry>
</feed>
','Every winter the same few packets sell out first, so this year''s list goes up before the catalogues do.

1. Broad bean *Aquadulce*, for sowing under glass
2. Tomato *Black Krim*
3. Lettuce *Winter Density*
4. Beetroot *Chioggia*
5. Runner bean *Painted Lady*
6. Sweet pea *Cupani*, which has the best scent of all');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('revision','04c65de4d48c612f');
INSERT INTO "settings" VALUES('founded','2027-01-02T17:46:00+00:00');
INSERT INTO "settings" VALUES('operator','Garden Desk');
INSERT INTO "settings" VALUES('contact','desk@example.com');
INSERT INTO "settings" VALUES('channel','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>urn:feedhub:derived:1917121964d446b02e0c036a</id>
  <title>Garden Notes</title>
  <updated>1970-01-01T00:00:00+00:00</updated>
  <subtitle>Notes from a small garden, and the latest from the sites we read.</subtitle>
  <feedhub:derived>id updated</feedhub:derived>
</feed>
');
INSERT INTO "settings" VALUES('feed_id','urn:uuid:c8139120-f3d5-491c-9f1a-0d06573fd515');
INSERT INTO "settings" VALUES('feeds_modified','2027-01-02T17:46:02+00:00');
INSERT INTO "settings" VALUES('secret','for tests only');
CREATE TABLE sources (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	url TEXT NOT NULL, 
	host TEXT NOT NULL, 
	colour TEXT NOT NULL, 
	adapter TEXT NOT NULL, 
	hints TEXT NOT NULL, 
	name TEXT, 
	site_url TEXT, 
	permission TEXT, 
	validators TEXT, 
	error TEXT, 
	lease TEXT, 
	position INTEGER NOT NULL, 
	interval_minutes INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	listed BOOLEAN NOT NULL, 
	paused BOOLEAN NOT NULL, 
	gone BOOLEAN NOT NULL, 
	reread_at DATETIME, 
	checked_at DATETIME, 
	succeeded_at DATETIME, 
	failing_since DATETIME, 
	next_check DATETIME NOT NULL, 
	lease_until DATETIME, 
	UNIQUE (url)
);
INSERT INTO "sources" VALUES(1,'http://127.0.0.1:37301/signal-hill.xml','127.0.0.1:37301','#5b21b6','["content"]','{"period":0.0,"max_age":0.0,"retry_after":0.0,"skip_hours":[],"skip_days":[]}','Signal Hill','http://127.0.0.1:37301/article.html?signal-hill','{"granted_by":"Signal Hill picture desk","granted_on":"2027-01-02","evidence":"Invented for the demo."}','{"url":"http://127.0.0.1:37301/signal-hill.xml","etag":null,"last_modified":"Sat, 02 Jan 2027 16:33:33 GMT"}',NULL,NULL,1,1440,0,1,0,0,NULL,'2027-01-02 17:46:00.582732','2027-01-02 17:46:00.582732',NULL,'2027-01-03 17:46:00.582732',NULL);
INSERT INTO "sources" VALUES(2,'http://127.0.0.1:37301/long-wave.xml','127.0.0.1:37301','#1f2937','["media:thumbnail"]','{"period":0.0,"max_age":0.0,"retry_after":0.0,"skip_hours":[],"skip_days":[]}','Long Wave','http://127.0.0.1:37301/article.html?long-wave','{"granted_by":"Long Wave picture desk","granted_on":"2027-01-02","evidence":"Invented for the demo."}','{"url":"http://127.0.0.1:37301/long-wave.xml","etag":null,"last_modified":"Sat, 02 Jan 2027 16:33:33 GMT"}',NULL,NULL,2,1440,0,1,0,0,NULL,'2027-01-02 17:46:00.752824','2027-01-02 17:46:00.752824',NULL,'2027-01-03 17:46:00.752824',NULL);
INSERT INTO "sources" VALUES(3,'http://127.0.0.1:37301/bench-notes.xml','127.0.0.1:37301','#c2410c','["media:content","media:thumbnail"]','{"period":0.0,"max_age":0.0,"retry_after":0.0,"skip_hours":[],"skip_days":[]}','Bench Notes','http://127.0.0.1:37301/article.html?bench-notes','{"granted_by":"Bench Notes picture desk","granted_on":"2027-01-02","evidence":"Invented for the demo."}','{"url":"http://127.0.0.1:37301/bench-notes.xml","etag":null,"last_modified":"Sat, 02 Jan 2027 16:33:33 GMT"}',NULL,NULL,3,1440,0,1,0,0,NULL,'2027-01-02 17:46:00.816916','2027-01-02 17:46:00.816916',NULL,'2027-01-03 17:46:00.816916',NULL);
INSERT INTO "sources" VALUES(4,'http://127.0.0.1:37301/seed-round.xml','127.0.0.1:37301','#be123c','["enclosure","media:content"]','{"period":0.0,"max_age":0.0,"retry_after":0.0,"skip_hours":[],"skip_days":[]}','Seed Round','http://127.0.0.1:37301/article.html?seed-round','{"granted_by":"Seed Round picture desk","granted_on":"2027-01-02","evidence":"Invented for the demo."}','{"url":"http://127.0.0.1:37301/seed-round.xml","etag":null,"last_modified":"Sat, 02 Jan 2027 16:33:33 GMT"}',NULL,NULL,4,1440,0,1,0,0,NULL,'2027-01-02 17:46:00.854849','2027-01-02 17:46:00.854849',NULL,'2027-01-03 17:46:00.854849',NULL);
INSERT INTO "sources" VALUES(5,'http://127.0.0.1:37301/kairo.xml','127.0.0.1:37301','#075985','["media:content"]','{"period":0.0,"max_age":0.0,"retry_after":0.0,"skip_hours":[],"skip_days":[]}','回路ジャーナル','http://127.0.0.1:37301/article.html?kairo','{"granted_by":"回路ジャーナル picture desk","granted_on":"2027-01-02","evidence":"Invented for the demo."}','{"url":"http://127.0.0.1:37301/kairo.xml","etag":null,"last_modified":"Sat, 02 Jan 2027 16:33:33 GMT"}',NULL,NULL,5,1440,0,1,0,0,NULL,'2027-01-02 17:46:00.889970','2027-01-02 17:46:00.889970',NULL,'2027-01-03 17:46:00.889970',NULL);
INSERT INTO "sources" VALUES(6,'http://127.0.0.1:37301/pocket-parts.xml','127.0.0.1:37301','#f5c518','["media:thumbnail","enclosure"]','{"period":0.0,"max_age":0.0,"retry_after":0.0,"skip_hours":[],"skip_days":[]}','Pocket Parts','http://127.0.0.1:37301/article.html?pocket-parts',NULL,'{"url":"http://127.0.0.1:37301/pocket-parts.xml","etag":null,"last_modified":"Sat, 02 Jan 2027 16:33:33 GMT"}',NULL,NULL,6,1440,0,1,0,0,NULL,'2027-01-02 17:46:00.923176','2027-01-02 17:46:00.923176',NULL,'2027-01-03 17:46:00.923176',NULL);
INSERT INTO "sources" VALUES(7,'http://127.0.0.1:37301/migdalor.xml','127.0.0.1:37301','#0f766e','["enclosure","media:content","media:thumbnail"]','{"period":0.0,"max_age":0.0,"retry_after":0.0,"skip_hours":[],"skip_days":[]}','מגדלור','http://127.0.0.1:37301/article.html?migdalor','{"granted_by":"מגדלור picture desk","granted_on":"2027-01-02","evidence":"Invented for the demo."}','{"url":"http://127.0.0.1:37301/migdalor.xml","etag":null,"last_modified":"Sat, 02 Jan 2027 16:33:33 GMT"}',NULL,NULL,7,1440,0,1,0,0,NULL,'2027-01-02 17:46:00.952350','2027-01-02 17:46:00.952350',NULL,'2027-01-03 17:46:00.952350',NULL);
INSERT INTO "sources" VALUES(8,'http://127.0.0.1:37301/slow-science.xml','127.0.0.1:37301','#3f6212','["content"]','{"period":0.0,"max_age":0.0,"retry_after":0.0,"skip_hours":[],"skip_days":[]}','Slow Science','http://127.0.0.1:37301/article.html?slow-science','{"granted_by":"Slow Science picture desk","granted_on":"2027-01-02","evidence":"Invented for the demo."}','{"url":"http://127.0.0.1:37301/slow-science.xml","etag":null,"last_modified":"Sat, 02 Jan 2027 16:33:33 GMT"}',NULL,NULL,8,1440,0,1,0,0,NULL,'2027-01-02 17:46:01.031086','2027-01-02 17:46:01.031086',NULL,'2027-01-03 17:46:01.031086',NULL);
CREATE INDEX ix_sources_next_check ON sources (next_check);
CREATE INDEX ix_sources_lease_until ON sources (lease_until);
CREATE INDEX ix_posts_in_order ON posts (draft, date, id);
CREATE INDEX ix_posts_awaited ON posts (awaited, date);
CREATE INDEX ix_post_categories_post_id ON post_categories (post_id);
CREATE INDEX ix_deliveries_due ON deliveries (due);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('sources',8);
INSERT INTO "sqlite_sequence" VALUES('posts',3);
COMMIT;
