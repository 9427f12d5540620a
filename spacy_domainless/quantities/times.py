"""Dates and times. dateparser resolves them; a grammar of English finds them."""

import re
from datetime import datetime
from typing import Any

from dateparser.data.languages_info import language_order
from dateparser.date import DateDataParser
from spacy.tokens import Doc

from .words import LONGEST_TEXT, spell_in_digits

_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = "ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
_WORDS = rf"(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[ -](?:{_ONES}))?|{_TEENS}|{_ONES})"
_FIRSTS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth"
_ORDINAL = (
    rf"(?:[0-3]?\d(?:st|nd|rd|th)|(?:(?:twenty|thirty)[ -])?(?:{_FIRSTS})"
    r"|tenth|eleventh|twelfth|[a-z]{3,5}teenth|twentieth|thirtieth)"
)
_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_YEAR = r"(?:19|20)\d\d"
_MONTH = "(?:january|february|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber)"
_ANY_MONTH = rf"(?:{_MONTH}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)"
_WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_SHORT_WEEKDAY = "(?:mon|tues?|wed|thu|thurs|fri|sat|sun)"
_PART = "(?:morning|afternoon|evening|night)"
_LENGTH = (
    rf"(?:\d{{1,4}}|{_WORDS}|half an|an?) (?:second|sec|minute|min|hour|day|week|month|year)s?"
)
_HOUR = rf"(?:1[0-2]|0?[1-9]|ten|eleven|twelve|{_ONES})"
_CLOCK = rf"{_HOUR}(?:[:. ][0-5]\d| {_WORDS}| oh (?:{_ONES}))?"
_AM_PM = r"[ap](?:\. ?m\.?| ?m)"
_STOP = r"(?= ?(?:$|[?!;]|[.,](?!\d))| (?:on|at|for|to|and|or|with|please|in the)\b)"

_DATES = (
    "(?:the )?day (?:after tomorrow|before yesterday)|today|tonight|tomorrow|yesterday",
    rf"(?:(?:this|next|last) )?(?:coming )?{_WEEKDAY}",
    rf"(?:(?:this|next|last) |(?<=\bon )){_SHORT_WEEKDAY}",
    rf"(?<!the )(?:this|next|last) (?:weekend|week|month|year|{_PART})",
    rf"{_ANY_MONTH}\.? (?:(?:the )?{_ORDINAL}|{_DAY}(?!:))(?:,? {_YEAR})?",
    rf"(?!may){_MONTH} {_WORDS}(?! ?{_AM_PM}\b)|{_WORDS} (?!may){_MONTH}",
    rf"(?:the )?(?:{_ORDINAL} (?:of )?|{_DAY} of ){_ANY_MONTH}(?:,? {_YEAR})?",
    # `these 5 may work` is no date.
    rf"{_DAY} (?:{_ANY_MONTH},? {_YEAR}|may{_STOP}|(?!may){_ANY_MONTH})",
    rf"{_ANY_MONTH} {_YEAR}|(?:next |last |(?<=\bin )|(?<=since )|(?<=until )){_MONTH}(?! \d)",
    rf"{_YEAR}-[01]\d-[0-3]\d|{_DAY}/{_DAY}/(?:{_YEAR}|\d\d)",
    rf"in {_LENGTH}(?: from now)?|{_LENGTH} (?:ago|from now)",
)
_DATE = f"(?:{'|'.join(_DATES)})"
_TIMES = (
    rf"(?:half|(?:a )?quarter) (?:past|to) {_HOUR}(?: ?{_AM_PM})?",
    rf"{_CLOCK} ?(?:o['’]? ?clock(?: {_AM_PM})?|{_AM_PM})",
    r"(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?|(?:12 |twelve )?(?:noon|midday|midnight)",
    rf"{_CLOCK}(?= in the {_PART}| at night| tonight| this {_PART})",
    # A bare hour needs its `at`, and must count nothing: `at 5 stores`, `look at one`.
    rf"(?<=\bat )(?!one{_STOP}){_CLOCK}(?:{_STOP}|(?= {_DATE}))",
)
_PIECE = f"(?:{_DATE}|{'|'.join(_TIMES)})"
_PHRASE = re.compile(
    rf"(?<![\w/:.$-]){_PIECE}(?:,? (?:at |on |in the )?(?:{_PIECE}|{_PART})){{0,3}}(?![\w/-])",
    re.IGNORECASE,
)

