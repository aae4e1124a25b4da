"""Standard input for a background thread that blocks on it until the parent closes the pipe."""

import io
import os


def detach_stdin() -> io.FileIO:
    """Return a private duplicate of descriptor 0, and redirect descriptor 0 to the null device.

    On Windows, a pending read locks its descriptor and its pipe. NumPy's and SciPy's DLLs query
    descriptor 0 as they load, and would deadlock. The stream is unbuffered, because a blocked
    thread would also hold a buffer's lock at interpreter shutdown.
    """
    stream = io.FileIO(os.dup(0), closefd=False)
    with io.FileIO(os.devnull) as null_device:
        os.dup2(null_device.fileno(), 0)
    return stream
