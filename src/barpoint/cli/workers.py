"""Where a long job runs: on this machine's cores, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from barpoint import BarpointError, InvalidError
from barpoint.rules.errors import quoted

Scheduler = Annotated[
    str | None,
    typer.Option(
        "--scheduler", metavar="ADDRESS", help="Run on a Dask cluster, as in tcp://host:8786."
    ),
]

_SECONDS_TO_CONNECT = 5
_SECONDS_FOR_A_WORKER = 30


@contextmanager
def job_pool(
    threads: int | None, scheduler: str | None = None, *, processes: bool = False
) -> Iterator[Executor | None]:
    """The executor for `--threads` and `--scheduler`, or None to work in the calling thread.

    Work that is mostly Python holds the GIL, and wants `processes`. On a cluster or in
    processes, what is submitted must pickle.
    """
    if scheduler is not None:
        with _cluster(scheduler) as cluster:
            yield cluster
        return
    cores = os.cpu_count() or 1
    workers = min(threads or cores, cores)
    if workers == 1:
        yield None
        return
    pool = _process_pool(workers) if processes else ThreadPoolExecutor(workers)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _process_pool(workers: int) -> Executor:
    # Ctrl-C reaches every process of the terminal, and only the first should answer it.
    return ProcessPoolExecutor(
        workers,
        multiprocessing.get_context("spawn"),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
    )


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    try:
        import distributed
    except ImportError:
        message = "--scheduler needs Dask, which comes with: pip install 'barpoint[cluster]'"
        raise BarpointError("no_dask", message) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # its failures are told below
    with _connect(distributed.Client, address) as client:
        try:
            _check_workers(client, address)
            yield client.get_executor(pure=False)
        except (CancelledError, distributed.comm.CommClosedError):
            raise _failure("scheduler_lost", address, "was lost before the work was done") from None
        except distributed.KilledWorker:
            raise _failure("workers_lost", address, "kept losing its workers") from None


def _connect(client_type: Any, address: str) -> Any:
    try:
        return client_type(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except OSError:
        raise _failure("no_scheduler", address, "cannot be reached") from None
    except (ValueError, TypeError, OverflowError):
        message = f"{quoted(address)} is not a scheduler's address, such as tcp://host:8786."
        raise InvalidError("scheduler_address", message) from None


def _check_workers(client: Any, address: str) -> None:
    """Workers with other weights would give other results, and nothing would show it."""

    def version_there() -> str | None:  # nested, so that it is sent whole and not by name
        try:
            from barpoint.engine import engine_version
        except ImportError:
            return None
        return engine_version()

    try:
        # A task, unlike a question, makes an adaptive cluster start a worker.
        client.submit(int, pure=False, priority=1).result(_SECONDS_FOR_A_WORKER)
    except TimeoutError:
        raise _failure("no_workers", address, "has no worker free") from None
    ours = version_there()
    if set(client.run(version_there, on_error="ignore").values()) - {ours}:
        raise _failure("worker_version", address, f"has a worker without Barpoint {ours}")


def _failure(code: str, address: str, problem: str) -> BarpointError:
    message = f"The Dask scheduler at {quoted(address, 80)} {problem}."
    return BarpointError(code, message, address=address)