# What dateparser does not know, or misreads: it takes the 6 of `at 6` for June.
_REWRITES: tuple[tuple[str, Any], ...] = (
    (r"\bhalf an hour\b", "30 minutes"),
    (r"\b(\d+) 2nd\b", r"\1 second"),
    (r"\bcoming |^(?:for|by|around|until|since) ", ""),
    (r"\b(?:a )?quarter to (\d\d?)\b", lambda match: f"{int(match[1]) - 1 or 12}:45"),
    (r"\b(?:12 )?(?:noon|midday)\b", "12 pm"),
    (r"\b([ap])\.? ?m\b\.?", r"\1m"),
    (r"\bhalf past (\d+)", r"\1:30"),
    (r"\b(?:a )?quarter past (\d+)", r"\1:15"),
    (r"\b(\d\d?) oh (\d)\b", r"\1:0\2"),
    (r"(^|at |for )(\d\d?)[ .]([0-5]\d)\b(?![./])", r"\1\2:\3"),
    (r"\b(\d\d?)[ .]([0-5]\d) ?(?=[ap]m)", r"\1:\2 "),
    (r"\b(\d\d?) ?o['’]? ?clock", r"\1:00"),
    (rf"(^|\bat )(\d\d?)(?=$| on | in the | at | to| this | next | {_WEEKDAY})", r"\1\2:00"),
    (rf"(?<![:\d])(\d\d?)(?= in the {_PART}| at night| tonight)", r"\1:00"),
)
_GERMAN_CLOCK = re.compile(r"(?<![\d:.])(\d\d?) uhr\b(?: (\d\d)\b)?")
_OPEN_CLOCK = re.compile(r"(?<![\d:t])(?:1[0-2]|[1-9]):\d\d(?![:\d]| ?[ap]m)")
_PART_OF_DAY = re.compile(rf"(?:in the |at )?\b(this |last |to)?({_PART})\b")
# Alone, a number or an article would be taken for a month.
_BARE = re.compile(r"(?:\w{1,3} ){0,2}(?:\d{1,3}(?:st|nd|rd|th|\.)?|\w{1,2})", re.ASCII)
_FORMATS = {"year": "%Y", "month": "%Y-%m", "week": "%G-W%V", "day": "%Y-%m-%d"}


def find(doc: Doc) -> list[tuple[int, int]]:
    check_language(doc.lang_)
    spans = (
        doc.char_span(*match.span(), alignment_mode="expand")
        for match in _PHRASE.finditer(doc.text)
    )
    return [(span.start, span.end) for span in spans if span is not None]


def check_language(lang: str) -> None:
    if lang != "en":
        raise ValueError(
            f"The rule that finds dates and times knows only English, not {lang!r}. Annotate "
            "the slot in some examples: the tagger then finds it, and the resolver fills its value."
        )


def resolve(text: str, lang: str, now: datetime) -> str | None:
    """A text that fits several moments, such as `Friday` or `at six`, means the next one."""
    text = " ".join(text.lower().split())
    if len(text) > LONGEST_TEXT:
        return None
    text = spell_in_digits(text, lang)
    if lang == "de":
        text = _GERMAN_CLOCK.sub(lambda match: f"{match[1]}:{match[2] or '00'}", text)
    readings = _english_readings(text) if lang == "en" else [text]
    moments = [parsed for one in readings if (parsed := _parse(one, lang, now))]
    if not moments:
        return None
    clock = now.replace(tzinfo=None)
    coming = [one for one in moments if one[0].replace(tzinfo=None) >= clock]
    moment, period = min(coming) if coming else moments[0]
    if period != "time":
        # dateparser passes over a number that it cannot place, as in `tomorrow 6`.
        shorter = re.sub(r"(?<!\S)\d\d?(?!\S)", "", text)
        if shorter != text and _parse(shorter, lang, now) == (moment, period):
            return None
        # To it, today's date is past, so it takes next year's.
        is_a_year_on = moment.timetuple()[:3] == (now.year + 1, now.month, now.day)
        if is_a_year_on and period == "day" and not re.search(r"\d{3}|[/.]\d+[/.]", text):
            moment = moment.replace(year=now.year)
    if period in _FORMATS:
        return moment.strftime(_FORMATS[period])
    return moment.isoformat(timespec="seconds")


def _english_readings(text: str) -> list[str]:
    """The text in forms that dateparser reads: two, if it leaves open am or pm."""
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    halves = ["am", "pm"]
    if re.search(r"\d:\d\d|\d ?[ap]m", text) and (part := _PART_OF_DAY.search(text)):
        if part[2] == "night" and re.search(r"(?<![\d:])(?:12|[1-5]):", text):
            return []  # After midnight, so the day is unclear.
        halves = ["am" if part[2] == "morning" else "pm"]
        day = {"this ": "today", "to": "today", "last ": "yesterday"}.get(part[1], "")
        text = text.replace(part[0], day)
    if not _OPEN_CLOCK.search(text):
        return [text]
    return [_OPEN_CLOCK.sub(rf"\g<0> {half}", text) for half in halves]


def _parse(text: str, lang: str, now: datetime) -> tuple[datetime, str] | None:
    if _BARE.fullmatch(text) and not re.search(rf"{_ANY_MONTH}|\d ?[ap]m", text):
        return None
    settings = {
        "RELATIVE_BASE": now.replace(tzinfo=None, microsecond=0),
        "TIMEZONE": "UTC",  # Otherwise the machine's own zone shifts what counts as past.
        "PREFER_DATES_FROM": "future",
        "RETURN_TIME_AS_PERIOD": True,
        "PARSERS": ["relative-time", "absolute-time"],
    }
    language = lang if lang in language_order else "en"
    try:
        data = DateDataParser(languages=[language], settings=settings).get_date_data(text)
    except (OverflowError, ValueError):
        return None
    if data.date_obj is None:
        return None
    return data.date_obj.replace(tzinfo=data.date_obj.tzinfo or now.tzinfo), data.period
