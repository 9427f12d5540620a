"""Small bots, as their owners might write them."""

import re

import spacy
from spacy.training import Example

from spacy_domainless import train
from spacy_domainless.corpora import Record
from spacy_domainless.corpora.gold import make_gold
from spacy_domainless.corpora.problems import Problems
from spacy_domainless.corpora.record import LabelledSpan

SHOP = {
    "track_order": [
        "where is my order", "track my parcel", "has my order shipped yet",
        "when will my package arrive", "order status", "my delivery is late",
        "i want to know where my package is",
    ],
    "cancel_order": [
        "cancel my order", "i want to cancel the order", "please stop my order",
        "i ordered by mistake", "can i cancel what i just bought", "cancel the purchase",
    ],
    "return_item": [
        "i want to return these shoes", "how do i send it back", "return policy",
        "the shirt does not fit", "can i get a refund", "i need to return an item",
    ],
    "faq/hours": ["when are you open", "opening hours", "what time do you close", "open sundays?"],
    "faq/payment": ["do you take paypal", "how can i pay", "payment methods", "can i pay by card"],
    "greet": ["hi", "hello", "hey there", "good morning"],
    "thank": ["thanks", "thank you", "thanks a lot", "cheers"],
}  # fmt: skip
CLINIC = {
    "book_appointment": [
        "i need an appointment", "book me in with a doctor", "can i see the nurse tomorrow",
        "i need to see a doctor", "make an appointment for monday", "any free slots this week",
    ],
    "refill_prescription": [
        "i need a refill", "renew my prescription", "i am out of my tablets",
        "repeat prescription please", "can i get more of my medication",
    ],
    "test_results": [
        "are my results back", "blood test results", "i need my lab results", "how was my scan",
    ],
}  # fmt: skip
DEVICES = {
    "turn_on": [
        "turn on the [fan]", "switch on the [lamp]", "turn the [heater] on", "start the [kettle]",
        "put the [radio] on", "power up the [tv]", "can you turn on the [light]",
    ],
    "turn_off": [
        "turn off the [fan]", "switch off the [tv]", "turn the [lamp] off", "stop the [radio]",
        "shut down the [heater]", "kill the [light]", "please turn off the [oven]",
    ],
}  # fmt: skip
PARCEL = {
    "track_parcel": ["where is my parcel", "track a parcel", "has the package left the depot"],
    "send_parcel": ["send a parcel", "i want to ship a box", "post this package"],
}
INSURANCE = {
    "file_claim": ["file a claim", "i want to make a claim", "report an accident"],
    "get_quote": ["get a quote", "how much is car insurance", "price of a new policy"],
}


def gold_docs(bot, domain=None):
    """Words in square brackets are the slot `device`."""
    nlp, docs = spacy.blank("en"), []
    for intent, texts in bot.items():
        for text in texts:
            found = re.search(r"\[(.*)\]", text)
            spans = [LabelledSpan(found.start(), found.end() - 2, "device")] if found else []
            record = Record("a bot", re.sub(r"[][]", "", text), spans, intent, domain)
            docs.append(make_gold(record, nlp, Problems()))
    return docs


def examples(nlp, bot):
    return [Example(nlp.make_doc(doc.text), doc) for doc in gold_docs(bot)]


def trained(docs, steps=3, **settings):
    overrides = {f"components.schema_predictor.{key}": value for key, value in settings.items()}
    return train(
        docs, preset="fast", overrides={"training.max_steps": steps, **overrides}, quiet=True
    )
