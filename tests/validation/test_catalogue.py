import re
from pathlib import Path

import pytest

from feedhub import validation
from feedhub.validation.catalogue import RULES, SECTIONS
from feedhub.validation.reference import markdown
from tests.support.fragments import FRAMES, NOW, OF_DOCUMENTS, channel, codes, entry, errors, item, outlines, report_on

every_rule = pytest.mark.parametrize("rule", OF_DOCUMENTS, ids=lambda rule: rule.code)


@every_rule
def test_a_code_fires_on_its_example(rule):
    findings = report_on(FRAMES[rule.example.within](rule.example.wrong)).findings
    finding = next(finding for finding in findings if finding.code == rule.code)
    assert finding.severity == rule.severity
    assert finding.fix
    assert finding.path.startswith("/")
    assert '""' not in finding.message or rule.code == "wrong-namespace"


@every_rule
def test_a_code_is_silent_on_the_corrected_twin_which_is_valid(rule):
    twin = FRAMES[rule.example.within](rule.example.right)
    assert rule.code not in codes(twin)
    assert errors(twin) == []


def test_no_code_has_two_rows():
    assert len(RULES) == sum(map(len, SECTIONS.values()))


def test_every_code_that_the_rules_report_is_in_the_catalogue():
    source = "".join(path.read_text("utf-8") for path in Path(validation.__file__).parent.rglob("*.py"))
    reported = set(re.findall(r'(?:report|Fault)\(\s*"([a-z0-9-]+)"', source))
    assert len(reported) > 50
    assert reported <= set(RULES)


def test_the_reference_is_current():
    written = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    assert written == markdown(), "Run: python -m feedhub.validation.reference > docs/rules.md"


# For the rules whose own example has more than one right answer.
FIXABLE_EXAMPLES = {
    "encoding-missing": channel("<language>fr</language>").encode("latin-1"),
    "undeclared-prefix": item("<googleplay:author>Desk</googleplay:author>"),
    "missing-element": channel("<image><url>https://example.com/a.png</url></image>"),
    "repeated-element": item("<title>Beans</title>"),
    "missing-attribute": outlines('<outline title="Garden"/>'),
    "bad-media-type": entry('<link rel="related" href="/" type="text / html"/>'),
    "bad-number": channel("<ttl>60.0</ttl>"),
    "bad-value": entry('<content type="HTML">Sow</content>'),
    "unusual-value": outlines('<outline text="Garden" version="rss"/>'),
    "repeated-alternate": entry('<link href="https://example.com/1"/>'),
    "bad-itunes-category": channel('<itunes:category text="leisure"/>'),
}


@every_rule
def test_an_example_is_fixed_if_and_only_if_its_rule_says_so(rule):
    document = FIXABLE_EXAMPLES.get(rule.code) or FRAMES[rule.example.within](rule.example.wrong)
    result = validation.fix(document.encode() if isinstance(document, str) else document, strict=True, now=NOW)
    assert (rule.code in {finding.code for finding in result.fixed}) == rule.fixable
    if rule.fixable:
        assert rule.code not in codes(result.body)
        assert errors(result.body) == []
