import spacy

from spacy_domainless.training.showcase import pick_examples


def test_examples_have_no_rare_word_or_long_number_and_differ_in_intent():
    texts = {
        "call": ["call mum", "call mum now", "now call mum", "call Zebulon now"],
        "pay": ["pay 44115 now", "pay 44115", "now pay 44115", "pay mum"],
    }
    nlp, docs = spacy.blank("en"), []
    for intent, own in texts.items():
        for doc in nlp.pipe(own):
            doc.cats = {intent: 1.0}
            docs.append(doc)
    assert pick_examples(docs) == ["call mum now", "pay mum"]
