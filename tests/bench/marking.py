"""Times `shufflescope-cli mark` on a class, beside compiling and running the same submissions on Hadoop's local runner."""

import argparse
import csv
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent.parent / "build"
SOLUTION = HERE.parent / "projects" / "stage1-dearest-item" / "src"
DATA = {"visible": 20, "hidden": 200}

sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE.parent / "hadoop"))
import hadoop  # noqa: E402

# What a student has changed in the solution, and whether that is still right. None loops: Hadoop would never end.
STUDENTS = [
    (True, "", ""),
    (False, "-price.compareTo", "price.compareTo"),
    (True, "setNumReduceTasks(2)", "setNumReduceTasks(3)"),
    (True, "job.setNumReduceTasks(2);", ""),
    (False, "job.setGroupingComparatorClass(SameOrder.class);", ""),
    (True, "-price.compareTo(p.price)", "Double.compare(p.price, price)"),
    (False, "in.readDouble()", "(double) in.readLong()"),
    (True, "job.setJarByClass(DearestMain.class);", ""),
    (False, "Double.valueOf(f[2])", "Double.valueOf(f[3])"),
    (True, "Double.valueOf(f[2])", "Double.parseDouble(f[2].trim())"),
]

ASSIGNMENT = """format = 2
[project]
sources = ["solution"]
input = "visible.txt"
[assignment.hidden.more]
files = ["hidden.txt"]
"""


def make_class(folder: Path, size: int) -> dict[str, bool]:
    """Every student has a package of their own, so no two have the same sources. Returns who should pass."""
    chance = random.Random(1)
    for name, rows in DATA.items():
        prices = chance.sample(range(10, 10_000), rows)
        lines = [f"{chance.randrange(rows // 4):07}\tPdt_{chance.randrange(30):02}\t{price / 10}\n" for price in prices]
        (folder / f"{name}.txt").write_text("".join(lines), encoding="utf-8")
    shutil.copytree(SOLUTION, folder / "solution")
    (folder / "assignment.toml").write_text(ASSIGNMENT, encoding="utf-8")
    (folder / "class").mkdir()

    expected = {}
    for number in range(size):
        student = f"s{number:03}"
        expected[student], old, new = STUDENTS[number % len(STUDENTS)]
        with zipfile.ZipFile(folder / "class" / f"{student}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for source in sorted(SOLUTION.rglob("*.java")):
                text = source.read_text(encoding="utf-8").replace(old, new).replace("shop.", f"{student}.")
                archive.writestr(f"src/{student}/{source.relative_to(SOLUTION / 'shop').as_posix()}", text)
    return expected


def mark(cli: Path, folder: Path) -> tuple[float, dict[str, bool]]:
    command = [cli, "mark", "assignment.toml", "class", "-o", "marks.csv", "--overwrite"]
    started = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    seconds = time.perf_counter() - started
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return seconds, {row["student"]: row["passed"] == "yes" for row in csv.DictReader(file)}


def lines_on_hadoop(sources: Path, package: str, folder: Path, data: str) -> list[str]:
    output = sources / f"out-{data}"
    driver = hadoop.java_command(sources / "classes", f"{package}.run.DearestMain")
    subprocess.run([*driver, folder / f"{data}.txt", output], capture_output=True)
    return sorted(line for part in output.glob("part-*") for line in part.read_text(encoding="utf-8").splitlines())


def build(sources: Path) -> None:
    """Its settings go on the class path, since these drivers take no options. They make Hadoop notice a job's end at once."""
    hadoop.compile_java(list(sources.rglob("*.java")), sources / "classes")
    settings = [option.removeprefix("-D").split("=", 1) for option in hadoop.local_options(sources / "scratch")]
    entries = "".join(f"<property><name>{name}</name><value>{value}</value></property>" for name, value in settings)
    for name in ("core-site.xml", "mapred-site.xml"):
        (sources / "classes" / name).write_text(f"<configuration>{entries}</configuration>", encoding="utf-8")


def mark_on_hadoop(students: list[str], folder: Path) -> tuple[float, dict[str, bool]]:
    """One student on each core. As with ours, a student who is wrong on the visible data is not run on the hidden."""
    build(folder / "solution")
    answers = {data: lines_on_hadoop(folder / "solution", "shop", folder, data) for data in DATA}

    def passes(student: str) -> bool:
        sources = folder / "unpacked" / student
        shutil.unpack_archive(folder / "class" / f"{student}.zip", sources)
        build(sources)
        return all(lines_on_hadoop(sources, student, folder, data) == answers[data] for data in DATA)

    started = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = dict(zip(students, pool.map(passes, students)))
    return time.perf_counter() - started, verdicts


def compare(cli: Path, size: int, sample: int, runs: int) -> bool:
    """Prints both times. Returns whether every verdict was the expected one."""
    with tempfile.TemporaryDirectory(prefix="bench-", dir=BUILD) as name:
        folder = Path(name)
        expected = make_class(folder, size)
        measured = [mark(cli, folder) for _ in range(runs)]
        ours = statistics.median(seconds for seconds, _ in measured)
        agree = all(verdicts == expected for _, verdicts in measured)
        print(f"A class of {size}, of whom {sum(expected.values())} are right, on {os.cpu_count()} cores")
        print(f"ShuffleScope {ours:8.2f} s", flush=True)
        if students := list(expected)[:sample]:
            seconds, verdicts = mark_on_hadoop(students, folder)
            agree &= all(verdicts[student] == expected[student] for student in students)
            whole = seconds * size / len(students)
            print(f"Hadoop       {whole:8.2f} s, from {seconds:.2f} s for the first {len(students)}")
            print(f"ShuffleScope is {whole / ours:.0f} times as fast")
    return agree


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=100)
    parser.add_argument("--sample", type=int, default=10, help="so many run on Hadoop; each ten have the same mix")
    parser.add_argument("--runs", type=int, default=3, help="the median of so many of ours is printed")
    parser.add_argument("--cli", type=Path, default=BUILD / "bin" / "shufflescope-cli")
    args = parser.parse_args()
    if not compare(args.cli.resolve(), args.students, args.sample, args.runs):
        sys.exit("The verdicts differ.")


if __name__ == "__main__":
    main()
