"""Parsing YAML and JSON into values that remember their line."""

import json
import json.decoder
import json.scanner
import re
from bisect import bisect_left
from itertools import chain
from typing import Any

import yaml

# Aliases may repeat a YAML file's content until it is this much longer, in characters.
_MOST_REPEATED = 2_000_000


class LinedDict(dict):
    line = 1


class LinedStr(str):
    line = 1
    is_folded = False


class LinedYamlLoader(yaml.BaseLoader):
    """Builds only dicts, lists and strings, so `no` and `007` stay as they were typed."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.allowance = 2 * len(text) + _MOST_REPEATED

    def construct_document(self, node: Any) -> Any:
        self.allowance -= _expanded_size(node, {})
        if self.allowance < 0:
            problem = f"its aliases (*name) repeat over {_MOST_REPEATED:,} characters"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
        return super().construct_document(node)

    def construct_scalar(self, node: Any) -> LinedStr:
        text = LinedStr(node.value)
        # The text of a block starts below its `|`.
        text.line = node.start_mark.line + (2 if node.style in ("|", ">") else 1)
        text.is_folded = node.style == ">"
        return text

    def construct_mapping(self, node: Any, deep: bool = False) -> LinedDict:
        mapping = LinedDict()
        mapping.line = node.start_mark.line + 1
        for key, value in self.construct_pairs(node, deep):
            if not isinstance(key, str) or key in mapping:
                problem = f"the key {key!r} is repeated" if isinstance(key, str) else "bad key"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
            mapping[key] = value
        return mapping


def _expanded_size(node: Any, sizes: dict[int, int]) -> int:
    """The length of a YAML node with each alias written out. `sizes` remembers shared nodes."""
    if isinstance(node, yaml.ScalarNode):
        return len(node.value) + 1
    if id(node) not in sizes:
        is_mapping = isinstance(node, yaml.MappingNode)
        children = chain.from_iterable(node.value) if is_mapping else node.value
        sizes[id(node)] = 1 + sum(_expanded_size(child, sizes) for child in children)
    return sizes[id(node)]


def parse_json_with_lines(text: str) -> Any:
    line_ends = [match.start() for match in re.finditer("\n", text)]

    def parse_object(text_and_start: tuple[str, int], *args: Any) -> tuple[LinedDict, int]:
        plain, end = json.decoder.JSONObject(text_and_start, *args)  # type: ignore[attr-defined]
        mapping = LinedDict(plain)
        mapping.line = bisect_left(line_ends, text_and_start[1]) + 1
        return mapping, end

    decoder: Any = json.JSONDecoder()
    decoder.parse_object = parse_object
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    return decoder.decode(text)
