"""What differs between the systems that the tests run on."""

import ctypes
import sys

import psutil
import pytest

UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version")

capped = pytest.mark.skipif(
    sys.platform == "darwin" or UNDER_WINE, reason="macOS and Wine enforce no memory limit"
)


def child_pids():
    """By number, because psutil takes a process that is still starting for a different one."""
    return {child.pid for child in psutil.Process().children()}
