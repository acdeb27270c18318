"""For work that can wait."""

import os
import sys

_IDLE_ON_WINDOWS = 0x40
_NICEST = 19


def give_way_to_the_cameras() -> None:
    """For the rest of this process's life."""
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _IDLE_ON_WINDOWS)
    else:
        os.nice(_NICEST)
