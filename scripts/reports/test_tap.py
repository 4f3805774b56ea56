"""TAP, as Perl's prove and tap.py read it."""

import subprocess

from tap.parser import Parser

from hostile_engine import SHOWN


def test_prove_fails_only_the_failure_and_the_stale_entry(report_as):
    command = ["prove", "--norc", "--exec", "cat", report_as("tap")]
    prove = subprocess.run(command, capture_output=True, text=True)
    assert prove.returncode == 1
    assert "Tests: 5 Failed: 2)\n  Failed tests:  1, 5\n" in prove.stdout
    assert "less 1 skipped subtest" in prove.stdout
    assert "Parse errors" not in prove.stdout


def test_hostile_text_forges_nothing(report_as):
    lines = list(Parser().parse_file(report_as("tap")))
    assert {line.category for line in lines} == {"version", "plan", "diagnostic", "test"}
    tests = [line for line in lines if line.category == "test"]
    assert [test.ok for test in tests] == [False, False, True, True, False]
    assert [test.number for test in tests if test.todo] == [2]
    assert [test.number for test in tests if test.skip] == [4]
    assert tests[0].yaml_block["message"].endswith(SHOWN)
