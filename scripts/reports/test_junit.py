"""JUnit XML, as junitparser reads it."""

from junitparser import Failure, JUnitXml, Skipped

from hostile_engine import SHOWN


def test_counts_agree_with_the_tests(report_as):
    report = JUnitXml.fromfile(str(report_as("junit")))
    outcomes = [[type(result) for result in test.result] for suite in report for test in suite]
    assert outcomes == [[Failure], [Skipped], [], [Skipped], [Failure]]
    assert (report.tests, report.failures, report.errors) == (5, 2, 0)
    assert [suite.skipped for suite in report] == [2, 0]


def test_hostile_text_reads_back(report_as):
    cases, _stale = JUnitXml.fromfile(str(report_as("junit")))
    properties = {entry.name: entry.value for entry in cases.properties()}
    assert properties["engine.name"] == properties["engine.version"] == SHOWN
    failed = next(iter(cases))
    assert failed.name == "fails " + SHOWN.replace("/", "")
    assert failed.result[0].message.endswith(SHOWN)
    assert f"actual:   {SHOWN}\n" in failed.result[0].text
