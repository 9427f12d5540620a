import json
import shlex
import shutil
import subprocess

import pytest
import spacy
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect, sync_playwright
from tiny_bert import write_tiny_adapter, write_tiny_bert

slow = pytest.mark.slow
PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 800}
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # the tests' servers have no name, and nothing else is wanted
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
}


@pytest.fixture(scope="module", params=["chromium", pytest.param("firefox", marks=slow)])
def browser(request):
    names = (request.param + suffix for suffix in ("", "-browser"))
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip(f"no {request.param} on PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        if request.param == "chromium":
            yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        else:
            yield launch_firefox(playwright, path)


def launch_firefox(playwright, path):
    """Playwright drives a stock Firefox by WebDriver BiDi, whose commands are still changing."""
    try:
        firefox = playwright.firefox.launch(
            executable_path=path, channel="moz-firefox", firefox_user_prefs=FIREFOX_PREFERENCES
        )
        firefox.new_page().close()
    except Error as error:
        if "unknown command" in error.message:
            pytest.skip("this Firefox is too old for this Playwright")
        raise
    return firefox


@pytest.fixture
def visit(browser):
    """Opens a server's playground, and checks afterwards that it kept to that server."""
    page, faults, requested, origins = browser.new_page(viewport=LAPTOP), [], [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: requested.append(request.url))

    def open_page(client, text):
        origins.append(f"{client.base_url}/")
        page.goto(origins[0])
        page.get_by_label("Query", exact=True).fill(text)
        return settled(page)

    yield open_page
    page.close()
    assert not faults
    assert all(url.startswith((origins[0], "data:")) for url in requested)


def settled(page):
    expect(page.locator("#output")).to_have_attribute("aria-busy", "false")
    return page


def slots(page):
    return settled(page).locator("#slots small").all_inner_texts()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def click(page, name):
    button(page, name).click()


def body(page):
    """What the curl line on the page would send."""
    return json.loads(shlex.split(settled(page).inner_text("#request"))[-1])


def alert(page):
    return page.get_by_role("alert", include_hidden=True)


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
    shown = client.post("/parse", json=body(page)).json()
    assert [slot["slot"] for slot in shown["slots"]] == slots(page)
    click(page, "Reset slots")
    assert slots(page) == ["condition", "city"]


@slow
def test_a_domains_own_rule_gives_way_to_a_click(visit, client):
    page = visit(client, "sail to Oslo on Friday")
    page.get_by_label("Domain").select_option("ferry")
    assert slots(page) == ["ferry_port", "date"]
    click(page, "forbid date")
    assert "date" not in slots(page)
    expect(alert(page)).to_be_empty()


@slow
def test_the_keyboard_reaches_the_last_of_130_slots(visit, start_server, model_dir):
    nlp = spacy.load(model_dir)
    for i in range(130 - len(nlp.get_pipe("constrained_slot_tagger").labels)):
        for name in ("schema_predictor", "constrained_slot_tagger"):
            nlp.get_pipe(name).add_label(f"zone_{i:03}")
    page = visit(start_server(nlp), "will it rain in Oslo")
    expect(page.locator("tr[data-name]")).to_have_count(130)
    expect(page.locator("tr[data-name] button[tabindex='0']")).to_have_count(5)
    last = page.locator("tr[data-name]").last.get_attribute("data-name")
    page.get_by_role("region", name="Lattice", exact=True).focus()
    for key in ("Tab", "End", "r"):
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
    assert body(page)["text"] == text
    assert "".join(page.locator("thead bdi").all_text_contents()) == text.replace(" ", "")
    expect(page.locator("img, i")).to_have_count(0)


@slow
def test_a_refusal_is_shown(visit, client):
    page = visit(client, "hello")
    page.get_by_text("More options").click()
    page.get_by_label("Readings").fill("99")
    expect(alert(page)).to_contain_text("less than or equal to 20")
    expect(button(page, "Try again")).to_be_hidden()


@slow
def test_the_page_asks_for_the_token_without_taking_the_focus(visit, guarded):
    page = visit(guarded, "will it rain in ")
    expect(alert(page)).to_contain_text("needs its token")
    page.keyboard.type("Oslo", delay=50)
    expect(settled(page).locator("#text")).to_have_value("will it rain in Oslo")
    page.get_by_label("Token").fill("open-sesame")
    page.keyboard.press("Enter")
    assert slots(page) == ["condition", "city"]
    expect(page.get_by_label("Token")).to_be_hidden()
    assert "$DOMAINLESS_TOKEN" in page.inner_text("#request")
    assert "sesame" not in page.content() + page.evaluate("JSON.stringify(sessionStorage)")


@slow
def test_a_token_that_becomes_needed_opens_its_field_only_for_so_long(visit, client):
    page = visit(client, "will it rain")
    page.route("**/explain", lambda route: route.fulfill(status=401, json={"detail": "token"}))
    page.keyboard.type(" in")
    expect(page.get_by_label("Token")).to_be_visible()
    expect(settled(page).locator("#text")).to_be_focused()
    page.unroute("**/explain")
    page.keyboard.type(" Oslo")
    assert slots(page) == ["condition", "city"]
    expect(page.get_by_label("Token")).to_be_hidden()


@slow
def test_the_curl_line_sends_the_same_request(visit, client):
    text = 'what\'s  the   weather in "Oslo" $HOME `id` \\ !'
    page = visit(client, text)
    line = page.inner_text("#request")
    printed = subprocess.run(["sh", "-c", f"{line} --noproxy '*'"], capture_output=True).stdout
    assert json.loads(printed) == client.post("/parse", json={"text": text, "n_best": 5}).json()


@slow
def test_every_option_reaches_the_request_and_survives_a_reload(visit, client):
    page = visit(client, "will it rain in the big apple")
    click(page, "unique date")
    page.get_by_text("More options").click()
    page.get_by_label("Readings").fill("2")
    page.get_by_label("Reference time").fill("2030-05-17T09:00")
    page.get_by_label("UTC offset").fill("+02:00")
    page.get_by_label("Also asked for").select_option(["date", "city"])
    click(page, "List a slot's values")
    settled(page).locator("#lists select").select_option("city")
    page.get_by_label("Values, one on each line").fill("New York = nyc, the big apple\nOslo")
    page.get_by_label("Closed to others").check()
    page.get_by_label("Domain").select_option("weather")
    expected = {
        "text": "will it rain in the big apple",
        "domain": "weather",
        "expected": ["city", "date"],
        "values": {"city": {"New York": ["nyc", "the big apple"], "Oslo": []}},
        "closed": ["city"],
        "unique": ["date"],
        "reference_time": "2030-05-17T09:00+02:00",
        "n_best": 2,
    }
    assert body(page) == expected
    expect(page.locator("#slots .value")).to_have_text("New York")
    page.reload()
    assert body(page) == expected
    click(page, "Remove")
    assert not body(page).keys() & {"values", "closed"}


@slow
def test_a_choice_outlasts_a_domain_in_which_it_means_nothing(visit, client):
    page = visit(client, "sail to Oslo on Friday")
    page.get_by_label("Domain").select_option("ferry")
    click(page, "forbid ferry_port")
    click(page, "forbid date")
    page.get_by_label("Domain").select_option("weather")
    assert "date" not in body(page)["permitted"] and "city" in slots(page)
    page.get_by_label("Domain").select_option("ferry")
    assert slots(page) == []


@slow
@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_result_is_in_view_and_rows_stay_under_the_pointer(visit, client, size):
    page = visit(client, "will it rain in Oslo")
    page.set_viewport_size(size)
    for shown in page.locator("#intent, #slots li, [data-token] b").all():
        expect(shown).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    assert not Axe().run(page).response["violations"]
    require = button(page, "require song")
    require.scroll_into_view_if_needed()
    place = require.bounding_box()
    for is_required in (True, False):
        page.mouse.click(place["x"] + 8, place["y"] + 8)
        assert ("song" in slots(page)) == is_required
        assert require.bounding_box() == pytest.approx(place, abs=1)
    page.get_by_text("More options").click()
    click(page, "List a slot's values")
    assert not Axe().run(settled(page)).response["violations"]


@slow
def test_the_keyboard_scrolls_along_a_long_query(visit, client):
    page = visit(client, "will it rain in Oslo " * 5)
    button(page, "unique city").focus()
    for _ in range(12):
        page.keyboard.press("ArrowRight")
    expect(page.locator("thead bdi").last).to_be_in_viewport()
    expect(button(page, "unique city")).to_be_focused()


@slow
@pytest.mark.parametrize(
    "answer, words",
    [
        (lambda route: route.abort(), "cannot be reached"),
        (lambda route: route.fulfill(status=502, body="<html>Bad"), "a proxy (HTTP status 502)"),
        (lambda route: None, "Waiting for the server"),
    ],
    ids=["stopped", "proxy", "hung"],
)
def test_trouble_with_the_server_is_told_and_can_be_retried(visit, client, answer, words):
    page, mended = visit(client, "play some jazz"), []
    page.route("**/explain", lambda route: route.continue_() if mended else answer(route))
    page.locator("#text").fill("will it rain in Oslo")
    expect(page.locator("#notice")).to_contain_text(words)
    expect(page.locator("#output")).to_have_class("stale")
    mended.append(True)
    click(page, "Try again")
    assert slots(page) == ["condition", "city"]
    expect(page.locator("#notice")).to_be_hidden()


@slow
def test_an_example_becomes_the_query(visit, client):
    page = visit(client, "")
    first = client.get("/schema").json()["examples"][0]
    click(page, first)
    assert body(page)["text"] == first
    expect(page.locator("#intent .score")).to_be_visible()


@slow
def test_the_ranking_out_of_scope_and_resolved_values_are_shown(visit, start_server, model_dir):
    resolvers = {"components.constrained_slot_tagger.resolvers": {"time": "datetime"}}
    client = start_server(spacy.load(model_dir, config=resolvers))
    page = visit(client, "zebra quartz violin")
    expect(page.locator("#intent")).to_have_text("out of scope")
    expect(page.locator("#intent-note")).to_contain_text("the threshold is")
    page.locator("#text").fill("set an alarm for 7:30")
    reply = client.post("/parse", json=body(page)).json()
    names = [intent["name"] for intent in reply["intents"][:5]]
    expect(page.locator("#ranking li > :first-child")).to_have_text(names)
    (time,) = reply["slots"]
    expect(page.locator("#slots li")).to_contain_text(
        f"{time['value']} or {time['alternatives'][0]}"
    )


@slow
def test_a_slot_is_described_for_one_query(visit, start_server, tmp_path):
    folder = write_tiny_bert(tmp_path)
    encoder = {"@architectures": "spacy_domainless.FrozenBert.v1", "name": str(folder)}
    encoder["adapter"] = str(write_tiny_adapter(folder / "adapter.safetensors"))
    config = {"slots": {"dish": {"description": "food"}}, "model": {"tok2vec": encoder}}
    nlp = spacy.blank("en")
    nlp.add_pipe("constrained_slot_tagger", config=config)
    client = start_server(nlp)
    page = visit(client, "a glass of riesling")
    expect(button(page, "dish")).to_have_attribute("title", "dish (food) is permitted")
    page.get_by_text("More options").click()
    click(page, "Describe a slot")
    page.get_by_label("Name", exact=True).fill("grape")
    page.get_by_label("Example values").fill("merlot, pinot noir")
    click(page, "require grape")
    assert "grape" in slots(page)
    assert body(page)["described"] == {"grape": {"examples": ["merlot", "pinot noir"]}}
    assert client.get("/schema").json()["slots"] == ["dish"]
