"""Which spans the rules offer."""

import re

import pytest

from spacy_domainless.resolvers import QUANTITIES, find_quantities, get_quantity


def marked(text, lang, kinds):
    found = find_quantities(text, lang, map(get_quantity, kinds))
    for start, end, kind in reversed(found):
        label = f"({kind})" if len(kinds) > 1 else ""
        text = f"{text[:start]}[{text[start:end]}]{label}{text[end:]}"
    return text


def cases(table):
    return [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("lang", "kind", "text"),
    cases("""
    en | number | [one] ticket for [twenty-one] people at 7 pm
    en | number | a table for [one]
    en | number | [two] and [three], or [a hundred and five]
    en | number | between [two hundred] and [three hundred]
    en | number | [nine and a half] for [3] nights, [5]kg and $[40]
    en | number | the big red one arrived, so one of them is here
    en | number | order AB-1234, or call 555-1234 on 2026-04-01
    en | number | one moment, the blue one
    en | number | call 415 555 0134
    en | number | 1 hour 30 minutes, $1.5M and v1.2.3
    de | number | ein Taxi für [zwei]
    en | money | pay Maria [half a million dollars].
    en | money | 2 [$40] tickets and [40usd]
    en | money | [forty dollars and fifty cents], or [10 000 dollars]
    en | money | I sent [20 dollars] 3 days ago
    en | money | send 5 all 2 pounds of flour
    en | money | nineteen ninety nine dollars, 10 to 20 dollars, a few hundred dollars or $1.000
    en | money | [couple hundred dollars], [$20,000.00] [$37,305.97]
    en | datetime | [next friday at 9], [this fri @ 8pm], [fri 20th]
    en | datetime | tomorrow at 9:75, friday the 32nd, or the following day
    es | datetime | mesa para 2 a las [9]
    en | money | send us a [$40] card, can [$5] do, or [A$7] and we won 3
    en | money | buy 2 100 dollar cards
    zh | money | 给我[3万元]吧
    en | datetime | wake me [tomorrow at 5:30pm] please
    en | datetime | on [Friday, March 3rd at three p. m.]
    en | datetime | meet at [six] or on [sat] or in [may]
    en | datetime | [tomorrow at 7] works, or [the day after tomorrow]
    en | datetime | a table for 2 [tonight]
    en | datetime | send 500 [tomorrow] and 12.50 on [Friday]
    en | datetime | from [the 1st to the 12th] for 2 adults
    en | datetime | on [March 5] 2000 dollars left
    en | datetime | on [the 15th], not on the 3rd floor
    en | datetime | may I see who sat in the sun
    en | datetime | good morning, these 5 may work
    en | datetime | look at 5 stores, or look at one
    en | datetime | every Friday at 5pm, or 3pm EST, or mid March
    en | datetime | in 2 to 3 days, or the last working day of June
    en | datetime | [this evening after 7], or [3pm-ish], the top 10 of 2025
    en | datetime | set the volume at 100
    en | datetime | not right now, make it an hour earlier at 620 3rd Street in 3D
    en | datetime | at 7am on Sundays, or weekdays between 5 and 7 pm
    fr | datetime | appelle Javier
    de | datetime | guten Morgen, ich komme [morgen früh um 7]
    es | datetime | despiértame [mañana por la mañana a las 7]
    pt | datetime | marca para [sexta-feira às 15h30]
    it | datetime | domani alle 17:30 o il [2026-04-01]
    en | duration | a timer for [an hour and a half], not in 10 minutes
    en | duration | wait a second, I am 25 years old
    en | duration | a [thirty second] timer
    en | ordinal | the [second] one or the [3rd], on March 4th
    en | ordinal | first tell me, wait a second
    en | email | write to <[jo.lee@example.co.uk]>, not @jo or jo@home.
    en | url | see ([https://example.com/a_(b)]), [www.example.shop] or [example.org].
    en | url | open notes.txt, ok.so mail jo@example.com
    en | phone | call [(415) 555-0134] or [+44 20 7946 0958].
    en | phone | on 2026-04-01 order AB-1234567 cost 1 200 000 from 2014-2018
    """),
)
def test_one_kind(lang, kind, text):
    assert marked(re.sub(r"[\[\]]", "", text), lang, [kind]) == text


@pytest.mark.slow  # Importing spaCy's French takes seconds.
def test_french():
    text = "réserve pour [demain soir à 20h30] pour 4, ou [le 15]"
    assert marked(re.sub(r"[\[\]]", "", text), "fr", ["datetime"]) == text


def test_the_kinds_share_a_text():
    text = (
        "pay [$20](money) to [jo2@example.com](email) or [415 555 0134](phone) for [2](number) "
        "seats in the [3rd](ordinal) row on [the 4th](datetime) for [2 hours](duration)"
    )
    assert marked(re.sub(r"\[|\]\(\w+\)", "", text), "en", QUANTITIES) == text
