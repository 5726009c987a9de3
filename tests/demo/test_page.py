"""What the panel tells a visitor to try, in a real browser."""

import re
import shutil
import signal
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from drawn_pictures import encode, meme
from support import HARMLESS, HATE, OTHER_HATE, PATIENCE, UPSTANDER, query


class Visitor:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel-timeline")
        self.panel = page.get_by_role("complementary", name="Upstander demo")
        self.composer = page.locator("#channel-composer-input")
        self.status = page.locator("#demo-status")

    def wait(self):
        """The page ignores input while it is busy."""
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def message(self, text):
        return self.channel.locator(".channel-message").filter(has_text=text).last

    def press(self, label, on):
        self.wait()
        messages = self.channel.locator(".channel-message").filter(has_text=on)
        messages.get_by_role("button", name=label, exact=True).last.click()

    def type(self, text):
        self.wait()
        self.composer.press_sequentially(text)
        self.composer.press("Enter")

    def say(self, text):
        self.type(text)
        expect(self.composer).to_have_value("")

    def view_as(self, name):
        self.page.wait_for_function("() => window.simcordPreview?.viewerId")
        [chosen] = self.page.get_by_label("Viewing as").select_option(label=name)
        self.page.wait_for_function("id => window.simcordPreview.viewerId === id", arg=chosen)

    def sees(self, text):
        expect(self.message(text)).to_be_in_viewport()

    def notice(self, text):
        return self.panel.locator("article").filter(has_text=text)


