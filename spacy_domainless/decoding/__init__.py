"""The way of a query through the tagger: request, plan, evidence, readings."""
