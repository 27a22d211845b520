"""Facts of Cargo's manifests, read as Cargo reads them but without running it."""

import posixpath
import re
from collections.abc import Iterator

from ix_audit.calls import Json
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.facts.documents import parsed

_DEPENDENCY_TABLES = ("dependencies", "dev-dependencies", "build-dependencies")


def example_packages(checkout: Checkout, name: str) -> int:
    """How many packages of the workspace have an example target of this name."""
    return sum(
        any(example.get("name") == name for example in manifest.get("example", []))
        or _is_discovered(checkout, folder, manifest, name)
        for folder, manifest in _manifests(checkout)
        if "package" in manifest
    )


def _is_discovered(checkout: Checkout, folder: str, manifest: Json, name: str) -> bool:
    places = (f"{folder}/examples/{name}.rs", f"{folder}/examples/{name}/main.rs")
    is_allowed = manifest["package"].get("autoexamples", True)
    return is_allowed and any(checkout.file(place).is_file() for place in places)


def feature_users(checkout: Checkout, crate: str, feature: str) -> int:
    """How many manifests and CI workflows turn a crate's feature on, if only through another."""
    declared = parsed(checkout, f"crates/{crate}/Cargo.toml").get("features", {})
    workflows = checkout.glob(".github/workflows/*.y*ml")
    if feature not in declared or not workflows:
        raise LookupError(f"the checkout lacks the feature {feature} of {crate}, or its workflows")
    switches = {feature}
    for _ in declared:
        switches |= {name for name, implied in declared.items() if switches & set(implied)}
    asked = [
        *(_asked_by_manifest(manifest, crate) for _, manifest in _manifests(checkout)),
        *(_asked_by_workflow(checkout.text(path), crate) for path in workflows),
    ]
    users = sum(1 for names in asked if names & {*switches, "--all-features"})
    return users + 1 if "default" in switches else users


def _asked_by_manifest(manifest: Json, crate: str) -> set[str]:
    scopes = [manifest, manifest.get("workspace", {}), *manifest.get("target", {}).values()]
    entries = [scope.get(table, {}).get(crate) for scope in scopes for table in _DEPENDENCY_TABLES]
    direct = {
        name for entry in entries if isinstance(entry, dict) for name in entry.get("features", [])
    }
    forwarded = " ".join(name for names in manifest.get("features", {}).values() for name in names)
    return direct | set(re.findall(rf"{re.escape(crate)}\??/([\w-]+)", forwarded))


def _asked_by_workflow(text: str, crate: str) -> set[str]:
    asked: set[str] = set()
    for command in re.findall(r"(?m)^[^#\n]*\bcargo\b(.*)", text.replace("\\\n", " ")):
        words = set(re.findall(r"[\w-]+", command))
        if crate in words or words.isdisjoint({"-p", "--package"}):
            asked |= words
    return asked


def _manifests(checkout: Checkout) -> Iterator[tuple[str, Json]]:
    root = parsed(checkout, "Cargo.toml")
    yield ".", root
    for member in root.get("workspace", {}).get("members", []):
        for path in checkout.glob(f"{member}/Cargo.toml"):
            yield posixpath.dirname(path), parsed(checkout, path)