@pytest.fixture
def visitor(tmp_path):
    command = [*UPSTANDER, "demo", "--preview", "--state-dir", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            url = next(line.strip() for line in demo.stdout if "http://127.0.0.1" in line)
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                context, errors = browser.new_context(), []
                context.route(re.compile(r"^https?://(?!127\.0\.0\.1:)"), lambda r: r.abort())
                page = context.new_page()
                page.on("pageerror", lambda error: errors.append(error))
                page.set_default_timeout(1000 * PATIENCE)
                expect.set_options(timeout=1000 * PATIENCE)
                page.goto(url)
                yield Visitor(page)
                assert (errors, context.pages) == ([], [page])
                browser.close()
        finally:
            demo.send_signal(signal.SIGINT)
        assert demo.wait(PATIENCE) == 0


def test_answering_a_card_and_appealing_from_the_notice(visitor, tmp_path):
    visitor.sees("Case 1: Possible hate speech")
    visitor.message("Possible raid").scroll_into_view_if_needed()
    visitor.message("Case 1:").get_by_role("link", name="Jump to message").click()
    expect(visitor.channel.get_by_text("own the studio").first).to_be_in_viewport()

    visitor.press("Timeout", on="Case 2:")
    notice = visitor.notice("have timed you out until")
    expect(notice).to_contain_text("your kind is not welcome here")
    expect(notice).to_contain_text("a message in #general")
    expect(visitor.channel.get_by_role("button", name="Undo")).to_be_in_viewport()
    assert query(tmp_path, "SELECT case_id, verdict FROM verdicts") == [(2, "hate")]
    notice.get_by_label("Why is it wrong?").fill("I meant <b>noobs</b>")
    notice.get_by_role("button", name="Appeal").click()
    visitor.sees("I meant <b>noobs</b>")
    visitor.press("Grant", on="Appeal against case 2")
    expect(visitor.notice("have withdrawn")).to_be_visible()


def test_a_banned_viewer_can_be_looked_up_and_returns_after_undo(visitor):
    visitor.view_as("member")
    visitor.say(OTHER_HATE)
    visitor.sees("Confirmed before")
    visitor.view_as("moderator")
    visitor.press("Ban", on=OTHER_HATE)
    visitor.sees("Yes, ban")
    visitor.press("Yes, ban", on="Yes, ban")
    visitor.sees("Banned.")
    visitor.page.get_by_role("button", name="Back to the card").click()
    visitor.sees("Confirmed as hate")
    visitor.view_as("member")
    expect(visitor.composer).to_be_hidden()
    visitor.view_as("moderator")
    visitor.say("/history member")
    visitor.sees("Latest cases of member")
    visitor.press("Undo", on="Confirmed as hate")
    expect(visitor.notice("have withdrawn")).to_be_visible()
    visitor.view_as("member")
    visitor.say("thanks, I am back")
    visitor.sees("thanks, I am back")


def test_commands_typed_in_one_go_or_chosen_from_the_list(visitor, tmp_path):
    cases = query(tmp_path, "SELECT count(*) FROM cases")
    visitor.say(f"/check {OTHER_HATE}")
    visitor.sees("This would get a card")
    assert query(tmp_path, "SELECT count(*) FROM cases") == cases
    visitor.say("/history troll")
    visitor.sees("Latest cases of troll")
    for line, error in [("/nothing here", "no such command"), ("/case one", "whole number")]:
        visitor.type(line)
        expect(visitor.status).to_contain_text(error)
        visitor.composer.clear()
    visitor.say("/help")
    visitor.sees("People decide")
    visitor.type("/que")
    visitor.page.keyboard.press("Enter")
    visitor.sees("ofc (((they))) own")
    visitor.sees("open cards, worst first")


def test_a_month_of_verdicts_gives_a_suggestion_to_apply(visitor, tmp_path):
    visitor.panel.get_by_role("button", name="Add a month").click()
    expect(visitor.status).to_contain_text("made-up verdicts")
    visitor.say("/threshold suggest")
    visitor.sees("Apply")
    visitor.wait()
    visitor.message("Apply").get_by_role("button", name="Apply").click()
    visitor.say("/threshold log")
    visitor.sees("flag to")
    visitor.say("/export days:1")
    expect(visitor.message("latest first")).to_contain_text(re.compile(r"\d\d cases"))
    assert query(tmp_path, "SELECT count(*) FROM cases WHERE status = 'open'") == [(9,)]


def test_a_choice_of_viewer_that_is_refused_is_made_again(visitor):
    def fall_behind(route):
        route.continue_(post_data=route.request.post_data_json | {"generation": -1})

    visitor.wait()
    visitor.page.route("**/api/action", fall_behind, times=1)
    visitor.view_as("member")
    expect(visitor.composer).to_be_visible()


def test_reports_raids_and_pictures(visitor):
    visitor.view_as("member")
    visitor.wait()
    visitor.message("absolute noob").get_by_text("absolute noob").click(button="right")
    visitor.page.get_by_role("button", name="Report to moderators").click()
    visitor.sees("Your report is saved")
    expect(visitor.message("Reported by a member")).to_contain_text("absolute noob")

    visitor.view_as("moderator")
    visitor.panel.get_by_role("button", name="Start a raid").click()
    expect(visitor.message("Possible raid")).to_contain_text("raider10")
    visitor.sees("Possible raid")

    with visitor.page.expect_file_chooser() as chooser:
        visitor.panel.get_by_role("button", name="Post a picture").click()
    picture = {"name": "meme.png", "mimeType": "image/png", "buffer": encode(meme(OTHER_HATE))}
    chooser.value.set_files(picture)
    expect(visitor.status).to_have_text("The picture got a card.")
    visitor.sees("poster1")
    visitor.press("Show picture", on="Show picture")
    visitor.sees("A small copy")


def test_the_page_outlives_an_automatic_deletion_and_a_timeout_ends(visitor):
    visitor.say("/policy block terms:zorblat delete:true")
    visitor.view_as("member")
    visitor.say("zorblat")
    expect(visitor.page.get_by_text("Preview refreshed").first).to_be_attached()
    expect(visitor.notice("I deleted a message")).to_be_visible()
    visitor.say(HATE)
    visitor.view_as("moderator")
    visitor.press("Timeout", on="and 1 more")
    expect(visitor.notice("have timed you out")).to_be_visible()
    visitor.view_as("member")
    expect(visitor.composer).to_be_hidden()
    visitor.panel.get_by_role("button", name="Skip an hour").click()
    expect(visitor.status).to_contain_text("It is now")
    expect(visitor.composer).to_be_visible()
    visitor.say(HARMLESS)
    visitor.sees(HARMLESS)


def test_the_clock_runs_and_strangers_are_kept_out(visitor):
    visitor.wait()
    for path in ("demo/raid", "api/pages"):
        address = visitor.page.url.split("#")[0] + path
        assert visitor.page.request.post(address, data="{}").status == 401

    def time_of(text):
        visitor.say(text)
        return int(visitor.message(text).get_attribute("data-message-id")) >> 22

    first = time_of("good morning")
    visitor.page.wait_for_timeout(2000)
    assert time_of("good evening") - first >= 2000
