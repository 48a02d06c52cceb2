"""Runs the jobs of tests/ring on Hadoop with no probe on its buffer, and writes NAME.json beside each NAME.toml.

The spills and equators are read from Hadoop's own log. A job whose name ends in "slow-map" pauses before each row.
"""

import hashlib
import json
import re
import subprocess
import tempfile
from pathlib import Path

import hadoop
from oracle.record import generate

LOGGING = """appender.console.type = Console
appender.console.name = console
appender.console.target = SYSTEM_ERR
rootLogger.level = error
rootLogger.appenderRef.console.ref = console
logger.maps.name = org.apache.hadoop.mapred.MapTask
logger.maps.level = info
"""


def rings_in(log: str) -> list[dict]:
    """For each map, its soft limit, and for each spill its records and the equator from which they grew."""
    rings = []
    for task in log.split("Processing split: ")[1:]:
        spills, equator = [], 0
        for line in task.splitlines():
            if found := re.match(r"\(EQUATOR\) (\d+)", line):
                equator = int(found[1])
            elif found := re.match(r"kvstart = .* length = (\d+)/", line):
                # The length counts ints, four to an entry, up to the first of the last entry.
                spills.append(f"{(int(found[1]) + 3) // 4} at {equator}")
            elif line.startswith("Record too large"):
                spills.append(f"1 at {equator}")
        rings.append({"soft_limit": int(re.search(r"soft limit at (\d+)", task)[1]), "spills": spills})
    return rings


def recording(work: Path, log: str) -> str:
    if (work / "error.txt").exists():
        raise SystemExit(f"{work.name} failed: {(work / 'error.txt').read_text(encoding='utf-8')}{log}")
    parts = [hashlib.sha256(part.read_bytes()).hexdigest() for part in sorted((work / "out").glob("part-r-*"))]
    counters = json.loads((work / "counters.json").read_bytes())
    return json.dumps({"maps": rings_in(log), "counters": counters, "parts_sha256": parts}, indent=1) + "\n"


def record(job_files: list[Path]) -> list[Path]:
    """Returns the jobs whose recording changed."""
    changed = []
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        jobs = {job.stem.replace("-", "_"): job for job in job_files}
        for package, job in jobs.items():
            generate(job, root / package)
        classes = root / "classes"
        hadoop.compile_java([*root.glob("*/*.java"), *Path(__file__).with_name("probes").glob("*.java")], classes)
        (root / "log4j2.properties").write_text(LOGGING, encoding="utf-8")
        logging = f"-Dlog4j2.configurationFile={root / 'log4j2.properties'}"
        runner = hadoop.java_command(classes, "org.apache.hadoop.mapred.Runner", logging)
        ran = subprocess.run([*runner, "unprobed", root, *jobs], capture_output=True, encoding="utf-8")
        if ran.returncode != 0:
            raise SystemExit(ran.stderr)
        logs = re.split(r"(?m)^Job \w+$", ran.stderr)[1:]
        for (package, job), log in zip(jobs.items(), logs, strict=True):
            target, text = job.with_suffix(".json"), recording(root / package, log)
            if not target.exists() or target.read_text(encoding="utf-8") != text:
                target.write_text(text, encoding="utf-8")
                changed.append(job)
    return changed
