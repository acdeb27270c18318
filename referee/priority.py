"""For work that can wait."""

import os
import sys


def give_way_to_the_cameras() -> None:
    """For the rest of this process's life."""
    if sys.platform == "win32":
        import ctypes

        this_process, idle = ctypes.c_void_p(-1), 0x40
        ctypes.windll.kernel32.SetPriorityClass(this_process, idle)
    else:
        os.nice(19)
