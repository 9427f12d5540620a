import json
import shutil

import pytest
import spacy
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@pytest.fixture
def visit(browser):
    """Opens a server's playground, and checks afterwards that it kept to that server."""
    page, faults, requested, origins = browser.new_page(), [], [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: requested.append(request.url))

    def open_page(client, text):
        origins.append(f"{client.base_url}/")
        page.goto(origins[0])
        page.get_by_label("Query").fill(text)
        return settled(page)

    yield open_page
    page.close()
    assert not faults
    assert all(url.startswith(origins[0]) for url in requested)


def settled(page):
    expect(page.locator("#output")).to_have_attribute("aria-busy", "false")
    return page


def slots(page):
    return settled(page).locator("#slots small").all_inner_texts()


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_query_shows_its_findings_and_its_lattice(visit, client):
    page = visit(client, "will it rain in New York")
    reply = client.post("/explain", json={"text": "will it rain in New York", "n_best": 5}).json()
    assert slots(page) == ["condition", "city"]
    expect(page.locator("#intent")).to_contain_text("check_condition")
    expect(page.locator("#predicted li")).to_have_text(reply["predicted"])
    expect(page.locator("#readings li")).to_have_count(4)
    pruned = sum(not row["permitted"] for row in reply["lattice"]["rows"])
    expect(page.locator("tr.pruned")).to_have_count(pruned)
    expect(page.locator("tr[data-name=city] b")).to_have_text(["B", "I"])

    shades = "cells => cells.map(cell => getComputedStyle(cell).backgroundColor)"
    first, *_, last = page.locator("tr[data-name=city] td").evaluate_all(shades)
    assert float(first.strip(")").split()[-1]) < 0.1 < 0.5 < float(last.strip(")").split()[-1])
    origin = page.locator("svg").bounding_box()
    points = page.locator("#path").get_attribute("points").split()
    assert len(points) == 6
    for token, point in enumerate(points):
        box = page.locator(f"[data-token='{token}'] b").bounding_box()
        centre = [
            box[at] + box[size] / 2 - origin[at] for at, size in (("x", "width"), ("y", "height"))
        ]
        assert list(map(float, point.split(","))) == pytest.approx(centre, abs=3)


def test_clicking_a_slot_decodes_again(visit, client):
    page = visit(client, "will it rain in Oslo")
    click(page, "city")
    assert "city" not in slots(page)
    expect(page.locator("tr[data-name=city]")).to_have_class("pruned")
    click(page, "require song")
    assert "song" in slots(page)
    shown = client.post("/parse", json=json.loads(page.inner_text("#request"))).json()
    assert [slot["slot"] for slot in shown["slots"]] == slots(page)
    click(page, "Reset slots")
    assert slots(page) == ["condition", "city"]


def test_a_domains_own_rule_gives_way_to_a_click(visit, client):
    page = visit(client, "sail to Oslo on Friday")
    page.get_by_label("Domain").select_option("ferry")
    assert slots(page) == ["ferry_port", "date"]
    click(page, "forbid date")
    assert "date" not in slots(page)
    expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()


def test_the_keyboard_reaches_the_last_of_130_slots(visit, start_server, model_dir):
    nlp = spacy.load(model_dir)
    for i in range(130 - len(nlp.get_pipe("constrained_slot_tagger").labels)):
        for name in ("schema_predictor", "constrained_slot_tagger"):
            nlp.get_pipe(name).add_label(f"zone_{i:03}")
    page = visit(start_server(nlp), "will it rain in Oslo")
    expect(page.locator("tr[data-name]")).to_have_count(130)
    expect(page.locator("tr[data-name] button[tabindex='0']")).to_have_count(4)
    last = page.locator("tr[data-name]").last.get_attribute("data-name")
    for key in ("Tab", "Tab", "Tab", "Tab", "End", "r"):
        page.keyboard.press(key)
    assert last in slots(page)
    expect(page.get_by_role("button", name=last, exact=True)).to_be_focused()
    expect(page.locator(f"tr[data-name={last}] b").first).to_be_in_viewport()
    page.keyboard.press("Enter")
    assert last not in slots(page)
    page.get_by_label("Find a slot").fill("ZONE_05")
    expect(page.locator("tr[data-name^=zone]")).to_have_count(10)


def test_markup_in_a_query_stays_text(visit, client):
    text = "tell Ana <img src=x onerror=alert(1)><i>hi</i>"
    page = visit(client, text)
    assert json.loads(page.inner_text("#request"))["text"] == text
    assert "".join(page.locator("thead bdi").all_text_contents()) == text.replace(" ", "")
    expect(page.locator("img, i")).to_have_count(0)


def test_a_refusal_is_shown(visit, client):
    expect(visit(client, "a" * 5000).get_by_role("alert")).to_contain_text("at most 4096")


def test_the_page_asks_for_the_token(visit, guarded):
    page = visit(guarded, "will it rain in Oslo")
    expect(page.get_by_role("alert")).to_contain_text("needs its token")
    page.get_by_label("Token").fill("open-sesame")
    page.keyboard.press("Enter")
    assert slots(page) == ["condition", "city"]
    expect(page.get_by_label("Token")).to_be_hidden()
