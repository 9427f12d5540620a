"""The tiny network finds just a slot's examples, which makes the lattice's answers known."""

import pickle

import pytest
import spacy
import srsly
from safetensors.numpy import load_file

from spacy_domainless import parse, train
from spacy_domainless.models.described.clues import SpellingIndex, word_clues
from spacy_domainless.models.described.description import Description, name_words
from spacy_domainless.models.described.network import SlotNetwork
from spacy_domainless.models.encoders.bert.model import build_bert

TAGGER = "constrained_slot_tagger"
SLOTS = {
    "dish": {"description": "food", "examples": ["pad thai", "stew"]},
    "drink": {"examples": ["lassi"]},
    "delivery_time": {},
}
TEXT = "one Pad Thai and a lassi, then stew!"


def found(nlp, text=TEXT, **keywords):
    return [(slot.text, slot.slot) for slot in parse(nlp, text, **keywords).slots]


@pytest.fixture
def blank(describe):
    return describe(SLOTS)


def test_a_blank_pipeline_tags_with_no_training(blank):
    assert set(blank.get_pipe(TAGGER).labels) == set(SLOTS)
    assert [(e.text, e.label_) for e in blank(TEXT).ents] == found(blank)
    assert found(blank) == [("Pad Thai", "dish"), ("lassi", "drink"), ("stew", "dish")]
    assert found(blank, "") == found(blank, "?") == []


def test_a_long_text_is_scored_to_its_end(blank):
    text = " ".join(f"{'the ' * n}pad thai" for n in range(25, 36))
    assert found(blank, text) == [("pad thai", "dish")] * 11


def test_every_constraint_applies(blank):
    assert found(blank, permitted=["drink"]) == [("lassi", "drink")]
    assert [slot for _, slot in found(blank, unique=["dish"])].count("dish") == 1
    assert "delivery_time" in dict(found(blank, required=["delivery_time"])).values()
    closed = found(blank, values={"dish": ["stew"]}, closed=["dish"])
    assert closed == [("lassi", "drink"), ("stew", "dish")]
    readings = parse(blank, TEXT, n_best=3).readings
    assert len(readings) == 3 and 0.9 < sum(reading.score for reading in readings) <= 1.0001


def test_virtual_domains_take_described_slots(describe):
    nlp = describe(SLOTS, domains={"bar": {"slots": ["drink"]}})
    assert found(nlp, domain="bar") == [("lassi", "drink")]
    nlp.get_pipe(TAGGER).add_domain("till", aliases={"item": ["dish", "drink"]})
    assert found(nlp, domain="till") == [(text, "item") for text in ("Pad Thai", "lassi", "stew")]


def test_described_slots_are_saved(blank, tmp_path):
    blank.to_disk(tmp_path / "unused")
    assert found(spacy.load(tmp_path / "unused")) == found(blank)
    assert blank.get_pipe(TAGGER).add_label("count", examples=["one"]) == 1
    blank.to_disk(tmp_path / "added")
    for copy in (spacy.load(tmp_path / "added"), pickle.loads(pickle.dumps(blank))):
        assert found(copy) == found(blank) and found(copy)[0] == ("one", "count")


def test_a_new_slot_joins_the_trained_ones(base, few_queries):
    texts = [row["text"] for row in srsly.read_jsonl(few_queries)][:15]
    before = [parse(base, text).slots for text in texts]
    tagger = base.get_pipe(TAGGER)
    assert tagger.add_label("grape", description="grape variety", examples=["merlot"]) == 1
    for text, slots in zip(texts, before, strict=True):
        after = parse(base, text).slots
        assert [(s.text, s.slot) for s in after] == [(s.text, s.slot) for s in slots]
        assert [s.score for s in after] == pytest.approx([s.score for s in slots], abs=0.02)
    mixed = found(base, f"merlot , {texts[0]}")
    assert mixed[0] == ("merlot", "grape") and len(mixed) > 1
    assert tagger.add_label("grape", examples=["shiraz"]) == 0
    assert ("shiraz", "grape") in found(base, "a shiraz")
    assert tagger.descriptions == {"grape": {"description": None, "examples": ["shiraz"]}}


def test_a_description_fades_as_a_slot_gets_spans(base):
    tagger = base.get_pipe(TAGGER)

    def probability(slot):
        rows = tagger.explain(base.make_doc("to qwxz"))["rows"]
        return next(row["begin"][1] for row in rows if row["slot"] == slot)

    rare = min(tagger.slot_counts, key=tagger.slot_counts.get)
    before = probability(rare)
    assert tagger.add_label(rare, examples=["qwxz"]) == 0
    assert probability(rare) > 100 * before
    with tagger.changing():
        tagger.cfg["counts"][tagger.labels.index(rare)][0] = 30
    assert rare not in tagger.decoder.planner.described


