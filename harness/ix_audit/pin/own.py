"""A checkout's own pin, which holds only what differs from the bundled one."""

from pathlib import Path

from msgspec.structs import replace

from ix_audit.decisions import Retired, load_decisions
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.pin_file import Pin, load_pin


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


def without_retired(pin: Pin) -> Pin:
    anchors = {
        entry_id: [each for each in anchors if each.path not in pin.retired.get(entry_id, ())]
        for entry_id, anchors in pin.anchors.items()
    }
    return replace(pin, anchors=anchors)
