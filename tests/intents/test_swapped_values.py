import spacy
from spacy.tokens import Span

from spacy_domainless.learning.swapped_values import swapped_copies


def test_values_move_between_intents_unless_they_tell_the_intent():
    nlp, docs, intents = spacy.blank("en"), [], []
    for intent, state in enumerate(["on", "off"]):
        for device in ["fan", "lamp", f"heater{intent}"]:
            doc = nlp(f"turn {state} the {device}")
            doc.spans["slots"] = [Span(doc, 1, 2, "state"), Span(doc, 3, 4, "device")]
            docs.append(doc)
            intents.append(intent)
    copies = [(intents[place], text.split()) for place, text in swapped_copies(docs, intents)]
    assert all(words[1] == ["on", "off"][intent] for intent, words in copies)
    assert any(words[3] == f"heater{1 - intent}" for intent, words in copies)
