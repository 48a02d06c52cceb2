"""Times shufflescope-cli beside GNU sort, DuckDB and Hadoop, as whole processes, and checks that all write the same bytes."""

import argparse
import hashlib
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent.parent / "build"
CLI = BUILD / "bin" / "shufflescope-cli"

sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE.parent / "hadoop"))
import hadoop  # noqa: E402
import marking  # noqa: E402

PAIRS = "read_csv('pairs.txt', delim='\\t', header=false, columns={'a':'INT','b':'INT'})"
ORDERS = "read_csv('orders.txt', delim='\\t', header=false, columns={'o':'VARCHAR','p':'VARCHAR','x':'DOUBLE'})"
BEST_OF_EACH_ORDER = f"SELECT * FROM {ORDERS} QUALIFY row_number() OVER (PARTITION BY o ORDER BY x DESC, p) = 1 ORDER BY o"
QUERIES = {
    "pairs": f"SELECT * FROM {PAIRS} ORDER BY a, b",
    "pairs-java": f"SELECT * FROM {PAIRS} ORDER BY a, b",
    "pairs-project": f"SELECT * FROM {PAIRS} ORDER BY a, b",
    "orders": BEST_OF_EACH_ORDER,
    "orders-java": BEST_OF_EACH_ORDER,
    "orders-interpreted": BEST_OF_EACH_ORDER,
    "one-group": f"SELECT sum(b) FROM {PAIRS}",
}


class Unavailable(Exception):
    """A peer that this machine cannot run."""


@dataclass
class Measurement:
    seconds: float
    peak_mb: float
    digest: str


def ours(job: str, data: Path) -> list[str]:
    return [str(CLI), "run", str(data / f"{job}.toml"), "-o", "out"]


def gnu_sort(job: str, data: Path) -> list[str] | None:
    if job != "pairs":
        return None
    if not shutil.which("sort") or "GNU" not in subprocess.run(["sort", "--version"], capture_output=True, text=True).stdout:
        raise Unavailable("the sort on the PATH is not GNU's")
    keys = ["-k1,1n", "-k2,2n"]
    return ["env", "LC_ALL=C", "sort", f"--parallel={os.cpu_count()}", "-S", "2G", *keys, str(data / "pairs.txt"), "-o", "out"]


def duckdb_program() -> str:
    prefix = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "duckdb"
    if found := shutil.which("duckdb") or shutil.which("duckdb", path=prefix / "bin"):
        return found
    if not shutil.which("micromamba"):
        raise Unavailable("neither duckdb nor micromamba, which would install it, is on the PATH")
    create = ["micromamba", "create", "-y", "-p", str(prefix), "-c", "conda-forge", "duckdb-cli"]
    if subprocess.run(create, stdout=sys.stderr).returncode != 0:
        raise Unavailable("micromamba could not install duckdb-cli")
    return str(prefix / "bin" / "duckdb")


def duckdb(job: str, _data: Path) -> list[str]:
    return [duckdb_program(), "-c", f"COPY ({QUERIES[job]}) TO 'out' (DELIMITER '\\t', HEADER false);"]


def exported_hadoop_job(job: str, data: Path) -> list[str] | None:
    if job in ("one-group", "pairs-project"):
        return None
    if not shutil.which("javac"):
        raise Unavailable("there is no JDK on the PATH")
    project = data / f"{job}-project"
    subprocess.run([CLI, "export", data / f"{job}.toml", "--as", "hadoop", "-o", project], check=True, capture_output=True)
    try:
        driver = hadoop.build_project(project)
    except SystemExit as no_jars:
        raise Unavailable(str(no_jars)) from None
    like_a_cluster = [f"-Dmapreduce.local.map.tasks.maximum={os.cpu_count()}", f"-Dfs.local.block.size={128 << 20}"]
    source = "orders.txt" if job.startswith("orders") else "pairs.txt"
    return [*driver, *hadoop.local_options(data / "hadoop-scratch"), *like_a_cluster, source, "out"]


# Each gives the command that writes `out` in the data folder, or None for a job that it is not meant for.
OURS = "ShuffleScope"
PEERS: dict[str, Callable[[str, Path], list[str] | None]] = {
    "sort": gnu_sort,
    "duckdb": duckdb,
    "hadoop": exported_hadoop_job,
}


def measure(command: list[str], data: Path) -> Measurement:
    memory = data / "peak-kib"
    started = time.perf_counter()
    result = subprocess.run(["time", "-f", "%M", "-o", memory, *command], cwd=data, capture_output=True, text=True)
    seconds = time.perf_counter() - started
    if result.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{result.stderr}")

    output = data / "out"
    with (output / "part-r-00000" if output.is_dir() else output).open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    shutil.rmtree(output) if output.is_dir() else output.unlink()
    return Measurement(seconds, int(memory.read_text()) * 1024 / 1e6, digest)


def compare(job: str, peers: list[str], runs: int, data: Path) -> bool:
    """Prints a line for each program. Returns whether all outputs were the same."""
    commands = {OURS: ours(job, data)}
    for peer in peers:
        try:
            if command := PEERS[peer](job, data):
                commands[peer] = command
        except Unavailable as reason:
            print(f"{job:<20}{peer:<14}unavailable: {reason}")

    # The programs take turns, so that a busy moment does not fall on one alone. Hadoop is too slow to repeat.
    results: dict[str, list[Measurement]] = {name: [] for name in commands}
    for run in range(runs):
        for name, command in commands.items():
            if run == 0 or name != "hadoop":
                results[name].append(measure(command, data))

    reference = results[OURS][0].digest
    our_seconds = statistics.median(m.seconds for m in results[OURS])
    for name, measured in results.items():
        seconds = statistics.median(m.seconds for m in measured)
        verdict = reference[:12] if all(m.digest == reference for m in measured) else "DIFFERS"
        peak = max(m.peak_mb for m in measured)
        print(f"{job:<20}{name:<14}{seconds:>8.2f}{peak:>9.0f}{our_seconds / seconds:>13.3f}  {verdict}", flush=True)
    return all(m.digest == reference for measured in results.values() for m in measured)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--rows", type=int, default=10_000_000)
    parser.add_argument("--runs", type=int, default=3, help="the median of so many is printed")
    parser.add_argument("--jobs", nargs="*", choices=[*QUERIES, "class"], default=[*QUERIES, "class"])
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=list(PEERS))
    parser.add_argument("--no-window", action="store_true", help="leave out the window's figures")
    args = parser.parse_args()

    same = True
    if jobs := [job for job in args.jobs if job in QUERIES]:
        with tempfile.TemporaryDirectory(prefix="bench-", dir=BUILD) as folder:
            subprocess.run([HERE / "make-data", str(args.rows), folder], check=True)
            os.sync()
            print(f"{args.rows:,} rows, {os.cpu_count()} cores")
            print(f"{'job':<20}{'program':<14}{'seconds':>8}{'peak MB':>9}{'ours / this':>13}  SHA-256 of the output")
            for job in jobs:
                same &= compare(job, args.peers, args.runs, Path(folder))
    if "class" in args.jobs:
        has_hadoop = "hadoop" in args.peers and shutil.which("javac")
        same &= marking.compare(CLI, size=100, sample=10 if has_hadoop else 0, runs=args.runs)
    if not args.no_window:
        subprocess.run([BUILD / "tests" / "window_bench"], check=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    if not same:
        sys.exit("The outputs differ.")


if __name__ == "__main__":
    main()
