"""Keeping worker processes from outliving the process that started them."""

import multiprocessing
import os
import signal
import threading


def end_with_parent() -> None:
    """In a worker, arrange for SIGTERM once its parent is gone, even if that was killed."""
    parent = multiprocessing.parent_process()
    if parent is None:
        return

    def watch() -> None:
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()
