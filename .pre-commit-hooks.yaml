- id: feedhub-validate
  name: feedhub validate
  description: Check RSS, Atom, JSON Feed and OPML files. Add `args` of `[--fix]` to correct them in place.
  entry: feedhub validate --only-feeds
  language: python
  files: (?i)(\.(xml|rss|atom|rdf|opml|json)|(^|/)(feed|rss|atom))$
  require_serial: true
- id: feedhub-fix
  name: feedhub validate --fix
  description: Correct the errors of RSS, Atom, JSON Feed and OPML files that have one right answer.
  entry: feedhub validate --only-feeds --fix
  language: python
  files: (?i)(\.(xml|rss|atom|rdf|opml|json)|(^|/)(feed|rss|atom))$
  require_serial: true
