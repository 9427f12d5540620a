"""Entry points. Every `spacy.blank` imports this file, so it imports the rest only on use."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.training import Example
from spacy.util import registry
from thinc.api import Model

from .intents import OUT_OF_SCOPE


@registry.architectures("spacy_domainless.WordLSTM.v1")
def build_word_lstm(
    width: int = 96,
    embed_width: int = 48,
    dropout: float = 0.3,
    word_dropout: float = 0.15,
    static_vectors: bool = False,
) -> Model:
    from .models.encoders.word_lstm import WordLSTM

    return WordLSTM(width, embed_width, dropout, word_dropout, static_vectors)


@registry.architectures("spacy_domainless.FrozenBert.v1")
def build_frozen_bert(
    name: str | None = None, adapter: str | None = None, lang: str = "en"
) -> Model:
    from .models.encoders.bert.hub import default_encoder
    from .models.encoders.bert.layer import FrozenBert

    return FrozenBert(name or default_encoder(lang), adapter)


@registry.architectures("spacy_domainless.SchemaLSTM.v1")
def build_schema_lstm(tok2vec: Model, ngram_share: float = 0.7) -> Model:
    from .models.schema_lstm import SchemaLSTM

    return SchemaLSTM(tok2vec, ngram_share=ngram_share)


@registry.architectures("spacy_domainless.LastStateLSTM.v1")
def build_last_state_lstm(width: int = 64, dropout: float = 0.2) -> Model:
    from .paper.last_state import LastStateLSTM

    return LastStateLSTM(width, dropout)


@registry.architectures("spacy_domainless.SlotCRF.v1")
def build_slot_crf(
    tok2vec: Model | None = None,
    sparse: bool = True,
    dense_share: float = 0.35,
    learn_rate: float = 0.15,
    margin: float = 3.0,
    dropout: float = 0.4,
) -> Model:
    from .models.slot_crf import CRFSettings, SlotCRF

    return SlotCRF(tok2vec, CRFSettings(sparse, float(dense_share), learn_rate, margin, dropout))


@registry.tokenizers("spacy_domainless.LanguageTokenizer.v1")
def language_tokenizer() -> Callable[[Language], Any]:
    """Choose the tokenizer by the language, so that one config serves them all."""

    def create(nlp: Language) -> Any:
        from .tokenization import tokenizer_settings

        settings = {**nlp.default_config["nlp"], **tokenizer_settings(nlp.lang or "xx")}
        return registry.resolve({"tokenizer": settings["tokenizer"]})["tokenizer"](nlp)

    return create


@registry.readers("spacy_domainless.Corpus.v1")
def create_reader(path: Path | None) -> Callable[[Language], Iterable[Example]]:
    from .training.examples import read_examples

    return partial(read_examples, path)


_TOKENIZER_CACHE = 200_000
_LSTM = {"@architectures": "spacy_domainless.WordLSTM.v1"}


@Language.factory(
    "schema_predictor",
    assigns=["doc._.permitted_slots", "doc.cats"],
    default_config={
        "model": {
            "@architectures": "spacy_domainless.SchemaLSTM.v1",
            "tok2vec": _LSTM,
        },
        "threshold": None,
        "recall": 0.99,
        "intents": True,
        "intent_threshold": None,
        "out_of_scope": list(OUT_OF_SCOPE),
        "retrieval_intents": True,
    },
    default_score_weights={"schema_p": 0.0, "schema_r": 0.0, "schema_f": None, "intent_acc": 0.5},
)
def make_schema_predictor(
    nlp: Language,
    name: str,
    model: Model,
    threshold: float | str | None,
    recall: float,
    intents: bool,
    intent_threshold: float | None,
    out_of_scope: list[str],
    retrieval_intents: bool,
) -> TrainablePipe:
    if not 0 < recall < 1:
        raise ValueError(f"{name}: recall must be above 0 and below 1: got {recall}.")
    settings: dict[str, Any] = {
        "intents": intents,
        "tokenizer": nlp.tokenizer,
        "intent_threshold": intent_threshold,
        "out_of_scope": out_of_scope,
        "retrieval_intents": retrieval_intents,
    }
    if isinstance(threshold, str) or model.attrs.get("softmax_over_slots"):
        from .paper.components import PaperPredictor

        return PaperPredictor(
            nlp.vocab, model, name, threshold=threshold, recall=recall, **settings
        )
    from .components.predictor import SchemaPredictor

    return SchemaPredictor(nlp.vocab, model, name, threshold=threshold, **settings)


@Language.factory(
    "constrained_slot_tagger",
    assigns=["doc.spans", "doc.ents", "token.ent_iob", "token.ent_type"],
    default_config={
        "model": {"@architectures": "spacy_domainless.SlotCRF.v1", "tok2vec": _LSTM},
        "intersect": False,
        "overwrite": False,
        "annotate_ents": True,
        "schema_weight": 0.3,
        "caller_bonus": 0.0,
        "shadows": True,
        "slots": {},
        "domains": {},
        "patterns": {},
        "resolvers": {},
        "control_words": [],
        "swap_values": 0.3,
        "lower_case": 0.25,
        "careless": 0.4,
        "domain_lattices": 0.3,
        "trainer": "online",
    },
    default_score_weights={"slots_f": 1.0, "slots_p": 0.0, "slots_r": 0.0, "slots_per_type": None},
)
def make_slot_tagger(
    nlp: Language,
    name: str,
    model: Model,
    intersect: bool,
    overwrite: bool,
    annotate_ents: bool,
    schema_weight: float,
    caller_bonus: float,
    shadows: bool,
    slots: dict[str, Any],
    domains: dict[str, dict[str, Any]],
    patterns: dict[str, list[str]],
    resolvers: dict[str, str],
    control_words: list[str],
    swap_values: float,
    lower_case: float,
    careless: float,
    domain_lattices: float,
    trainer: str,
) -> TrainablePipe:
    from .components.tagger import ConstrainedSlotTagger

    tagger_class = ConstrainedSlotTagger
    if trainer == "crfsuite":
        from .paper.components import CRFsuiteTagger

        tagger_class = CRFsuiteTagger
    elif trainer != "online":
        raise ValueError(f"{name}: trainer must be 'online' or 'crfsuite': got {trainer!r}.")
    if slots:
        from .components.describing import describing_model

        model = describing_model(name, model, slots, nlp.lang)
    # spaCy's tokenizer stops caching at 10,000 words, and is ten times slower on later ones.
    if 0 < getattr(nlp.tokenizer, "max_cache_size", 0) < _TOKENIZER_CACHE:
        nlp.tokenizer.max_cache_size = _TOKENIZER_CACHE  # type: ignore[union-attr]
    return tagger_class(
        nlp.vocab,
        model,
        name,
        intersect=intersect,
        overwrite=overwrite,
        annotate_ents=annotate_ents,
        schema_weight=schema_weight,
        caller_bonus=caller_bonus,
        shadows=shadows,
        slots=slots,
        domains=domains,
        patterns=patterns,
        resolvers=resolvers,
        control_words=control_words,
        swap_values=swap_values,
        lower_case=lower_case,
        careless=careless,
        domain_lattices=domain_lattices,
    )
