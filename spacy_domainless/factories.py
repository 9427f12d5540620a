"""Entry points. Every `spacy.blank` imports this file, so it imports the rest only on use."""


def make_schema_predictor() -> None:
    raise NotImplementedError


def make_slot_tagger() -> None:
    raise NotImplementedError
