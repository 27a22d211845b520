"""`ix-audit pin`: hold a checkout of IX against the pin, and move the pin."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import click
import msgspec

from ix_audit import bundled
from ix_audit.calls import Json, encode_line
from ix_audit.catalog.load import Catalog
from ix_audit.cli.options import checkout_argument
from ix_audit.errors import InputError
from ix_audit.pin import editing
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.edits import save_pinned_code
from ix_audit.pin.facts import measure_facts, store
from ix_audit.pin.own import own_pin_file, pin_for, stored_pin, without_retired
from ix_audit.pin.pin_file import Lines, Pin, load_pin
from ix_audit.pin.survey import Located, Survey, survey

_SPAN = re.compile(r"(?P<path>.+):(?P<first>[0-9]{1,9})(-(?P<last>[0-9]{1,9}))?")


@click.command()
@checkout_argument
@click.option("--json", "as_json", is_flag=True, help="Print every anchor and its status as JSON.")
@click.option("--update", is_flag=True, help="Follow the anchors and functions that merely moved.")
@click.option("--remove", multiple=True, metavar="ID", help="Drop the anchors of an id, first.")
@click.option(
    "--add",
    multiple=True,
    type=(str, str),
    metavar="ID PATH:FIRST-LAST",
    help="Anchor a claim or finding at these lines.",
)
@click.option("--code-only", is_flag=True, help="Leave Rust comments out of what --add anchors.")
@click.option(
    "--accept",
    multiple=True,
    metavar="FUNCTION",
    help="Take a new fingerprint of a function whose transcription is still faithful.",
)
@click.option(
    "--read-facts",
    is_flag=True,
    help="Measure the facts that the claims ask for, and store them for runs without a checkout.",
)
@click.option(
    "--read-code",
    is_flag=True,
    help="Store a hash of every item of IX's crates, by which the gate finds what was edited.",
)
@click.option(
    "--pin",
    "pin_file",
    type=click.Path(path_type=Path, exists=True, dir_okay=False),
    help="Use this pin in place of the checkout's own, or the bundled ix-pin.toml.",
)
def command(
    folder: Path,
    as_json: bool,
    update: bool,
    remove: tuple[str, ...],
    add: tuple[tuple[str, str], ...],
    code_only: bool,
    accept: tuple[str, ...],
    read_facts: bool,
    read_code: bool,
    pin_file: Path | None,
) -> None:
    """Compare a checkout of IX with the pin.

    Exits with 1 if text or code that the audit rests on has changed or is missing.
    """
    checkout = Checkout(folder)

    def edited(pin: Pin) -> Pin:
        for entry_id in remove:
            pin = editing.remove_anchors(pin, entry_id)
        for entry_id, span in add:
            pin = editing.add_anchor(pin, checkout, entry_id, *_parse_span(span), code_only)
        for name in accept:
            pin = editing.accept_function(pin, checkout, name)
        return editing.follow_moves(pin, checkout) if update else pin

    try:
        if update or remove or add or accept:
            _edit(pin_file, checkout, edited)
        if read_facts:
            _read_facts(pin_file or bundled.PIN, checkout)
        if read_code:
            _read_code(checkout)
    except LookupError as error:
        raise InputError(str(error)) from None
    pin = without_retired(load_pin(pin_file) if pin_file else pin_for(checkout))
    found = survey(pin, checkout)
    if as_json:
        click.echo(encode_line(_as_json(pin, checkout, found)), nl=False)
    else:
        click.echo("\n".join([*_actions(pin, found), _summary(pin, found)]))
    if any(place.is_stale for place in found.places()):
        raise SystemExit(1)


def _edit(given: Path | None, checkout: Checkout, edit: Callable[[Pin], Pin]) -> None:
    is_own = not given and checkout.own_folder.is_dir()
    pin_file = own_pin_file(checkout) if is_own else given or bundled.PIN
    with editing.locked(pin_file):
        before = stored_pin(checkout) if is_own else load_pin(pin_file)
        if (pin := edit(before)) == before:
            return
        if is_own:
            editing.save_own_pin(pin, checkout)
        else:
            editing.save_pin(pin, pin_file)
        click.echo(f"Wrote {pin_file}", err=True)


def _read_facts(pin_file: Path, checkout: Checkout) -> None:
    beside = pin_file.parent / bundled.PREDICTIONS.name
    top = beside if beside.is_dir() else pin_file.parent  # A module's pin is in its folder.
    with editing.locked(pin_file):
        pin = load_pin(pin_file)
        editing.require_pinned_commit(pin, checkout)
        folders = Catalog(top).folders
        for folder in folders[1:] or folders:
            path, asked = folder / store.FACTS_FILE, store.facts_asked(Catalog(folder))
            store.save_facts(measure_facts(asked, checkout), pin.commit, path)
            click.echo(f"Wrote {path}", err=True)


def _read_code(checkout: Checkout) -> None:
    bundled.require_editable(bundled.PREDICTIONS)
    editing.require_pinned_commit(load_pin(), checkout)
    click.echo(f"Wrote {save_pinned_code(checkout, bundled.PREDICTIONS)}", err=True)


def _parse_span(span: str) -> tuple[str, Lines]:
    match = _SPAN.fullmatch(span)
    if not match:
        raise InputError(f"{span!r} is not PATH:FIRST-LAST")
    return match["path"], (int(match["first"]), int(match["last"] or match["first"]))


def _as_json(pin: Pin, checkout: Checkout, found: Survey) -> Json:
    rows = [{"kind": "function", "id": f.name} | msgspec.to_builtins(f) for f in found.functions]
    rows += [
        {"kind": "text", "id": entry_id} | msgspec.to_builtins(place)
        for entry_id, places in found.anchors.items()
        for place in places
    ]
    return {"format": 1, "commit": pin.commit, "checkout_commit": checkout.commit, "anchors": rows}


def _actions(pin: Pin, found: Survey) -> Iterator[str]:
    for pinned, function in zip(pin.functions, found.functions, strict=True):
        if function.is_stale:
            yield f"{_heading(function)} {function.name}"
            yield f"  was {pin.permalink(pinned.path, pinned.lines)}"
            yield "  Re-read it against its transcription, or run `ix-audit gate` on a build."
            if function.operations:
                yield f"  Stale until then: {', '.join(function.operations)}"
    texts: dict[tuple[str, str], list[str]] = {}
    for entry_id, anchors in pin.anchors.items():
        for anchor, place in zip(anchors, found.anchors[entry_id], strict=True):
            if place.is_stale:
                link = pin.permalink(anchor.path, anchor.lines)
                texts.setdefault((_heading(place), link), []).append(entry_id)
    for (heading, link), ids in sorted(texts.items()):
        yield f"{heading}\n  was {link}\n  Re-read it against: {', '.join(ids)}"


def _heading(place: Located) -> str:
    line = f":{place.lines[0]}" if place.status == "changed" else ""
    return f"{place.status}: {place.path}{line}"


def _summary(pin: Pin, found: Survey) -> str:
    counts = Counter(place.status for place in found.places())
    tally = ", ".join(f"{count} {status}" for status, count in counts.most_common())
    hint = " --update follows those that moved." if counts["moved"] else ""
    return f"Anchors and functions against {pin.commit[:7]}: {tally or 'none'}.{hint}"
