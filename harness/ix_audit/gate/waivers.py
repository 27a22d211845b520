"""waivers.toml: changes that a checkout lets through, each with its reason."""

import tomllib
from pathlib import Path
from typing import Literal

import msgspec

from ix_audit.errors import InputError
from ix_audit.files import read_text, require_known_format
from ix_audit.pin.checkout import Checkout

NEW_FILE = """\
# A waived finding, claim or operation cannot fail the gate. Each needs a reason, as in
#   "its-id" = "Changed on purpose until the next release."
format = 1

[waivers]
"""


class _Waivers(msgspec.Struct, forbid_unknown_fields=True):
    format: Literal[1]
    waivers: dict[str, object] = {}


def waivers_file(checkout: Checkout) -> Path:
    return checkout.own_folder / "waivers.toml"


def load_waivers(checkout: Checkout | None) -> dict[str, str]:
    if checkout is None or not waivers_file(checkout).is_file():
        return {}
    path = waivers_file(checkout)
    text = read_text(path)
    try:
        document = tomllib.loads(text)
        require_known_format(document)
        waivers = msgspec.convert(document, _Waivers).waivers
    except (InputError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: {error}") from None
    for name, reason in waivers.items():
        if isinstance(reason, dict):
            raise InputError(f"{path}: put the name that begins {name}. in quotes")
        if not isinstance(reason, str) or not reason.strip():
            raise InputError(f"{path}: the waiver of {name} needs a reason")
    return {name: str(reason) for name, reason in waivers.items()}
