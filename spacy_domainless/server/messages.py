"""The shapes and limits of requests and replies. They both check requests and describe the API."""

from typing import Annotated, Any, NotRequired, Required

from pydantic import AfterValidator, ConfigDict, Field, ValidationError, with_config
from typing_extensions import TypeAliasType, TypedDict

MAX_BODY = 2**20  # bytes
MAX_UNCHECKED_BODY = 2**16  # bytes that anyone can make the server read: Rasa's token is inside
MAX_TEXT = 4096  # characters
MAX_BATCH = 1000  # queries
MAX_BATCH_TEXT = 500_000  # characters, each counted once for every reading
MAX_NAMES = 5000  # in `permitted`, `expected` and `closed`
MAX_REQUIRED = 12
MAX_UNIQUE = 256
MAX_SPELLINGS = 20_000  # in the `values` of one query
MAX_SPELLING = 200  # characters
MAX_N_BEST = 20
MAX_DESCRIBED = 300  # names, descriptions and examples in one request: each must be encoded

exact = with_config(ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True))


def _within_spellings(values: dict[str, Any]) -> dict[str, Any]:
    count = sum(map(len, values.values()))
    count += sum(sum(map(len, v.values())) for v in values.values() if isinstance(v, dict))
    if count > MAX_SPELLINGS:
        raise ValueError(
            f"there are {count:,} values and spellings; the limit is {MAX_SPELLINGS:,}"
        )
    return values


def _within_batch_text(queries: list["QueryBody"]) -> list["QueryBody"]:
    size = sum(len(query["text"]) * (query.get("n_best") or 1) for query in queries)
    if size > MAX_BATCH_TEXT:
        raise ValueError(
            f"the texts times their n_best have {size:,} characters; "
            f"the limit is {MAX_BATCH_TEXT:,}"
        )
    described = (query.get("described") or {} for query in queries)
    _within_described({repr(item): item[1] for slots in described for item in slots.items()})
    return queries


def _within_described(slots: dict[str, Any]) -> dict[str, Any]:
    count = sum(2 + len(said.get("examples") or ()) for said in slots.values())
    if count > MAX_DESCRIBED:
        raise ValueError(
            f"the described slots have {count:,} names, descriptions and examples; "
            f"the limit is {MAX_DESCRIBED}"
        )
    return slots


# Named, so that the OpenAPI description can list those of the model that is served.
SlotName = TypeAliasType("SlotName", str)
DomainName = TypeAliasType("DomainName", str)

Text = Annotated[str, Field(max_length=MAX_TEXT)]
Names = Annotated[list[SlotName], Field(max_length=MAX_NAMES, fail_fast=True)]
Spelling = Annotated[str, Field(max_length=MAX_SPELLING)]
Spellings = Annotated[list[Spelling], Field(fail_fast=True)]
Values = Annotated[
    dict[SlotName, Spellings | dict[Spelling, Spellings]], AfterValidator(_within_spellings)
]


@exact
class SlotDescription(TypedDict, total=False):
    description: Spelling | None
    examples: Spellings | None


@exact
class QueryBody(TypedDict, total=False):
    """A text and its constraints. Null is the same as leaving a field out."""

    text: Required[Text]
    permitted: Names | None
    """Only these slots can be tagged. By default the predictor decides."""
    expected: Names | None
    """The bot has just asked for these."""
    required: Annotated[list[SlotName], Field(max_length=MAX_REQUIRED)] | None
    """Each appears at least once."""
    unique: Annotated[list[SlotName], Field(max_length=MAX_UNIQUE)] | None
    """Each appears at most once."""
    values: Values | None
    """For each slot a list of values, or each value with its spellings."""
    closed: Names | None
    """These can take only a listed value."""
    domain: DomainName | None
    """Its slots and rules apply unless another field replaces them."""
    n_best: Annotated[int, Field(ge=1, le=MAX_N_BEST)] | None
    """How many readings to give."""
    reference_time: Annotated[str, Field(max_length=64, examples=["2030-05-17T09:00:00"])] | None
    """The "now" against which dates are resolved, in ISO 8601."""
    described: Annotated[dict[Spelling, SlotDescription], AfterValidator(_within_described)] | None
    """New slots for this query alone, if the model can describe slots."""


BatchBody = Annotated[
    list[QueryBody], Field(max_length=MAX_BATCH, fail_fast=True), AfterValidator(_within_batch_text)
]


@exact
class SlotReply(TypedDict):
    """`start` and `end` count code points."""

    slot: str
    role: NotRequired[str]
    text: str
    value: Any
    start: int
    end: int
    score: float
    resolved: bool
    alternatives: list[Any]


@exact
class ReadingReply(TypedDict):
    slots: list[SlotReply]
    score: float


@exact
class IntentReply(TypedDict):
    name: str
    score: float


@exact
class ResultReply(TypedDict):
    text: str
    intent: str | None
    """None if the query is out of scope, or its best intent scores below the threshold."""
    intent_score: float | None
    intents: list[IntentReply]
    response_key: str | None
    slots: list[SlotReply]
    readings: list[ReadingReply]
    unmet: list[str]
    """The slots whose rule the text cannot satisfy."""


@exact
class LatticeRow(TypedDict):
    """`begin` and `inside` hold the probabilities of the B and I tags at each token."""

    slot: str
    role: str | None
    permitted: bool
    begin: list[float]
    inside: list[float]


@exact
class Lattice(TypedDict):
    tokens: list[str]
    rows: list[LatticeRow]
    outside: list[float]
    path: list[int | None]
    """The row of each token on the best path, or null for O."""
    starts: list[bool]
    """Whether a span of the best path begins at each token."""


@exact
class Explanation(ResultReply):
    predicted: list[str] | None
    """The predicted schema, or null if the pipeline has no predictor."""
    lattice: Lattice


@exact
class Domain(TypedDict):
    slots: list[str]
    required: list[str]
    unique: list[str]
    aliases: dict[str, list[str]]


@exact
class Schema(TypedDict):
    slots: list[str]
    roles: dict[str, list[str]]
    intents: list[str]
    domains: dict[str, Domain]
    examples: NotRequired[list[str]]
    """Queries to try."""
    intent_threshold: NotRequired[float]
    can_describe: NotRequired[bool]
    """Whether a query may describe new slots."""
    descriptions: NotRequired[dict[str, str]]


@exact
class Health(TypedDict):
    status: str
    model: str
    version: str
    lang: str


@exact
class Problem(TypedDict):
    detail: str


def first_mistake(error: ValidationError) -> str:
    """Say where a request is wrong and why, without quoting its values."""
    if (count := error.error_count()) > 1000:  # listing them would hold up other requests
        return f"body: {count:,} mistakes: fields are unknown, or their values do not fit."
    found = error.errors(include_url=False, include_input=False, include_context=False)
    # A union reports once for each of its members, and the one that got furthest was meant.
    mistake = max(found[:4], key=lambda e: (len(e["loc"]), not e["type"].endswith("_type")))
    steps = [
        str(step)[:50] for step in mistake["loc"] if step != "QueryBody" and "[" not in str(step)
    ]
    where, cause = ".".join(steps) or "body", mistake["msg"].removeprefix("Value error, ")
    if mistake["type"] == "extra_forbidden":
        cause = f"no such field; the fields are {', '.join(QueryBody.__annotations__)}"
    return f"{where}: {cause}."
