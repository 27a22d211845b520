"""A checkout's own pin, which holds only what differs from the bundled one."""

from pathlib import Path

from msgspec.structs import replace

from ix_audit.decisions import Retired, load_decisions
from ix_audit.files import write_atomically
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.pin_file import Pin, load_pin

_NEW_FILE = """\
# Where this checkout differs from the pin of ix-audit.
# `ix-audit pin` edits this file.
format = 1
repository = "{pin.repository}"
commit = "{pin.commit}"
lesson_commit = "{pin.lesson_commit}"
functions = []
"""


def own_pin_file(checkout: Checkout) -> Path:
    return checkout.own_folder / "pin.toml"


def pin_for(checkout: Checkout | None) -> Pin:
    if checkout is None:
        return load_pin()
    pin = stored_pin(checkout)
    retired = dict(pin.retired)
    for decision in load_decisions(checkout.own_folder):
        if isinstance(decision, Retired):
            retired[decision.name] = sorted({*retired.get(decision.name, ()), *decision.paths})
    return replace(pin, retired=retired)


def stored_pin(checkout: Checkout) -> Pin:
    """Without the statements that decisions have retired."""
    path = own_pin_file(checkout)
    return load_pin().extended(load_pin(path)) if path.is_file() else load_pin()


def save_own_pin(pin: Pin, checkout: Checkout) -> None:
    from ix_audit.pin.editing import save_pin

    path, bundled = own_pin_file(checkout), load_pin()
    if not path.exists():
        write_atomically(path, _NEW_FILE.format(pin=pin).encode())
    anchors = {
        entry_id: pin.anchors.get(entry_id, []) for entry_id in bundled.anchors | pin.anchors
    }
    own = replace(
        pin,
        functions=[each for each in pin.functions if each not in bundled.functions],
        anchors={key: each for key, each in anchors.items() if each != bundled.anchors.get(key)},
    )
    if own != load_pin(path):
        save_pin(own, path)


def without_retired(pin: Pin) -> Pin:
    anchors = {
        entry_id: [each for each in anchors if each.path not in pin.retired.get(entry_id, ())]
        for entry_id, anchors in pin.anchors.items()
    }
    return replace(pin, anchors=anchors)
