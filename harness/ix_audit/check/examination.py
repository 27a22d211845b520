"""Checking a model of any kind."""

from ix_audit.check.chain_checkup import examine_chain
from ix_audit.check.comparer import Comparer
from ix_audit.check.history_checkup import examine_history
from ix_audit.check.hmm_checkup import examine_hmm
from ix_audit.check.inputs.models import History, HmmModel, Model, Remarks
from ix_audit.check.results import CheckOptions, Checkup, chain_in
from ix_audit.errors import InputError
from ix_audit.progress import Stage, silent
from ix_audit.reference.limits import EXACT_SOLVE_SECONDS, FOR_DOUBLES, patience
from ix_audit.subjects.base import Subject

INTERPRETER_SECONDS = 0.4
"""One model repays the loading of numba much later than a stream of calls does."""


def examine(
    model: Model,
    remarks: Remarks,
    subject: Subject,
    check_options: CheckOptions,
    stage: Stage = silent,
) -> Checkup:
    if check_options.train is not None and not (isinstance(model, HmmModel) and model.lengths):
        raise InputError("--train applies only to an HMM with observations")
    chain = chain_in(model)
    asks_of_chain = check_options.steps or check_options.passages or check_options.start
    if asks_of_chain and chain is None:
        raise InputError("--start, --steps and --passage apply only to a chain")
    checkup = Checkup(model, remarks, subject.name, subject.evidence)
    comparer = Comparer(checkup, subject, check_options, stage)
    fractions = EXACT_SOLVE_SECONDS if check_options.as_json else FOR_DOUBLES
    with patience(fractions=fractions, interpreter=INTERPRETER_SECONDS):
        if isinstance(model, HmmModel):
            examine_hmm(comparer, model)
        if chain:
            examine_chain(comparer, chain)
        if isinstance(model, History):
            examine_history(comparer, model)
    return checkup
