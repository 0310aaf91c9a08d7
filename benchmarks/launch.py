"""Runs a command, then prints its seconds and peak megabytes on a line of their own."""

import os
import sys
import time

started = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
print(f"\n[{time.perf_counter() - started}, {megabytes}]")
sys.exit(os.waitstatus_to_exitcode(status))
