"""Checking a model of any kind."""

from ix_audit.checkup.chains import examine_chain
from ix_audit.checkup.examiner import Examiner
from ix_audit.checkup.histories import examine_history
from ix_audit.checkup.hmms import examine_hmm
from ix_audit.checkup.progress import Stage, silent
from ix_audit.checkup.results import Checkup, Wishes
from ix_audit.errors import InputError
from ix_audit.inputs import ChainModel, HmmModel, Model, Remarks
from ix_audit.reference.limits import EXACT_SOLVE_SECONDS, FOR_DOUBLES, patience
from ix_audit.subjects.base import Subject

INTERPRETER_SECONDS = 0.4
"""One model repays the loading of numba much later than a stream of calls does."""


def examine(
    model: Model, remarks: Remarks, subject: Subject, wishes: Wishes, stage: Stage = silent
) -> Checkup:
    if wishes.train is not None and not isinstance(model, HmmModel):
        raise InputError("--train applies only to an HMM with observations")
    if (wishes.steps or wishes.passages) and not isinstance(model, ChainModel):
        raise InputError("--steps and --passage apply only to a chain")
    checkup = Checkup(model, remarks, subject.name, subject.evidence)
    examiner = Examiner(checkup, subject, wishes, stage)
    fractions = EXACT_SOLVE_SECONDS if wishes.fractions else FOR_DOUBLES
    with patience(fractions=fractions, interpreter=INTERPRETER_SECONDS):
        if isinstance(model, ChainModel):
            examine_chain(examiner, model)
        elif isinstance(model, HmmModel):
            examine_hmm(examiner, model)
        else:
            examine_history(examiner, model)
    return checkup
