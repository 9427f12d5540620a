"""What each text means, given its span."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from spacy_domainless.resolvers import get_resolver

NOW = datetime(2026, 3, 11, 10)  # A Wednesday.
NEW_YORK = ZoneInfo("America/New_York")


def read(name, text, lang="en", now=NOW):
    return get_resolver(name).read(text, lang=lang, now=now)


def value(name, text, lang="en", now=NOW):
    return get_resolver(name)(text, lang=lang, now=now)


def rows(table):
    """Lines of `language | text | value`, where `-` is no value."""
    cells = [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]
    return [(lang, text, None if wanted == "-" else wanted) for lang, text, wanted in cells]


@pytest.mark.parametrize(
    ("lang", "text", "wanted"),
    rows("""
    en | 1,200.5 | 1200.5
    de | 1.200,5 | 1200.5
    en | 1,5 | -
    en | 10 000 | 10000
    en | 12,34,567 | 1234567
    en | One hundred and twenty-one | 121
    en | two million three hundred thousand and five | 2300005
    en | minus two point five | -2.5
    en | 2.5 million | 2500000
    en | 3 million and a half | 3500000
    en | nine and a half | 9.5
    en | 2 1/4 | 2.25
    en | three quarters | 0.75
    en | half a dozen | 6
    en | 2 lakh 50 thousand | 250000
    en | 5k | 5000
    de | einundzwanzig | 21
    de | zweieinhalb | 2.5
    fr | quatre-vingt-dix-sept mille | 97000
    es | mil novecientos noventa y dos | 1992
    pt | dois mil e quinhentos | 2500
    it | 2 milioni | 2000000
    it | ventuno | 21
    xx | 12 | 12
    ar | ٤٢ | 42
    en | 415 555 0134 | -
    en | 02134 | -
    en | one two | -
    en | hundreds | -
    en | 1/0 | -
    en | nan | -
    en |  | -
    """),
)
def test_numbers(lang, text, wanted):
    assert str(value("number", text, lang)) == str(wanted)


@pytest.mark.parametrize(
    ("lang", "text", "wanted"),
    rows("""
    en | $40 | 40 USD
    en | half a million dollars | 500000 USD
    en | $1.5M | 1500000 USD
    en | 10 000 dollars | 10000 USD
    en | ten pounds fifty | 10.5 GBP
    en | five euros and ten cents | 5.1 EUR
    en | 50 cents | 0.5 None
    en | 2 lakh rupees | 200000 INR
    en | Rs 500 | 500 INR
    en | 40 zł | 40 PLN
    en | 40 Canadian dollars | 40 CAD
    en | $40 CAD | 40 CAD
    en | $40 Canadian | 40 CAD
    en | 5000 won | 5000 KRW
    en | 20 dinars | 20 None
    en | 200 TRY | 200 TRY
    en | 12,50 € | 12.5 EUR
    en | -$5 | -5 USD
    en | 40 kr | 40 None
    en | 100 | 100 None
    de | 1.200,50 € | 1200.5 EUR
    fr | 12€50 | 12.5 EUR
    es | un millón de euros | 1000000 EUR
    pt | R$ 30 | 30 BRL
    zh | 40元 | 40 CNY
    en | €40 dollars | -
    en | 100 yen fifty | -
    en | current balance | -
    en | 3 apples | -
    """),
)
def test_money(lang, text, wanted):
    found = value("money", text, lang)
    assert (found and "{amount} {currency}".format(**found)) == wanted


@pytest.mark.parametrize(
    ("lang", "text", "wanted"),
    rows("""
    en | tomorrow at five thirty pm | 2026-03-12T17:30:00
    en | at six | 2026-03-11T18:00:00
    en | tomorrow evening at 7 | 2026-03-12T19:00:00
    en | tonight at 1 | 2026-03-12T01:00:00
    en | quarter to six | 2026-03-11T17:45:00
    en | quarter to 12 pm | 2026-03-11T11:45:00
    en | at 1730 | 2026-03-11T17:30:00
    en | 7 p. m. | 2026-03-11T19:00:00
    en | in half an hour | 2026-03-11T10:30:00
    en | Friday | 2026-03-13
    en | wendesday | 2026-03-18
    en | tomrrow's | 2026-03-12
    en | in 40 mintues | 2026-03-11T10:40:00
    en | the morning of July 14th | 2026-07-14T08:00:00/2026-07-14T12:00:00
    en | the rest of the week | 2026-03-11/2026-03-15
    en | midnight tonight | 2026-03-12T00:00:00
    en | the Monday before Christmas | 2026-12-21
    en | from ten to six | 2026-03-11T10:00:00/2026-03-11T18:00:00
    en | in 2 and a half weeks | 2026-03-28
    en | two Fridays from now | 2026-03-20
    en | two Fridays ago | 2026-02-27
    en | Wednesday at 5pm | 2026-03-11T17:00:00
    en | Wednesday at 9am | 2026-03-18T09:00:00
    en | 22 | -
    en | last Friday | 2026-03-06
    en | Friday the 20th | 2026-03-20
    en | Tuesday the 10th | 2026-03-10
    en | the 15th | 2026-03-15
    en | March 11 | 2026-03-11
    en | March 11, 2027 | 2027-03-11
    en | Feb 29 | 2028-02-29
    en | 3/10/26 | 2026-03-10
    en | 25/12/2026 | 2026-12-25
    en | 5 May 1987 | 1987-05-05
    en | day after tomorrow | 2026-03-13
    en | a week from today | 2026-03-18
    en | two weeks from today | 2026-03-25
    en | a week on Friday | 2026-03-20
    en | one week ago | 2026-03-04
    en | the first Tuesday of October | 2026-10-06
    en | the last Friday of next month | 2026-04-24
    en | the end of the month | 2026-03-31
    en | Thanksgiving | 2026-11-26
    en | Good Friday | 2026-04-03
    en | since January | 2026-01
    en | last month | 2026-02
    en | next week | 2026-W12
    en | the week after next | 2026-W13
    en | this weekend | 2026-03-14/2026-03-15
    en | Q3 | 2026-07/2026-09
    en | from 3 to 20 March | 2026-03-03/2026-03-20
    en | Dec 28 - Jan 3 | 2026-12-28/2027-01-03
    en | Monday to Friday | 2026-03-16/2026-03-20
    en | tomorrow from 7 to 8pm | 2026-03-12T19:00:00/2026-03-12T20:00:00
    en | Friday 10pm-2am | 2026-03-13T22:00:00/2026-03-14T02:00:00
    en | the last 30 days | 2026-02-09/2026-03-11
    en | after Friday | 2026-03-14/..
    en | tomorrow before 4pm | ../2026-03-12T16:00:00
    en | 2026-04-01T09:30:00Z | 2026-04-01T09:30:00+00:00
    en | February 30 | -
    en | Friday March 21 | -
    en | tomorrow, Friday | -
    en | 13am | -
    en | 9am in the evening | -
    en | next week at 5pm | -
    en | March 20 2026 to March 3 2026 | -
    en | every Friday | -
    en | 5pm EST | -
    en | in a few days | -
    en | in 3 business days | -
    en | in 99999999999 years | -
    en | tomorrow maybe | -
    en | soon | -
    de | übermorgen | 2026-03-13
    de | 1.4.2026 | 2026-04-01
    de | morgen um 17 Uhr | 2026-03-12T17:00:00
    de | morgen um halb acht | 2026-03-12T07:30:00
    de | heute morgen | 2026-03-11T08:00:00/2026-03-11T12:00:00
    de | Freitagabend um 8 | 2026-03-13T20:00:00
    de | Dienstag, der 24. | 2026-03-24
    de | 10.10. | 2026-10-10
    de | vor drei Tagen | 2026-03-08
    de | vom 3. bis 5. April | 2026-04-03/2026-04-05
    fr | demain à huit heures | 2026-03-12T08:00:00
    fr | demain à 17 | 2026-03-12T17:00:00
    fr | lundi prochain à 9h30 | 2026-03-16T09:30:00
    fr | ce soir à huit heures moins le quart | 2026-03-11T19:45:00
    fr | dans deux heures | 2026-03-11T12:00:00
    fr | du 3 au 5 avril | 2026-04-03/2026-04-05
    es | el viernes | 2026-03-13
    es | mañana a las nueve y media de la mañana | 2026-03-12T09:30:00
    es | pasado mañana | 2026-03-13
    es | la semana que viene | 2026-W12
    es | hace dos días | 2026-03-09
    pt | amanhã às 17h | 2026-03-12T17:00:00
    pt | sexta-feira às 8 da noite | 2026-03-13T20:00:00
    pt | daqui a 3 dias | 2026-03-14
    pt | 3/10/2026 | 2026-10-03
    it | 2026-04-01 | 2026-04-01
    it | 25/12/2026 | 2026-12-25
    it | 3/10/2026 | -
    it | domani | -
    """),
)
def test_dates_and_times(lang, text, wanted):
    assert value("datetime", text, lang) == wanted


@pytest.mark.parametrize(
    ("lang", "text", "wanted"),
    rows("""
    en | an hour and a half | PT1H30M
    en | 90 minutes | PT1H30M
    en | 1h30m | PT1H30M
    en | 2 hours 30 | PT2H30M
    en | thirty second | PT30S
    en | three quarters of an hour | PT45M
    en | for 3 nights | P3D
    en | a fortnight | P2W
    en | 2 weeks and 3 days | P17D
    en | 1.5 years | P1Y6M
    en | 0 minutes | PT0S
    de | eine halbe Stunde | PT30M
    de | eineinhalb Stunden | PT1H30M
    de | eine Viertelstunde | PT15M
    fr | une heure et demie | PT1H30M
    es | media hora | PT30M
    pt | 2 dias | P2D
    en | 13 nights 14 days | -
    en | a few days | -
    en | 5 | -
    """),
)
def test_durations(lang, text, wanted):
    assert value("duration", text, lang) == wanted


@pytest.mark.parametrize(
    ("name", "text", "wanted"),
    [
        ("ordinal", "the 2nd", 2),
        ("ordinal", "twenty-first", 21),
        ("ordinal", "a hundred and third", 103),
        ("ordinal", "last", None),
        ("email", "Jo.Lee+bot@Example.COM.", "Jo.Lee+bot@example.com"),
        ("email", "jo@example", None),
        ("email", "jo..lee@example.com", None),
        ("url", "https://example.com/a?b=1", "https://example.com/a?b=1"),
        ("url", "example.shop", "example.shop"),
        ("url", "javascript:alert(1)", None),
        ("phone", "+44 20 7946 0958", "+442079460958"),
        ("phone", "0044 20 7946 0958", "+442079460958"),
        ("phone", "(415) 555-0134", "4155550134"),
        ("phone:US", "(415) 555-0134", "+14155550134"),
        ("phone:US", "555-0134", None),
        ("phone", "+44 20", None),
        ("money:CA", "$5", {"amount": 5, "currency": "CAD"}),
        ("money:SE", "5 kr", {"amount": 5, "currency": "SEK"}),
        ("money:GB", "$5", {"amount": 5, "currency": "USD"}),
    ],
)
def test_other_kinds_and_regions(name, text, wanted):
    assert value(name, text) == wanted


@pytest.mark.parametrize(
    ("name", "text", "wanted"),
    [
        ("datetime", "tomorrow at 2", ["2026-03-12T14:00:00", "2026-03-12T02:00:00"]),
        ("datetime", "tomorrow at 12", ["2026-03-12T12:00:00", "2026-03-12T00:00:00"]),
        ("datetime", "today at 9", ["2026-03-11T21:00:00", "2026-03-11T09:00:00"]),
        ("datetime", "tomorrow at 2pm", ["2026-03-12T14:00:00"]),
        ("datetime", "tomorrow at 07:30", ["2026-03-12T07:30:00"]),
        ("datetime", "next Friday", ["2026-03-20", "2026-03-13"]),
        ("datetime", "Wednesday", ["2026-03-18", "2026-03-11"]),
        ("datetime", "3/10/26", ["2026-03-10", "2026-10-03"]),
        ("datetime:GB", "3/10/26", ["2026-10-03"]),
        ("datetime:GB", "Mother's Day", []),
        ("datetime:US", "3/10/26", ["2026-03-10"]),
        ("datetime:past", "Friday", ["2026-03-06"]),
        ("datetime:past", "the 15th", ["2026-02-15"]),
        ("datetime:past", "5pm", ["2026-03-10T17:00:00"]),
        ("datetime:past", "from November to January", ["2025-11/2026-01"]),
        ("datetime:past", "tomorrow", ["2026-03-12"]),
    ],
)
def test_alternatives_and_looking_back(name, text, wanted):
    assert read(name, text) == wanted


@pytest.mark.parametrize(
    ("name", "text", "wanted"),
    [
        ("datetime", "spending since [January]", "2026-01"),
        ("datetime", "[tomorrow] at 5pm", "2026-03-12"),
        ("datetime", "tomorrow at [5pm]", "2026-03-12T17:00:00"),
        ("datetime", "the day after [tomorrow]", "2026-03-13"),
        ("datetime", "from the [28th] to 3 May", "2026-04-28"),
        ("datetime", "from Friday until [Thursday]", "2026-03-19"),
        ("datetime", "any time after [Friday]", "2026-03-13"),
        ("datetime", "[next week] at 5pm", "2026-W12"),
        ("datetime", "every [Monday] at 7am", None),
        ("datetime", "every Thursday at [7am]", "2026-03-12T07:00:00"),
        ("datetime", "at [5pm] EST", None),
        ("datetime", "from [26] to 29 May", "2026-05-26"),
        ("datetime", "at [5] or 6 am", "2026-03-12T05:00:00"),
        ("datetime", "at [5pm], 6pm or 7pm on Friday", "2026-03-13T17:00:00"),
        ("datetime", "Friday at 5pm and at [7pm]", "2026-03-13T19:00:00"),
        ("money", "half a [million dollars]", {"amount": 500000, "currency": "USD"}),
        ("money", "send [40] euros", {"amount": 40, "currency": "EUR"}),
        ("number", "a table for [2] at 7 pm", 2),
        ("number", "[nine] and a half", 9.5),
    ],
)
def test_a_span_is_read_with_the_words_around_it(name, text, wanted):
    span = text.index("["), text.index("]") - 1
    plain = text.replace("[", "").replace("]", "")
    assert get_resolver(name).read(plain, span, lang="en", now=NOW)[:1] == [wanted] * bool(wanted)


def test_a_morning_time_on_a_months_last_evening_is_in_the_next_month():
    assert value("datetime", "7am", now=datetime(2026, 3, 31, 22)) == "2026-04-01T07:00:00"


def test_times_follow_the_zone_across_daylight_saving():
    winter = datetime(2026, 3, 7, 12, tzinfo=NEW_YORK)  # The clocks go forward on the 8th.
    assert value("datetime", "July 4 at 5pm", now=winter) == "2026-07-04T17:00:00-04:00"
    assert value("datetime", "in 24 hours", now=winter) == "2026-03-08T13:00:00-04:00"
    assert value("datetime", "tomorrow at 2:30am", now=winter) is None
    assert read("datetime", "November 1 at 1:30am", now=winter) == [
        "2026-11-01T01:30:00-04:00",
        "2026-11-01T01:30:00-05:00",
    ]
    assert value("datetime", "4pm UTC", now=winter) == "2026-03-08T16:00:00+00:00"
    assert value("datetime", "5pm", now=NOW.replace(tzinfo=UTC)) == "2026-03-11T17:00:00+00:00"
