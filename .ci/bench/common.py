"""What the benchmarks share: copies of the repository, timing, and a table of ratios."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXERCISES = ["generate-grid", "neighbours", "draw-game", "grow"]
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "CARGO_TARGET_DIR"}


def copy_repository(to):
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")[:-1]:
        (to / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, to / name)
    return to


def timed(folder, *command, may_fail=False):
    """Seconds taken by a whole process."""
    start = time.perf_counter()
    result = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)
    if result.returncode and not may_fail:
        sys.exit(f"{command} failed:\n{result.stdout}{result.stderr}")
    return time.perf_counter() - start


def row(name, value, peer, target, at_most=True):
    """Prints one line of a Markdown table: `value` as a ratio to its peer, against the target."""
    ratio = value / peer if at_most else peer / value
    met = ratio <= target if at_most else ratio >= target
    print(f"| {name} | {value:.3g} | {peer:.3g} | {ratio:.2f} | {target} | {'yes' if met else 'NO'} |", flush=True)


def heading(value, peer, ratio):
    print(f"\n| Work | {value} | {peer} | {ratio} | Target | Met |\n|---|---|---|---|---|---|")


def peak_megabytes(folder, *command):
    """Seconds taken, and the most memory held by the process itself, without its children."""
    start, peak = time.perf_counter(), 0
    process = subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
            if line.startswith("VmHWM"):
                peak = int(line.split()[1]) / 1024
        time.sleep(0.01)
    if process.returncode:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, peak
