"""The entry point of `quantity_ruler`. Every `spacy.blank` imports this file, so it is light."""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokens import Doc


@Language.factory("quantity_ruler", assigns=["doc.spans"], default_config={"slots": {}})
def make_quantity_ruler(nlp: Language, name: str, slots: dict[str, str]) -> Callable[[Doc], Doc]:
    from .components.quantity_ruler import QuantityRuler

    return QuantityRuler(nlp.lang or "xx", name, slots=slots)