def test_a_slot_can_be_described_for_one_query(base):
    grape = {"grape": {"examples": ["merlot"]}}
    assert ("merlot", "grape") in found(base, "a merlot", described=grape)
    assert found(base, "a merlot", described=grape, permitted=["grape"]) == [("merlot", "grape")]
    assert found(base, "a merlot", described=grape, permitted=[]) == []
    assert "grape" not in dict(found(base, "a merlot")).values()
    with pytest.raises(ValueError, match="'date' is trained"):
        parse(base, "hi", described={"date": {}})


def test_the_lattice_shows_described_slots(blank):
    lattice = blank.get_pipe(TAGGER).explain(blank.make_doc("a lassi"))
    assert lattice["rows"][lattice["path"][1]]["slot"] == "drink"


def load_with_slots(folder):
    config = spacy.util.load_config(folder / "config.cfg")
    config["components"][TAGGER]["slots"] = SLOTS
    return spacy.util.load_model_from_config(config).from_disk(folder)


def test_a_saved_config_can_be_given_more_slots(base_dir):
    assert ("lassi", "drink") in found(load_with_slots(base_dir))


def test_any_name_and_value_survive_saving(describe, tmp_path):
    with pytest.raises(ValueError, match="'from.city'.*add_label"):
        describe({"from.city": {}})
    slots = {"fromCity": {"examples": ["Oslo"]}, "top price": {"examples": ["$20", "5%", "é"]}}
    describe(slots).to_disk(tmp_path)
    assert found(spacy.load(tmp_path), "Oslo at $20") == [
        ("Oslo", "fromCity"),
        ("$20", "top price"),
    ]


def test_a_pipeline_that_cannot_describe_names_the_way(model_dir, few_queries, describe):
    nlp, setting = spacy.load(model_dir), {f"components.{TAGGER}.slots": SLOTS}
    assert not nlp.get_pipe(TAGGER).can_describe
    for attempt in (
        lambda: nlp.get_pipe(TAGGER).add_label("grape", description="grape variety"),
        lambda: parse(nlp, "a merlot", described={"grape": {}}),
        lambda: load_with_slots(model_dir),
        lambda: train(few_queries, preset="fast", overrides=setting, quiet=True),
        lambda: describe(SLOTS, lang="de"),
    ):
        with pytest.raises(ValueError, match="by its description.*--preset base"):
            attempt()
    assert "grape" not in nlp.get_pipe(TAGGER).labels


@pytest.mark.parametrize(
    ("said", "message"),
    [
        ({"example": ["x"]}, "Did you mean 'examples'"),
        ({"examples": "merlot"}, "must be a collection of strings"),
        ({"description": 3}, "must be a string"),
        ({"description": "x" * 1001}, "1,000 characters"),
        (["merlot"], "must be like"),
    ],
)
def test_a_bad_description_is_refused(describe, said, message):
    with pytest.raises((TypeError, ValueError), match=message):
        describe({"grape": said})


def test_an_adapter_that_lacks_a_layer_is_refused(tiny):
    adapter = load_file(tiny["paths.adapter"])
    del adapter["slots.pair_best"]
    with pytest.raises(ValueError, match="lacks the slot network's pair_best"):
        SlotNetwork(build_bert(tiny["paths.encoder"], adapter))


def test_names_become_words():
    names = ["deliveryTime", "DELIVERY_TIME", "delivery-time", "delivery.time"]
    assert {*map(name_words, names)} == {"delivery time"}
    assert name_words("userIDNumber") == "user id number"


def test_clues_of_spelling_do_not_depend_on_tokens():
    index = SpellingIndex([Description(("order number",), ("GH-55", "Cook's pie"))])
    clues = index.pair_clues(["orders", "cook", "'s", "pie", "AB-12"])[:, 0]
    assert clues[:, :2].tolist() == [[0, 0], [1, 0], [0, 1], [0, 1], [0, 0]]
    assert clues[:, 3].tolist() == [0, 0, 0, 0, 1] and clues[0, 4] == clues[1, 5] == 1
    assert word_clues(["TO", "OSLO"]) == word_clues(["To", "oslo"]) != word_clues(["to", "Oslo"])


@pytest.mark.slow
def test_the_real_network_finds_values_that_it_was_not_shown():
    nlp = spacy.blank("en")
    dish = {"description": "food or dish", "examples": ["pad thai", "lasagne"]}
    nlp.add_pipe(TAGGER, config={"slots": {"dish": dish, "delivery_time": {}}})
    slots = found(nlp, "two falafel wraps at half six")
    assert slots == [("falafel wraps", "dish"), ("half six", "delivery_time")]
    assert found(nlp, "are you open") == []
