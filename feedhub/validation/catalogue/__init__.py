"""Every rule, with its words and its example. The help pages, docs/rules.md and the tests all come from here."""

from feedhub.validation.catalogue import advice, formats, http, podcasts, structure, subscriptions, syntax, values

SECTIONS = {
    "Syntax": syntax.RULES,
    "Structure": structure.RULES,
    "Values": values.RULES,
    "Rules of one format": formats.RULES,
    "Podcasts and other modules": podcasts.RULES,
    "What hurts in readers": advice.RULES,
    "HTTP, for a feed validated by URL": http.RULES,
    "The feeds of a list, checked with --follow": subscriptions.RULES,
}
RULES = {rule.code: rule for rules in SECTIONS.values() for rule in rules}
