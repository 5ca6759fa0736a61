"""Keeps a long-running server small."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8  # from glibc's malloc.h


def share_one_heap() -> None:
    """Call before any thread starts. glibc gives each a heap that stays as large as its largest page ever made it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def set_aside_what_is_loaded() -> None:
    """Or each full collection would look through all the code again, while requests wait."""
    gc.collect()
    gc.freeze()
    gc.collect()  # the next is due by how many objects this one leaves; without it, garbage piles up first
