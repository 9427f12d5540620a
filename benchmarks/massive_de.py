"""Write German MASSIVE as train, dev and test JSON Lines.

    python benchmarks/massive_de.py MIRROR OUTPUT

MIRROR is a folder laid out like the corpora's pinned URLs. The German copy is a spreadsheet with
only ids and text, so each query's split, domain and intent come from the English file.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import openpyxl

from spacy_domainless.corpora import Record, write_corpus
from spacy_domainless.corpora.mend import mend
from spacy_domainless.corpora.problems import Problems
from spacy_domainless.corpora.readers import massive
from spacy_domainless.corpora.source import Source


def find(mirror: Path, name: str) -> Path:
    path = next(mirror.rglob(name), None)
    if path is None:
        raise SystemExit(f"{mirror} has no {name}")
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description="Write German MASSIVE as JSON Lines.")
    parser.add_argument("mirror", type=Path)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()

    header, *rows = openpyxl.load_workbook(find(args.mirror, "en-de-DE.xlsx")).active.values
    german = {str(row[header.index("id")]): str(row[header.index("annot_utt")]) for row in rows}
    splits, problems = defaultdict(list), Problems()
    for _, row in Source(find(args.mirror, "en-US.jsonl")).rows():
        text, spans = massive.parse(german[row["id"]])
        record = Record(f"id {row['id']}", text, spans, row["intent"], row["scenario"])
        mend(record, problems)
        splits[row["partition"]].append(record)
    for split, records in splits.items():
        write_corpus(records, args.output / f"{split}.jsonl")
        print(f"{split}: {len(records):,} queries")
    for line in problems.lines():
        print(line)


if __name__ == "__main__":
    main()
