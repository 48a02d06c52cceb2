#!/usr/bin/env python3
"""Exports jobs as Hadoop projects, runs them on real Hadoop, and compares the part files with the engine's."""

import argparse
import re
import subprocess
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

import hadoop
import messy_inputs
from oracle.lesson import has_project, record as record_lessons
from oracle.project import record as record_projects
from oracle.record import record
from oracle.ring import record as record_rings

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
JOB_FAILED = 1


@dataclass
class Case:
    name: str
    job: Path
    folder: Path
    # What the engine said, if the job fails there.
    failure: str = ""
    problem: str = ""


def conformance_jobs() -> list[Path]:
    return sorted(ROOT.glob("tests/conformance/*/job.toml"))


def ring_jobs() -> list[Path]:
    return sorted(ROOT.glob("tests/ring/*.toml"))


def case_name(job: Path) -> str:
    return {"ring": f"ring-{job.stem}", "lessons": f"lesson-{job.stem}"}.get(job.parent.name, job.parent.name)


def project_lessons() -> list[Path]:
    return sorted(filter(has_project, ROOT.glob("resources/lessons/*.toml")))


def recorded_projects() -> list[Path]:
    """A project without an expected/ folder does not compile, or its output differs from run to run."""
    return sorted(job for job in ROOT.glob("tests/projects/*/job.toml") if job.with_name("expected").is_dir())


def all_jobs(scratch: Path) -> dict[str, Path]:
    jobs = {f"sample-{job.stem}": job for job in sorted(ROOT.glob("sample-data/*.toml"))}
    jobs |= {f"export-{job.stem}": job for job in sorted(HERE.glob("jobs/*.toml"))}
    jobs |= {f"input-{name}": job for name, job in messy_inputs.write_jobs(scratch / "messy").items()}
    return jobs | {job.parent.name: job for job in conformance_jobs()}


def prepare(case: Case, cli: Path) -> None:
    """Runs the job on the engine and exports it, with one map a file and one spill, where ties have a fixed order."""
    case.folder.mkdir()
    text = case.job.read_text(encoding="utf-8")
    job = case.folder / "job.toml"
    job.write_text(re.sub(r"(?m)^(records_per_map|buffer_bytes)\s*=.*", "", text), encoding="utf-8")
    files = [(case.job.parent / name).resolve() for name in tomllib.loads(text)["input"].get("files", [])]
    if len(files) > 1 and case.job in conformance_jobs():
        (case.folder / "joined.txt").write_bytes(b"".join(file.read_bytes() for file in files))
        files = [case.folder / "joined.txt"]
    inputs = [argument for file in files for argument in ("--input", file)]

    project = case.folder / "project"
    ran, exported = (
        subprocess.run([cli, *command, job, *inputs, "--language", "en"], capture_output=True, encoding="utf-8")
        for command in (["run", "-o", case.folder / "engine"], ["export", "--as", "hadoop", "-o", project])
    )
    if ran.returncode not in (0, JOB_FAILED) or exported.returncode != 0:
        case.problem = ran.stderr + exported.stderr
        return
    case.failure = ran.stderr if ran.returncode == JOB_FAILED else ""
    paths = ",".join(str(path) for path in files or [project / "input"])
    options = [*hadoop.local_options(case.folder / "tmp"), "-Dmapreduce.task.io.sort.mb=8"]
    call = [hadoop.driver_of(project), *options, paths, str(case.folder / "hadoop")]
    (case.folder / "release.txt").write_text(hadoop.release_of(project), encoding="utf-8")
    (case.folder / "call.txt").write_text("\n".join(call), encoding="utf-8")


def parts(folder: Path) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.startswith(".")}


def judge(case: Case) -> str:
    """What is wrong with Hadoop's run, if anything."""
    status = (case.folder / "status.txt").read_text(encoding="utf-8")
    log = (case.folder / "log.txt").read_text(encoding="utf-8")
    if case.failure:
        exception = re.search(r"\w+Exception", case.failure)
        alike = status == "failed" and exception and exception[0] in log
        return "" if alike else f"The engine failed with\n{case.failure}\nOn Hadoop the job {status}.\n{log}"
    if status != "succeeded":
        return f"On Hadoop the job {status}.\n{log}"
    ours, theirs = parts(case.folder / "engine"), parts(case.folder / "hadoop")
    differing = [name for name in sorted(ours | theirs) if ours.get(name) != theirs.get(name)]
    return "\n".join(f"{name}\n engine {ours.get(name)!r:.400}\n Hadoop {theirs.get(name)!r:.400}" for name in differing)


def run_alone(case: Case) -> None:
    """Through the driver's own main, as a user would."""
    call = (case.folder / "call.txt").read_text(encoding="utf-8").splitlines()
    ran = subprocess.run([*hadoop.build_project(case.folder / "project"), *call[1:]], capture_output=True)
    (case.folder / "log.txt").write_bytes(ran.stderr)
    (case.folder / "status.txt").write_text("failed" if ran.returncode else "succeeded", encoding="utf-8")


def check(cli: Path, jobs: dict[str, Path], scratch: Path) -> int:
    """Returns the number of failures."""
    cases = [Case(name, job, scratch / name) for name, job in jobs.items()]
    for case in cases:
        prepare(case, cli)
    exported = [case for case in cases if not case.problem]
    if exported:
        print(f"Running {len(exported)} exported projects on Hadoop", flush=True)
        alone = [case for case in exported if case is exported[0] or hadoop.uses_lombok(case.folder / "project")]
        for case in alone:
            run_alone(case)
        hadoop.compile_java([HERE / "RunProjects.java"], scratch / "classes")
        runner = hadoop.java_command(scratch / "classes", "RunProjects", "-XX:TieredStopAtLevel=1")
        subprocess.run([*runner, *(case.folder for case in exported if case not in alone)], check=True)
    for case in exported:
        case.problem = judge(case)
    failed = [case for case in cases if case.problem]
    for case in failed:
        print(f"FAILED {case.name}\n{case.problem[:2000]}\n")
    print(f"{len(cases) - len(failed)} passed, {len(failed)} failed")
    return len(failed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only the cases whose name holds one of these")
    parser.add_argument("--record", action="store_true", help="record tests/conformance/, ring/, projects/ and lessons/ anew instead")
    parser.add_argument("--cli", type=Path, default=ROOT / "build/bin/shufflescope-cli")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the projects and outputs in this new folder")
    args = parser.parse_args()

    def chosen(jobs: dict[str, Path]) -> dict[str, Path]:
        matching = {name: job for name, job in jobs.items() if any(part in name for part in args.names or [""])}
        return matching or sys.exit("No case has such a name.")

    if args.record:
        jobs = chosen({case_name(job): job for job in conformance_jobs() + ring_jobs() + recorded_projects() + project_lessons()})
        projects = [job for job in jobs.values() if job in recorded_projects()]
        rings = [job for job in jobs.values() if job in ring_jobs()]
        lessons = [job for job in jobs.values() if job in project_lessons()]
        others = [job for job in jobs.values() if job not in projects + rings + lessons]
        changed = (record(others) if others else []) + (record_rings(rings) if rings else []) + record_projects(projects)
        changed += record_lessons(lessons)
        for job in changed:
            print(f"changed {case_name(job)}")
        print(f"{len(jobs)} recorded, {len(changed)} changed")
        return
    with tempfile.TemporaryDirectory() as temporary:
        scratch = (args.keep or Path(temporary) / "cases").resolve()
        scratch.mkdir()
        sys.exit(1 if check(args.cli, chosen(all_jobs(scratch)), scratch) else 0)


if __name__ == "__main__":
    main()
