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
INSERT INTO "post_categories" VALUES('garden',54,'Garden');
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
INSERT INTO "posts" VALUES(1,'27bac8c4baef9f3efa95a7e1788b7b9dc48b184114628ba74dc579b56303f489','1971-01-01 06:00:00.000000',0,0,'job-1','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1971-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-1</id>
    <title>Job 1</title>
    <updated>1971-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 1</content>
    <published>1971-01-01T06:00:00+00:00</published>
    <link href="https://example.net/1.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 1</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(2,'802f4d81506173869dc6f769b11d2b47e874b0f75163b35b288a5da985ed2ef0','1972-01-01 06:00:00.000000',0,0,'job-2','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1972-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-2</id>
    <title>Job 2</title>
    <updated>1972-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 2</content>
    <published>1972-01-01T06:00:00+00:00</published>
    <link href="https://example.net/2.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 2</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(3,'c957b36c820e3eadc611257ccee3c3b94a85b728d7b75c5bee6ef972c4282dcd','1973-01-01 06:00:00.000000',0,0,'job-3','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1973-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-3</id>
    <title>Job 3</title>
    <updated>1973-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 3</content>
    <published>1973-01-01T06:00:00+00:00</published>
    <link href="https://example.net/3.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 3</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(4,'b9b9b8e3d3659c66c6df8be03e3fff3dad43f53ac38982b84b4d9bf1a97e4dcc','1974-01-01 06:00:00.000000',0,0,'job-4','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1974-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-4</id>
    <title>Job 4</title>
    <updated>1974-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 4</content>
    <published>1974-01-01T06:00:00+00:00</published>
    <link href="https://example.net/4.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 4</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(5,'6ba7987a59521448a99e9413ae4e2a29f1eaef5af79da66fc50dac1dfcde1495','1975-01-01 06:00:00.000000',0,0,'job-5','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1975-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-5</id>
    <title>Job 5</title>
    <updated>1975-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 5</content>
    <published>1975-01-01T06:00:00+00:00</published>
    <link href="https://example.net/5.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 5</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(6,'983fe6fd029f1922c207af77733161b072df351fb0332e1490e916e59401bfb1','1976-01-01 06:00:00.000000',0,0,'job-6','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1976-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-6</id>
    <title>Job 6</title>
    <updated>1976-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 6</content>
    <published>1976-01-01T06:00:00+00:00</published>
    <link href="https://example.net/6.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 6</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(7,'9d324a5a6d94f0d1cf0393e2d787d542d33ccaba2bb94cde4a9a9805faa90588','1977-01-01 06:00:00.000000',0,0,'job-7','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1977-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-7</id>
    <title>Job 7</title>
    <updated>1977-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 7</content>
    <published>1977-01-01T06:00:00+00:00</published>
    <link href="https://example.net/7.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 7</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(8,'b80585e0c6dc8a5cc0c72d321619a2a2981c3ec77ef7eaa5b451ec5324401ed9','1978-01-01 06:00:00.000000',0,0,'job-8','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1978-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-8</id>
    <title>Job 8</title>
    <updated>1978-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 8</content>
    <published>1978-01-01T06:00:00+00:00</published>
    <link href="https://example.net/8.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 8</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(9,'fbaca59dc2cb2e9da24f5f8e54806e0dd555f2a532d88c5ebf5f1029b8ccd95f','1979-01-01 06:00:00.000000',0,0,'job-9','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1979-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-9</id>
    <title>Job 9</title>
    <updated>1979-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 9</content>
    <published>1979-01-01T06:00:00+00:00</published>
    <link href="https://example.net/9.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 9</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(10,'704387b46a0a945fbcecdc9fb63bb3b8652f9cdf66e495be9793fa53569c924c','1980-01-01 06:00:00.000000',0,0,'job-10','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1980-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-10</id>
    <title>Job 10</title>
    <updated>1980-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 10</content>
    <published>1980-01-01T06:00:00+00:00</published>
    <link href="https://example.net/10.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 10</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(11,'28eee126dcd8f1ee3145b6444e10cc83ac54c670540619fe2bdbfd1d9cb999f7','1981-01-01 06:00:00.000000',0,0,'job-11','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1981-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-11</id>
    <title>Job 11</title>
    <updated>1981-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 11</content>
    <published>1981-01-01T06:00:00+00:00</published>
    <link href="https://example.net/11.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 11</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(12,'2963d788cbcb9b21be8a7ba25341e0f2dfea445de3a8287751fecf3632d04215','1982-01-01 06:00:00.000000',0,0,'job-12','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1982-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-12</id>
    <title>Job 12</title>
    <updated>1982-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 12</content>
    <published>1982-01-01T06:00:00+00:00</published>
    <link href="https://example.net/12.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 12</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(13,'50586ff09d207331a5676cfc097f7cf473abb56e77178591763b7eb0f63842a4','1983-01-01 06:00:00.000000',0,0,'job-13','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1983-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-13</id>
    <title>Job 13</title>
    <updated>1983-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 13</content>
    <published>1983-01-01T06:00:00+00:00</published>
    <link href="https://example.net/13.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 13</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(14,'5d3d8bb076f135a4ff3ff21ed428cfae20255187e7bb3f18d91872373ddf9034','1984-01-01 06:00:00.000000',0,0,'job-14','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1984-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-14</id>
    <title>Job 14</title>
    <updated>1984-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 14</content>
    <published>1984-01-01T06:00:00+00:00</published>
    <link href="https://example.net/14.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 14</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(15,'9e38ae25f548ae995cd002262105e193b0aec34d5ad58c24d23308b54ffce0f5','1985-01-01 06:00:00.000000',0,0,'job-15','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1985-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-15</id>
    <title>Job 15</title>
    <updated>1985-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 15</content>
    <published>1985-01-01T06:00:00+00:00</published>
    <link href="https://example.net/15.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 15</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(16,'9cb58388e53bec6739d199ed58bd841c89b0b7dd0fea98ac5951691be0f91364','1986-01-01 06:00:00.000000',0,0,'job-16','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1986-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-16</id>
    <title>Job 16</title>
    <updated>1986-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 16</content>
    <published>1986-01-01T06:00:00+00:00</published>
    <link href="https://example.net/16.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 16</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(17,'8696dc7b79ae5b9e279de75ad83156e3402cd3b117403d8fc916f5e990039fa6','1987-01-01 06:00:00.000000',0,0,'job-17','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1987-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-17</id>
    <title>Job 17</title>
    <updated>1987-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 17</content>
    <published>1987-01-01T06:00:00+00:00</published>
    <link href="https://example.net/17.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 17</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(18,'0b482e586c33eaed260626174caabcb3b0cd59151f21ba930de37ee2383b8339','1988-01-01 06:00:00.000000',0,0,'job-18','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1988-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-18</id>
    <title>Job 18</title>
    <updated>1988-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 18</content>
    <published>1988-01-01T06:00:00+00:00</published>
    <link href="https://example.net/18.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 18</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(19,'c6e3975bee1c363751029381ec0ea7b5e7a4a31bce68534fe7d51ff4cb84785a','1989-01-01 06:00:00.000000',0,0,'job-19','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1989-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-19</id>
    <title>Job 19</title>
    <updated>1989-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 19</content>
    <published>1989-01-01T06:00:00+00:00</published>
    <link href="https://example.net/19.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 19</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(20,'3a4ef9366cfee62e343dad0ec9973a0df3ed5a13aa9cf9f2622e6fe05e16511f','1990-01-01 06:00:00.000000',0,0,'job-20','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1990-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-20</id>
    <title>Job 20</title>
    <updated>1990-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 20</content>
    <published>1990-01-01T06:00:00+00:00</published>
    <link href="https://example.net/20.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 20</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(21,'5b5a8a50be8516fcc8cb562245855d1d04e1842b4a273afaa2e2404e3149f70e','1991-01-01 06:00:00.000000',0,0,'job-21','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1991-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-21</id>
    <title>Job 21</title>
    <updated>1991-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 21</content>
    <published>1991-01-01T06:00:00+00:00</published>
    <link href="https://example.net/21.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 21</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(22,'962bdf23376de481c65d04226cabb1588d26dc381edc32f7b438bb1b9d5a83aa','1992-01-01 06:00:00.000000',0,0,'job-22','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1992-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-22</id>
    <title>Job 22</title>
    <updated>1992-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 22</content>
    <published>1992-01-01T06:00:00+00:00</published>
    <link href="https://example.net/22.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 22</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(23,'e9c4e65671e60a06e338fd78c97801d6582e9da4af78fe08dbd4729928ac713e','1993-01-01 06:00:00.000000',0,0,'job-23','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1993-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-23</id>
    <title>Job 23</title>
    <updated>1993-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 23</content>
    <published>1993-01-01T06:00:00+00:00</published>
    <link href="https://example.net/23.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 23</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(24,'2eb486e5b2f20043925c3df72f72bc9e5676c98b8953ce7143d9117514d7a8da','1994-01-01 06:00:00.000000',0,0,'job-24','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1994-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-24</id>
    <title>Job 24</title>
    <updated>1994-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 24</content>
    <published>1994-01-01T06:00:00+00:00</published>
    <link href="https://example.net/24.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 24</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(25,'9cae1b84bf985053f7cf6112873efe6b624cbf1f651293548a94d12eac259673','1995-01-01 06:00:00.000000',0,0,'job-25','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1995-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-25</id>
    <title>Job 25</title>
    <updated>1995-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 25</content>
    <published>1995-01-01T06:00:00+00:00</published>
    <link href="https://example.net/25.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 25</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(26,'a0f4f7d32a8bc79810fd03c76487cc5e348d7a4eea3cc18af9c79b11227e103b','1996-01-01 06:00:00.000000',0,0,'job-26','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1996-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-26</id>
    <title>Job 26</title>
    <updated>1996-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 26</content>
    <published>1996-01-01T06:00:00+00:00</published>
    <link href="https://example.net/26.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 26</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(27,'08b9c4afeabe2ed38d3adfced9cd5fc20cca44be09f6c6cc5415661333efd636','1997-01-01 06:00:00.000000',0,0,'job-27','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1997-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-27</id>
    <title>Job 27</title>
    <updated>1997-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 27</content>
    <published>1997-01-01T06:00:00+00:00</published>
    <link href="https://example.net/27.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 27</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(28,'d121b0ae8de23ecad1691f83d0a7f78923587df666afc72f20dd950727ea0c49','1998-01-01 06:00:00.000000',0,0,'job-28','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1998-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-28</id>
    <title>Job 28</title>
    <updated>1998-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 28</content>
    <published>1998-01-01T06:00:00+00:00</published>
    <link href="https://example.net/28.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 28</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(29,'749dc088dc4e9aab433a703a0fccc34c5919fdd19304faa1804d9f56279f3cfd','1999-01-01 06:00:00.000000',0,0,'job-29','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>1999-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-29</id>
    <title>Job 29</title>
    <updated>1999-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 29</content>
    <published>1999-01-01T06:00:00+00:00</published>
    <link href="https://example.net/29.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 29</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(30,'682ab46cd4e3b7646e010540fd9c7aaca6351260f6bf2a6201535160c16a6b24','2000-01-01 06:00:00.000000',0,0,'job-30','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2000-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-30</id>
    <title>Job 30</title>
    <updated>2000-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 30</content>
    <published>2000-01-01T06:00:00+00:00</published>
    <link href="https://example.net/30.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 30</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(31,'0c7efcadb4d91227a8e5aa206eb8d214b82c89709b18ed5408b3c10a9516ecd6','2001-01-01 06:00:00.000000',0,0,'job-31','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2001-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-31</id>
    <title>Job 31</title>
    <updated>2001-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 31</content>
    <published>2001-01-01T06:00:00+00:00</published>
    <link href="https://example.net/31.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 31</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(32,'849fcf80c3bd482520d1a505338e6a678ef3c75c1eaf78f25ab012d994404986','2002-01-01 06:00:00.000000',0,0,'job-32','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2002-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-32</id>
    <title>Job 32</title>
    <updated>2002-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 32</content>
    <published>2002-01-01T06:00:00+00:00</published>
    <link href="https://example.net/32.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 32</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(33,'eab92e8dbeb98d42130102339744cb57806140a60df06bdfedc18c8fc2b876f1','2003-01-01 06:00:00.000000',0,0,'job-33','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2003-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-33</id>
    <title>Job 33</title>
    <updated>2003-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 33</content>
    <published>2003-01-01T06:00:00+00:00</published>
    <link href="https://example.net/33.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 33</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(34,'98ebd843994ad4631213b5566f094603e661368ee740e1631bdb5418a68bf912','2004-01-01 06:00:00.000000',0,0,'job-34','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2004-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-34</id>
    <title>Job 34</title>
    <updated>2004-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 34</content>
    <published>2004-01-01T06:00:00+00:00</published>
    <link href="https://example.net/34.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 34</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(35,'2b31f00bdd858f44a798ad288a0fb0b27a066aa7cd25fa77a3656c58bec64e9a','2005-01-01 06:00:00.000000',0,0,'job-35','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2005-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-35</id>
    <title>Job 35</title>
    <updated>2005-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 35</content>
    <published>2005-01-01T06:00:00+00:00</published>
    <link href="https://example.net/35.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 35</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(36,'e9a4e4ae550a0f09672a8a80e52f5099f723896f2a4c878672fbada4a3dfe783','2006-01-01 06:00:00.000000',0,0,'job-36','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2006-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-36</id>
    <title>Job 36</title>
    <updated>2006-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 36</content>
    <published>2006-01-01T06:00:00+00:00</published>
    <link href="https://example.net/36.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 36</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(37,'5e67689882ee988b7b6cfbc90410d5da78f3ca4b59a37273d2dc1651a1d17adb','2007-01-01 06:00:00.000000',0,0,'job-37','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2007-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-37</id>
    <title>Job 37</title>
    <updated>2007-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 37</content>
    <published>2007-01-01T06:00:00+00:00</published>
    <link href="https://example.net/37.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 37</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(38,'63acefe5ee9e72a34715220b492f05c078899b7738c6012f73176e8fdb42190d','2008-01-01 06:00:00.000000',0,0,'job-38','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2008-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-38</id>
    <title>Job 38</title>
    <updated>2008-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 38</content>
    <published>2008-01-01T06:00:00+00:00</published>
    <link href="https://example.net/38.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 38</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(39,'250f1c2710a1138cee5380acaebf18d8ed3929bc92c695649e842b7fdbc9be3a','2009-01-01 06:00:00.000000',0,0,'job-39','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2009-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-39</id>
    <title>Job 39</title>
    <updated>2009-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 39</content>
    <published>2009-01-01T06:00:00+00:00</published>
    <link href="https://example.net/39.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 39</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(40,'e66f5a27ab2148dfebaa849c21dd58ea0ba44b69541ac362a1f057d53fd731ac','2010-01-01 06:00:00.000000',0,0,'job-40','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2010-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-40</id>
    <title>Job 40</title>
    <updated>2010-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 40</content>
    <published>2010-01-01T06:00:00+00:00</published>
    <link href="https://example.net/40.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 40</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(41,'ddb6a89d0e0814e0eeb36310911a46e5e8aec53332ac100fa8cdd52bb726bf71','2011-01-01 06:00:00.000000',0,0,'job-41','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2011-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-41</id>
    <title>Job 41</title>
    <updated>2011-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 41</content>
    <published>2011-01-01T06:00:00+00:00</published>
    <link href="https://example.net/41.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 41</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(42,'df601d3f6fc42d2d9b3eb818860343d9d5d526a1f90ea26dd4cef1f6a5392d99','2012-01-01 06:00:00.000000',0,0,'job-42','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2012-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-42</id>
    <title>Job 42</title>
    <updated>2012-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 42</content>
    <published>2012-01-01T06:00:00+00:00</published>
    <link href="https://example.net/42.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 42</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(43,'b98c99eebcb2cea5aa44ba8882f0b9fb3f63087f32f0334f036019734bae832f','2013-01-01 06:00:00.000000',0,0,'job-43','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2013-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-43</id>
    <title>Job 43</title>
    <updated>2013-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 43</content>
    <published>2013-01-01T06:00:00+00:00</published>
    <link href="https://example.net/43.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 43</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(44,'1c0771f61ea4171e270e78777ce48568bb9249efb3abd17087a1bfb3170e18af','2014-01-01 06:00:00.000000',0,0,'job-44','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2014-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-44</id>
    <title>Job 44</title>
    <updated>2014-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 44</content>
    <published>2014-01-01T06:00:00+00:00</published>
    <link href="https://example.net/44.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 44</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(45,'9e91d27287dd3483b12f3a12eb7c5c89085669d2ff5798f1958ba7a53dd8ddef','2015-01-01 06:00:00.000000',0,0,'job-45','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2015-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-45</id>
    <title>Job 45</title>
    <updated>2015-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 45</content>
    <published>2015-01-01T06:00:00+00:00</published>
    <link href="https://example.net/45.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 45</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(46,'c038354cab2f08e9ce496748c81a3cfef1b55da6ca82e2a3c5bfe5c5b6aff6db','2016-01-01 06:00:00.000000',0,0,'job-46','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2016-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-46</id>
    <title>Job 46</title>
    <updated>2016-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 46</content>
    <published>2016-01-01T06:00:00+00:00</published>
    <link href="https://example.net/46.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 46</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(47,'009d985c76cf03249d48441b567f58e544071588747371d7e6d76f73f743479f','2017-01-01 06:00:00.000000',0,0,'job-47','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2017-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-47</id>
    <title>Job 47</title>
    <updated>2017-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 47</content>
    <published>2017-01-01T06:00:00+00:00</published>
    <link href="https://example.net/47.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 47</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(48,'2bc3a7b29a50d65e87370888a6debc6f8359e125192ff909a98080772927abc8','2018-01-01 06:00:00.000000',0,0,'job-48','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2018-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-48</id>
    <title>Job 48</title>
    <updated>2018-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 48</content>
    <published>2018-01-01T06:00:00+00:00</published>
    <link href="https://example.net/48.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 48</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(49,'8a025d5be5cbd02a53954e4cb50b4f49f82f627d8abac12536c05810b4bb5a68','2019-01-01 06:00:00.000000',0,0,'job-49','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2019-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-49</id>
    <title>Job 49</title>
    <updated>2019-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 49</content>
    <published>2019-01-01T06:00:00+00:00</published>
    <link href="https://example.net/49.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 49</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(50,'c7dba92a81f1c70bbb9626e06fbe9cba99713c8b226fdcf028852a0743f371ef','2020-01-01 06:00:00.000000',0,0,'job-50','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2020-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-50</id>
    <title>Job 50</title>
    <updated>2020-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 50</content>
    <published>2020-01-01T06:00:00+00:00</published>
    <link href="https://example.net/50.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 50</summary>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(51,'4d155379e064f972680c21fc11cfdcb9c99c75b086e5c0bd8067c957c8c396a2','2021-01-01 06:00:00.000000',0,0,'job-51','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2021-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-51</id>
    <title>Job 51</title>
    <updated>2021-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 51</content>
    <published>2021-01-01T06:00:00+00:00</published>
    <link href="https://example.net/51.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 51</summary>
    <itunes:duration>a while</itunes:duration>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(52,'8d677885c617aa87047f6302d498168ba991aa6325b9415b3e2cbad44d45b7e8','2022-01-01 06:00:00.000000',0,0,'job-52','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2022-01-01T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry xml:lang="en">
    <id>urn:feedhub:id:shed-52</id>
    <title>Job 52</title>
    <updated>2022-01-01T06:00:00+00:00</updated>
    <content type="html">Notes 52</content>
    <published>2022-01-01T06:00:00+00:00</published>
    <link href="https://example.net/52.mp3" rel="enclosure" type="audio/mpeg" length="1000"/>
    <summary type="html">Notes 52</summary>
    <itunes:summary>Notes 52</itunes:summary>
    <media:content url="https://example.net/52.mp3"/>
    <itunes:duration>10:00</itunes:duration>
    <feedhub:derived>content updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(53,'d237646fc62337c2d7ef731b96f06290c6db603392601cd017a4d0134c3176b8','2000-01-02 06:00:00.000000',0,0,'relative','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2000-01-02T06:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry>
    <id>urn:feedhub:derived:d995207479468bb0461a00bf</id>
    <title>Relative</title>
    <updated>2000-01-02T06:00:00+00:00</updated>
    <link href="/posts/a/" rel="alternate"/>
    <published>2000-01-02T06:00:00+00:00</published>
    <feedhub:derived>updated</feedhub:derived>
  </entry>
</feed>
',NULL);
INSERT INTO "posts" VALUES(54,'5331be7b06a0140eee06dcf179a97a17221aa67599d10e097ad34064ff146342','2020-05-06 07:00:00.000000',0,0,'grüße','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2020-05-06T09:00:00+02:00</updated>
  <feedhub:derived>id title updated</feedhub:derived>
  <entry>
    <id>urn:uuid:d522d7c5-51cf-40b3-9430-05a926928bb3</id>
    <title>Grüße</title>
    <updated>2020-05-06T09:00:00+02:00</updated>
    <content type="html"><![CDATA[<p>Sow <em>beans</em>. <a href="/posts">More</a></p>]]></content>
    <published>2020-05-06T09:00:00+02:00</published>
    <summary>How &amp; when</summary>
    <author>
      <name>Garden Desk</name>
    </author>
    <category term="Garden"/>
    <feedhub:derived>updated</feedhub:derived>
  </entry>
</feed>
','Sow *beans*. [More](/posts)');
INSERT INTO "posts" VALUES(55,'bf8848e294180389b3e60b91d2c8be5af4c03d254cb072d67db065a61bef1115','2021-01-02 00:00:00.000000',1,0,'draft','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns="http://www.w3.org/2005/Atom">
  <id>urn:feedhub:derived:dc937b59892604f5a86ac969</id>
  <title>Untitled</title>
  <updated>2021-01-02T00:00:00+00:00</updated>
  <author>
    <name>Untitled</name>
  </author>
  <feedhub:derived>id title updated author</feedhub:derived>
  <entry>
    <id>urn:uuid:12539211-745a-41fc-aed1-0508fb6720c6</id>
    <title>Draft</title>
    <updated>2021-01-02T00:00:00+00:00</updated>
    <content type="html"><![CDATA[<p>Not <em>yet</em>.</p>]]></content>
    <published>2021-01-02T00:00:00+00:00</published>
    <feedhub:derived>updated</feedhub:derived>
  </entry>
</feed>
','Not *yet*.');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('revision','a1fc0aba64789453');
INSERT INTO "settings" VALUES('secret','0000');
INSERT INTO "settings" VALUES('founded','2027-01-04T17:46:38+00:00');
INSERT INTO "settings" VALUES('channel','<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns:feedhub="urn:feedhub:ns:" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/" xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>urn:feedhub:derived:dce52fb1056560b28e0a5e77</id>
  <title>The Potting Shed</title>
  <updated>1970-01-01T00:00:00+00:00</updated>
  <subtitle>One job a year.</subtitle>
  <itunes:image href="https://example.net/cover.jpg"/>
  <itunes:category text="Leisure"/>
  <itunes:explicit>false</itunes:explicit>
  <feedhub:derived>id updated</feedhub:derived>
</feed>
');
INSERT INTO "settings" VALUES('feed_id','urn:uuid:1d4707f6-6e0a-4822-9769-25d70a79a1c7');
INSERT INTO "settings" VALUES('feeds_modified','2027-01-04T17:46:39+00:00');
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
CREATE INDEX ix_sources_lease_until ON sources (lease_until);
CREATE INDEX ix_sources_next_check ON sources (next_check);
CREATE INDEX ix_posts_in_order ON posts (draft, date, id);
CREATE INDEX ix_posts_awaited ON posts (awaited, date);
CREATE INDEX ix_post_categories_post_id ON post_categories (post_id);
CREATE INDEX ix_deliveries_due ON deliveries (due);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('cloud_subscriptions',0);
INSERT INTO "sqlite_sequence" VALUES('deliveries',0);
INSERT INTO "sqlite_sequence" VALUES('posts',55);
INSERT INTO "sqlite_sequence" VALUES('sources',0);
COMMIT;
