"""Numbers, money, dates, durations and addresses: where a text has them, and what they mean.

`words` cuts a text into words. `chart` combines them by the rules in `languages/`, which
`notation` reads. `finder` chooses among the matches, and `values` gives each its value.
"""
