"""The transcriptions with the findings' remedies applied, to show that they work."""

from ix_audit.errors import InputError
from ix_audit.operations import OPERATIONS, Module
from ix_audit.subjects.base import Subject
from ix_audit.subjects.transcription import Answerers, TranscriptionSubject


def repairable() -> dict[str, Module]:
    """The findings that have a repair, each with its module."""
    modules = [each for each in OPERATIONS.written_by_hand() if each.repairs]
    return {name: each for each in modules for name in each.load(each.repairs)}


def repaired_subject(*finding_ids: str) -> Subject:
    """The transcription with these findings repaired, or all of them if none is named."""
    known = repairable()
    for finding_id in finding_ids:
        if finding_id not in known:
            raise InputError(
                f"there is no repair for {finding_id!r}; the findings that can be repaired in the "
                f"transcription are {', '.join(sorted(known))}"
            )
    chosen = [finding_id for finding_id in known if finding_id in (finding_ids or known)]
    replaced: Answerers = {}
    for module in OPERATIONS.written_by_hand():
        if ids := [finding_id for finding_id in chosen if known[finding_id] is module]:
            replaced = {**replaced, **module.load(module.repaired)(ids)}
    name = f"repaired:{','.join(chosen)}" if finding_ids else "repaired"
    return TranscriptionSubject(replaced, name)
