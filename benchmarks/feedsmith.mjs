// Reads one document per line, in base64, and prints the seconds that feedsmith takes to parse and generate it.
// It prints "nan" for a document that feedsmith refuses.
import { createInterface } from "node:readline";
import { generateAtomFeed, generateJsonFeed, generateRssFeed, parseFeed } from "feedsmith";

// feedsmith writes each format from that format's own model, and cannot write RSS 1.0.
const generators = {
  atom: generateAtomFeed,
  json: (feed) => JSON.stringify(generateJsonFeed(feed)),
  rdf: generateRssFeed,
  rss: generateRssFeed,
};

function convert(bytes) {
  const { format, feed } = parseFeed(bytes.toString());
  return Buffer.from(generators[format](feed));
}

for await (const line of createInterface({ input: process.stdin })) {
  const bytes = Buffer.from(line, "base64");
  try {
    const start = performance.now();
    convert(bytes);
    console.log((performance.now() - start) / 1000);
  } catch {
    console.log("nan");
  }
}
