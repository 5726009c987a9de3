import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from drawn_pictures import encode, scenery, screenshot
from reply_reader import PARENT, reply_reader
from support import FILLER, HARMLESS, HATE, PATIENCE, UNCOVERED


@pytest.fixture
def page():
    """A browser page, which must ask for nothing outside loopback and raise no script error."""
    faults = []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.route(re.compile(r"^(?!http://127\.0\.0\.1:)"), refuse)
        page.on("pageerror", lambda error: faults.append(error))
        page.set_default_timeout(1000 * PATIENCE)
        expect.set_options(timeout=1000 * PATIENCE)
        yield page
        browser.close()
    assert faults == []


def test_typing_shows_scores_and_marked_words_as_plain_text(service, page, classifier):
    text = f"😀 {HATE} <img src=x>"
    page.goto(service.url)
    page.get_by_label("Text").fill(text)
    expect(page.get_by_role("heading", name="Flagged as hate")).to_be_visible()
    expect(page.locator("#hate output")).to_have_text(f"{classifier.score([text])[0].hate:.3f}")
    expect(page.locator("mark")).to_have_text(classifier.explain(text).words)
    expect(page.locator("blockquote")).to_have_text(text)
    expect(page.locator("img")).to_have_count(0)
    page.get_by_label("Text").fill(HARMLESS)
    expect(page.get_by_role("heading", name="Not flagged")).to_be_visible()
    expect(page.locator("mark")).to_have_count(0)


def test_the_page_asks_for_the_key(keyed, page):
    page.goto(keyed.url)
    page.get_by_label("Text").fill(HATE)
    expect(page.get_by_role("alert")).to_contain_text("needs its API key")
    for key, advice in [(f"“{keyed.key}”", "curly quote"), ("another-fake-key", "key is wrong")]:
        page.get_by_label("API key").fill(key)
        page.get_by_role("button", name="Check").click()
        expect(page.get_by_role("alert")).to_contain_text(advice)
    page.get_by_label("API key").fill(keyed.key)
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_role("heading", name="Flagged as hate")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()


def test_an_old_verdict_goes_at_once_and_an_excerpt_says_that_it_is_one(start_service, held, page):
    page.goto(start_service(held).url)
    page.get_by_label("Text").fill(HATE)
    verdict, excerpt = page.get_by_role("heading", level=2), page.get_by_text("worst passage")
    expect(verdict).to_be_visible()
    expect(excerpt).to_be_hidden()
    with held.hold():
        page.get_by_label("Text").fill(FILLER * 4 + HATE)
        expect(verdict).to_be_hidden()
        expect(page.locator("#busy")).to_have_text("Checking…")
    expect(excerpt).to_be_visible()
    expect(page.locator("#busy")).to_be_empty()


def test_a_reply_is_read_with_its_context_and_a_stopped_service_is_named(start_service, page):
    service = start_service(reply_reader())
    page.goto(service.url)
    page.get_by_label("Text").fill("so true")
    expect(page.get_by_role("heading", name="Not flagged")).to_be_visible()
    page.get_by_label("In reply to").fill(PARENT)
    expect(page.get_by_role("heading", name="Flagged as hate")).to_be_visible()
    service.close()
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_role("alert")).to_contain_text("still running")


def test_the_api_docs_work_with_no_outside_assets(service, page, classifier):
    page.goto(f"{service.url}/docs")
    page.get_by_text("/v1/classify").first.click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text(classifier.manifest.id)


def test_a_picture_shows_what_was_read_until_a_text_is_typed(service, page):
    def choose(data):
        file = {"name": "chat.png", "mimeType": "image/png", "buffer": data}
        page.get_by_label("picture").set_input_files(file)

    page.goto(service.url)
    choose(encode(screenshot([("marta", "look <b>here</b> now"), ("Priya", HATE)])))
    expect(page.get_by_role("heading", name="Flagged as hate")).to_be_visible()
    expect(page.get_by_role("listitem")).to_contain_text(["<b>", HATE])
    expect(page.locator("li.flagged")).to_have_count(1)
    choose(encode(scenery()))
    expect(page.get_by_text("No text was found")).to_be_visible()
    choose(b"not a picture")
    expect(page.get_by_role("alert")).to_contain_text("not a PNG")
    page.get_by_label("Text").fill(HARMLESS)
    expect(page.get_by_role("heading", name="Not flagged")).to_be_visible()
    expect(page.get_by_role("listitem")).to_have_count(0)


def test_a_pasted_picture_is_read(service, page):
    page.goto(service.url)
    page.evaluate(
        """(bytes) => {
            const clipboardData = new DataTransfer();
            clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
            document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        list(encode(screenshot([("marta", HATE)], size=(750, 300)))),
    )
    expect(page.get_by_role("listitem")).to_contain_text(HATE)


def test_a_language_that_is_not_understood_is_not_called_harmless(service, page):
    page.goto(service.url)
    page.get_by_label("Text").fill(UNCOVERED)
    expect(page.get_by_role("heading", name="Not understood")).to_be_visible()
    expect(page.locator("#language")).to_contain_text("Finnish")
