"""A whole audit without IX, on two cores."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from ix_audit.audit.context import Context
from ix_audit.audit.predictions import is_study
from ix_audit.audit.results import Audit
from ix_audit.audit.run import run_audit, run_checks
from ix_audit.catalog.load import Catalog
from ix_audit.catalog.lock import check_lock
from ix_audit.processes import available_cores
from ix_audit.subjects.transcription import TranscriptionSubject


def run_whole_audit(catalog: Catalog, context: Context) -> Audit:
    """The same as `run_audit`. Where it can, a second process runs the studies, which are slow."""
    is_plain = context.prober is context.transcribed and not context.checkout
    if not (is_plain and catalog.is_bundled and available_cores() > 1):
        return run_audit(catalog, context)
    check_lock(catalog)
    slow = {
        experiment.name: folder.name
        for folder, experiments in catalog.experiments_by_folder.items()
        for experiment in experiments
        if any(map(is_study, experiment.predictions))
    }
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        running = pool.submit(_run_experiments, slow)
        audit = run_audit(catalog, context, without=slow)
        studies = running.result()
    audit.experiments = sorted(audit.experiments + studies.experiments, key=lambda e: e.number)
    audit.predictions = sorted(audit.predictions + studies.predictions, key=lambda p: p.experiment)
    return audit


def _run_experiments(modules_by_name: dict[str, str]) -> Audit:
    catalog = Catalog(modules=set(modules_by_name.values()))
    context = Context(TranscriptionSubject())
    return run_checks(catalog, context, list(modules_by_name), with_lesson=True)
