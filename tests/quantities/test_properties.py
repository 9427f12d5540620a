"""What holds on every day of a leap year and a plain one. The oracles walk day by day."""

import random
from datetime import date, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

import pytest

from spacy_domainless.quantities.chart import MOST_WORDS
from spacy_domainless.quantities.grammar import get_grammar
from spacy_domainless.quantities.notation import listed, read_file
from spacy_domainless.resolvers import QUANTITIES, find_quantities, get_quantity

DAYS = [date(2027, 1, 1) + timedelta(i) for i in range(365 + 366)]
AHEAD, BACK = get_quantity("datetime"), get_quantity("datetime:past")


def walk(day, step, fits):
    return next(d for i in count() if fits(d := day + timedelta(step * i)))


def expectations(day):
    one = timedelta(1)
    month_end = walk(day, 1, lambda d: (d + one).day == 1)
    next_month = [d for i in range(1, 32) if (d := month_end + i * one).day == i]
    yield AHEAD, "7am", f"{day + one}T07:00:00"
    yield BACK, "11pm", f"{day - one}T23:00:00"
    yield AHEAD, "the day after tomorrow at 2", f"{day + 2 * one}T14:00:00"
    yield AHEAD, "in 3 hours", f"{day + one}T01:00:00"
    yield AHEAD, "two weeks from today", day + 14 * one
    yield AHEAD, "in a month", next_month[min(day.day, len(next_month)) - 1]
    yield AHEAD, "next month", str(next_month[0])[:7]
    yield AHEAD, "the end of the month", month_end
    yield AHEAD, "next week", f"{day + 7 * one:%G-W%V}"
    yield AHEAD, "Friday", walk(day + one, 1, lambda d: d.weekday() == 4)
    yield AHEAD, "last Monday", walk(day - one, -1, lambda d: d.weekday() == 0)
    yield AHEAD, "the 31st", walk(day, 1, lambda d: d.day == 31)
    yield BACK, "the 30th", walk(day, -1, lambda d: d.day == 30)
    yield AHEAD, "1 March", walk(day, 1, lambda d: (d.day, d.month) == (1, 3))
    yield AHEAD, "since January", f"{day.year}-01"
    sunday = walk(day, 1, lambda d: d.weekday() == 6)
    yield AHEAD, "this weekend", f"{sunday - one}/{sunday}"
    tuesday = next(d for d in next_month if d.weekday() == 1)
    yield AHEAD, "the first Tuesday of next month", tuesday


def test_every_day_as_the_reference():
    for day in DAYS:
        now = datetime(day.year, day.month, day.day, 22)
        for resolve, text, wanted in expectations(day):
            assert resolve(text, lang="en", now=now) == str(wanted), (text, day)


@pytest.mark.parametrize(
    ("lang", "pattern"), [("en", "%A %d %B %Y"), ("de", "%d.%m.%Y"), ("it", "%Y-%m-%d")]
)
def test_written_dates_read_back(lang, pattern):
    for day in DAYS[::5]:
        assert AHEAD(day.strftime(pattern), lang=lang, now=datetime(2026, 3, 11)) == str(day)


def test_hours_that_pass_are_counted_across_daylight_saving():
    for day in DAYS:
        now = datetime(day.year, day.month, day.day, 12, tzinfo=ZoneInfo("Europe/Berlin"))
        later = datetime.fromisoformat(AHEAD("in 24 hours", lang="en", now=now))
        assert later.timestamp() - now.timestamp() == 86400


def test_easter_falls_on_its_known_dates():
    for known in ("1954-04-18", "1981-04-19", "2008-03-23", "2026-04-05", "2038-04-25"):
        assert AHEAD(f"Easter {known[:4]}", lang="en", now=datetime(2026, 1, 1)) == known


def phrases(lang):
    for entries in read_file(lang)["words"].values():
        for text in [entries] if isinstance(entries, str) else entries.values():
            yield random.choice(listed(text)).strip("+!")


@pytest.mark.parametrize("lang", ["en", "de", "es"])
def test_any_row_of_known_words_reads_without_an_error(lang):
    random.seed(lang)
    words = [*phrases(lang), *["0", "3", "12", "31", "2026", "5:30", "3/4", "1.5", "-", "$"] * 8]
    quantities = [get_quantity(kind) for kind in QUANTITIES]
    now = datetime(2028, 2, 29, 23, 59, tzinfo=ZoneInfo("America/New_York"))
    for _ in range(300):
        text = " ".join(random.choices(words, k=random.randint(1, 7)))
        free = 0
        for start, end, kind in find_quantities(text, lang, quantities):
            assert free <= start < end <= len(text)
            free = end
            for value in get_quantity(kind).read(text, (start, end), lang=lang, now=now):
                if kind == "datetime" and "/" in value and ".." not in value:
                    assert value.split("/")[0] < value.split("/")[1], text


def test_no_match_outgrows_its_limit_so_that_parsing_is_linear():
    grammar = get_grammar("en", None)
    edges = grammar.parse(["one", "point", *["five"] * 60])
    assert max(edge.end - edge.start for edge in edges) == MOST_WORDS
