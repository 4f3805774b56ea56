"""The HTML page, in headless Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from hostile_engine import SHOWN


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(scope="module")
def address(luau_conform, report_as):
    run = ["run", "--rule", "reload.keeps-values", "--format", "json"]
    reference = luau_conform(*run, into="reference.json", status=0)
    return luau_conform("report", reference, report_as("json"), into="page.html", status=0).as_uri()


@pytest.fixture
def page(browser, address):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(address)
        yield page


def test_a_failure_opens_from_the_keyboard(page):
    case = page.locator("details.case").first
    expect(case.locator(".diff")).to_be_hidden()
    case.locator("summary").press("Enter")
    expect(case.locator(".diff")).to_be_visible()
    expect(case.locator(".source .step", has_text="fail()")).to_be_visible()


def test_the_link_under_a_second_rule_opens_the_failure(page):
    case = page.locator("details.case", has=page.locator("a"))
    case.locator("summary").click()
    case.get_by_role("link").click()
    expect(page.locator(".failure:target .diff")).to_be_in_viewport()


def test_the_filter_leaves_only_failures(page):
    rules = page.locator(".rule .label b").filter(visible=True)
    expect(rules).to_contain_text(["reload.keeps-values", "demo.strict", "cite no rule"])
    page.get_by_label("Only failures").press("Space")
    expect(rules).to_have_text(["demo.core", "demo.fine"])
    expect(page.locator(".stale")).to_be_visible()


def test_hostile_text_is_inert(page):
    assert page.locator("script, link, [src], [onerror], a:not([href^='#'])").count() == 0
    assert page.title().endswith(" ".join(SHOWN.split()))
    for place in [".engine h2", ".rule .text", ".case .label", ".diff .actual"]:
        assert any(SHOWN in text for text in page.locator(place).all_text_contents()), place


def test_nothing_overflows_a_narrow_screen(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.locator("details.case summary").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
