"""Filling the templates of the HTML pages. Whatever the data holds is escaped."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from .summary import percent


def render_page(template: str, **values: Any) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["percent"] = percent
    environment.filters["thousands"] = "{:,}".format
    return environment.get_template(template).render(**values)
