"""Runs job files on real Hadoop and writes what happened into expected/ beside each.

It shares no code with the exporter or the engine, so that the recordings judge both. Sorting, combining, merging,
grouping and counting are Hadoop's. The probes fix only what Hadoop leaves to timing: when a spill starts, and the
order in which map outputs arrive. Input must be clean: UTF-8 files with no header and no blank line, and a tab or the
job's own one-character separator. A job may not use input.text, "_" columns or split_points = "auto".
"""

import json
import re
import subprocess
import tempfile
import tomllib
from pathlib import Path

import hadoop
from oracle import java_job


def map_inputs(job: dict, files: list[Path], work: Path) -> list[Path]:
    """One file per map task."""
    size = job["input"].get("records_per_map")
    if not size:
        return files
    pieces: list[Path] = []
    for file in files:
        lines = file.read_bytes().splitlines(keepends=True)
        for start in range(0, len(lines), size):
            pieces.append(work / f"split-{len(pieces)}")
            pieces[-1].write_bytes(b"".join(lines[start : start + size]))
    return pieces


def generate(job_file: Path, work: Path) -> None:
    job = tomllib.loads(job_file.read_text(encoding="utf-8"))
    files = [(job_file.parent / name).resolve() for name in job["input"]["files"]]
    work.mkdir()
    for name, text in java_job.classes(job, map_inputs(job, files, work), work).items():
        (work / f"{name}.java").write_text(f"package {work.name};\n{text}\n", encoding="utf-8")


def recording(work: Path) -> dict[str, bytes]:
    """The content of expected/, by file name."""
    if (work / "error.txt").exists():
        return {"error.txt": (work / "error.txt").read_bytes()}
    files = {part.name: part.read_bytes() for part in (work / "out").glob("part-r-*")}
    for file in work.glob("*.json"):
        text = json.dumps(json.loads(file.read_bytes()), indent=1, ensure_ascii=False)
        one_list_a_line = re.sub(r'(?<=\[)\n +(?=")|(?<=",)\n +(?=")|(?<=")\n +(?=\])', "", text)
        files[file.name] = f"{one_list_a_line}\n".encode()
    return files


def replace(folder: Path, files: dict[str, bytes]) -> bool:
    """Returns whether the folder held anything else before."""
    folder.mkdir(exist_ok=True)
    old = {file.name: file.read_bytes() for file in folder.iterdir()}
    for name in old.keys() - files.keys():
        (folder / name).unlink()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return old != files


def record(job_files: list[Path]) -> list[Path]:
    """Returns the jobs whose recording changed."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        jobs = {f"job{number}": job_file for number, job_file in enumerate(job_files)}
        for package, job_file in jobs.items():
            generate(job_file, root / package)
        classes = root / "classes"
        hadoop.compile_java([*root.glob("*/*.java"), *Path(__file__).with_name("probes").glob("*.java")], classes)
        runner = hadoop.java_command(classes, "org.apache.hadoop.mapred.Runner")
        # Some jobs print, and some are meant to fail.
        ran = subprocess.run([*runner, "probed", root, *jobs], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        if ran.returncode != 0:
            raise SystemExit(ran.stderr.decode(errors="replace"))
        return [job for package, job in jobs.items() if replace(job.parent / "expected", recording(root / package))]
