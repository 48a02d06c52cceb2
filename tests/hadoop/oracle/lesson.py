"""Runs the projects of a lesson on real Hadoop, and writes what happened into tests/lessons/, in the form of project.py.

The Java is taken from the lesson's own file, so no copy of it can go out of date.
"""

import json
import shutil
import tempfile
import tomllib
from pathlib import Path

from oracle.project import record_into, recording

RECORDINGS = Path(__file__).resolve().parents[2] / "lessons"


def has_project(lesson_file: Path) -> bool:
    return "project" in tomllib.loads(lesson_file.read_text(encoding="utf-8"))


def varied(project: dict, variation: dict) -> dict:
    """The [project] table as a variation or a solution changes it. docs/lessons.md gives the rules."""
    settings = variation.get("project", {})
    texts = {name: text for name, text in (project["texts"] | settings.get("texts", {})).items() if text}
    for edit in variation.get("edits", []):
        texts[edit["file"]] = texts[edit["file"]].replace(edit["old"], edit["new"])
    return project | settings | {"texts": texts}


def projects_of(lesson_file: Path) -> dict[str, dict]:
    """By the names of their recordings. A project that several pages share is named after the first."""
    root = tomllib.loads(lesson_file.read_text(encoding="utf-8"))
    lesson = root["lesson"]

    def named(name: str | None) -> dict:
        return varied(named(lesson["jobs"][name].get("extends")), lesson["jobs"][name]) if name else root["project"]

    projects: dict[str, dict] = {}
    for number, page in enumerate(lesson["page"], 1):
        if (project := named(page.get("job"))) not in projects.values():
            projects[f"page-{number}"] = project
    task = lesson["task"]
    solution = varied(named(task.get("job")), task["solution"])
    return projects | {"solution": solution, "second-data": solution | {"files": task["second_data"]}}


def write_case(project: dict, folder: Path) -> Path:
    """Lays the project out as a case of tests/projects/, and returns its job file."""
    contents = {f"src/{name}": text for name, text in project["texts"].items()}
    contents |= {f"data/{path}": file["text"] for path, file in project["files"].items()}
    settings = {"sources": ["src"], "main": project["main"], "args": project["args"]}
    lines = ["[project]", *(f"{key} = {json.dumps(value)}" for key, value in settings.items()), 'files."." = "data"']
    for name, text in (contents | {"job.toml": "\n".join(lines)}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder / "job.toml"


def record(lesson_files: list[Path]) -> list[Path]:
    """Records each lesson anew, and returns those whose recording changed."""
    changed = []
    for lesson_file in lesson_files:
        target = RECORDINGS / lesson_file.stem
        before = recording(target)
        with tempfile.TemporaryDirectory() as folder:
            fresh = Path(folder, "recordings")
            for name, project in projects_of(lesson_file).items():
                scratch = Path(folder, name)
                record_into(write_case(project, scratch / "case"), fresh / name, scratch)
            shutil.rmtree(target, ignore_errors=True)
            shutil.copytree(fresh, target)
        if recording(target) != before:
            changed.append(lesson_file)
    return changed
