"""Kernels for nbval that are forked with the libraries loaded, which saves seconds on each."""

import multiprocessing
import os
import signal
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep
from types import SimpleNamespace

from jupyter_client.blocking import BlockingKernelClient

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
# Never the package itself, which each notebook imports afresh.
LIBRARIES = """ipykernel.kernelapp ipykernel.debugger jupyter_client.blocking matplotlib.pyplot
    matplotlib_inline.backend_inline numba pandas sklearn.base sklearn.metrics
    sklearn.model_selection""".split()  # noqa: SIM905


def serve(connection_file, cwd, environment):
    import pandas as pd
    from ipykernel.kernelapp import IPKernelApp

    pd.options.display.max_columns = 20  # as if it had been imported in a notebook
    os.setsid()
    os.chdir(cwd)
    os.environ.update(environment)
    quiet = os.open(os.devnull, os.O_WRONLY)
    os.dup2(quiet, 1)
    os.dup2(quiet, 2)
    IPKernelApp.launch_instance(["-f", connection_file, "--HistoryManager.enabled=False"])


class Kernel:
    """As much of a kernel manager as nbval uses."""

    kernel_spec = SimpleNamespace(language="python")

    def __init__(self, cwd):
        os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(LIBRARIES)
        self.folder = TemporaryDirectory()
        place = str(Path(self.folder.name, "kernel"))
        self.client = BlockingKernelClient(transport="ipc", ip=place, connection_file=place)
        self.client.write_connection_file()
        self.process = context.Process(target=serve, args=(place, cwd, dict(os.environ)))
        self.process.start()
        while self.is_alive() and not Path(f"{place}-{self.client.iopub_port}").exists():
            sleep(0.005)  # or the first attempt to connect fails, and the next is much later
        self.client.start_channels(hb=False)

    def is_alive(self):
        return self.process.is_alive()

    def interrupt_kernel(self):
        os.kill(self.process.pid, signal.SIGINT)

    def shutdown_kernel(self, now):
        if self.is_alive():
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.join()
        self.folder.cleanup()


def start_new_kernel(cwd, **_):
    kernel = Kernel(cwd)
    return kernel, kernel.client
