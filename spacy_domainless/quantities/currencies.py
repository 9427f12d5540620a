"""The ways to write a currency: Babel's names and signs, and those in `currencies.yml`."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from babel import Locale
from babel.core import get_global
from babel.numbers import get_currency_name, get_territory_currencies

from .notation import listed, read_file

Table = dict[str, list[str]]


@cache
def currency_codes() -> frozenset[str]:
    """The codes of the currencies that are in use somewhere."""
    regions = get_global("territory_currencies")
    return frozenset(code for region in regions for code in get_territory_currencies(region))


def currency_phrases(
    locale: Locale, region: str | None, informal: dict[str, str]
) -> Iterator[tuple[str, str, str]]:
    """Each phrase, with its category and its currency, which is "" if it has several.

    region: The users' country, whose currency takes a sign or a name that several share.
    informal: The language's own words, each with the codes that it can mean.
    """
    data = read_file("currencies")
    common = listed(data["codes"])
    signs = {
        sign: [code]
        for code, sign in locale.currency_symbols.items()
        if code in currency_codes() and not sign.isalpha()
    }
    signs |= {code: [code] for code in common}
    signs |= {sign: codes.split() for codes, sign in _entries(data["signs"])}
    major = listed(data["major"])
    names, units = _names(locale, major, locale.language in listed(data["unit_first"]))
    names |= {unit: codes for unit, codes in units.items() if codes[0] in major}
    names |= {name: codes.split() for codes, name in _entries(data["names"] | informal)}
    loose = {unit: ["?"] * (len(set(codes)) > 1) + codes for unit, codes in units.items()}
    loose |= {name: codes.split() for codes, name in _entries(data["loose"])}
    loose = {name: codes for name, codes in loose.items() if name not in names}
    tables = {"currency_sign": signs, "currency_name": names, "loose_currency": loose}
    local = get_territory_currencies(region) if region else []
    for category, table in tables.items():
        for phrase, codes in table.items():
            code = next((code for code in local if code in codes), codes[0])
            yield phrase, category, code.strip("?")


def _entries(table: dict[str, str]) -> Iterator[tuple[str, str]]:
    return ((codes, phrase) for codes, phrases in table.items() for phrase in listed(phrases))


def _names(locale: Locale, major: list[str], unit_first: bool) -> tuple[Table, Table]:
    """The codes of each full name, such as `Canadian dollars`, and of each bare unit."""
    names: Table = defaultdict(list)
    units: Table = defaultdict(list)
    current = (*major, *sorted(currency_codes() - set(major)))
    for code in (*current, *sorted(locale.currencies.keys() - set(current))):
        for name in {get_currency_name(code, count, locale).lower() for count in (1, 2)}:
            if name != code.lower() and "(" not in name and (code in current or code[0] != "X"):
                names[name].append(code)
                unit = name.replace("-", " ").split()[0 if unit_first else -1]
                if code in current or unit not in units:
                    units[unit].append(code)
    return dict(names), dict(units)
