"""Jinja templates in which every value stays text, as Markdown or for a terminal."""

import re
from typing import Any

import jinja2

from ix_audit.text import one_line

_CODE_SPAN = re.compile(r"(?<![`\\])(`[^`\\]+`)(?!`)")
_MARKUP = re.compile(
    r"[\\`*|~$]|(?<![^\W_])_|_(?![^\W_])|\](?=[(\[:])|&(?=#?\w+;)|^(?:[+#=]|-(?!\w))"
)


class Raw(str):
    """Markup of our own, which a template writes out as it is."""


def escape(value: object) -> str:
    """Safe in a paragraph or a table cell. Plain `code spans` stay code."""
    if isinstance(value, Raw):
        return value
    parts = _CODE_SPAN.split(one_line(value))
    return "".join(
        part if index % 2 and "|" not in part else _escape_text(part)
        for index, part in enumerate(parts)
    )


def _escape_text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("<", "&lt;").replace(">", "&gt;")


def fenced(text: str, language: str = "text") -> Raw:
    """A code block that its content cannot close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    lines = "\n".join(one_line(line) for line in text.rstrip("\n").split("\n"))
    return Raw(f"{fence}{language}\n{lines}\n{fence}")


def environment(package: str, *, terminal: bool = False) -> jinja2.Environment:
    """For the templates folder of a package."""

    def link(label: object, url: str) -> Raw:
        if terminal:
            return Raw(one_line(url if "://" in url else label))
        text = escape(str(label).replace("[", "(").replace("]", ")"))
        target = re.sub(r"[\s()<>|]", lambda sign: f"%{ord(sign[0]):02X}", url)
        return Raw(f"[{text}]({target})")

    def plain(value: Any) -> str:
        return value if isinstance(value, Raw) else one_line(value)

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(package),
        undefined=jinja2.StrictUndefined,
        finalize=plain if terminal else escape,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"markup": Raw, "link": link, "fenced": fenced, "thousands": "{:,}".format}
    return templates
