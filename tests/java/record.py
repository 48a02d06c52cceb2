#!/usr/bin/env python3
"""Runs the test programs on a real JVM, and writes what each printed into Name.out beside it.

  record.py [FILE or FOLDER]...           record (by default, all of programs/ and rejected/)
  record.py --check [FILE or FOLDER]...   compare instead

A file under rejected/ is not run: javac must refuse it, first on the line that ends with "// error".
One JVM does it all. Programs may use Hadoop, Commons Lang, Guava and the loggers from Hadoop's jars
(tests/hadoop/hadoop.py), and BeanUtils, opencsv and Lombok from Debian's libcommons-beanutils-java, libopencsv-java and
liblombok-java.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "hadoop"))

import hadoop  # noqa: E402

BESIDE_HADOOP = ("commons-lang*", "commons-io-*", "guava-*", "failureaccess-*", "log4j-1.2-*")
DEBIAN_JARS = Path("/usr/share/java")
JVM_OPTIONS = (
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Duser.timezone=UTC",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Djava.security.manager=allow",
)


def library_path(sources: list[Path]) -> str:
    """Only the jars that these programs name, so that a plain program needs nothing but a JDK."""
    text = "".join(source.read_text(encoding="utf-8") for source in sources)
    jars: list[str] = []
    if re.search(r"\b(org\.apache|org\.slf4j|com\.google)\.", text):
        jars.append(hadoop.class_path(*(jar for name in BESIDE_HADOOP for jar in hadoop.jar_folder().glob(name))))
    if "commons.beanutils" in text:
        jars += [str(DEBIAN_JARS / name) for name in ("commons-beanutils.jar", "commons-collections3.jar")]
    if "com.opencsv." in text:
        jars += [str(DEBIAN_JARS / name) for name in ("opencsv.jar", "commons-lang3.jar")]
    if "lombok." in text:
        jars.append(str(DEBIAN_JARS / "lombok.jar"))
    return os.pathsep.join(jars)


def run_on_jvm(sources: list[Path], scratch: Path) -> None:
    """Leaves the results of the Nth source in the folder scratch/N, as Recorder.java describes."""
    (scratch / "work").mkdir()
    command = ["java", *JVM_OPTIONS, str(HERE / "Recorder.java"), str(scratch), library_path(sources)]
    subprocess.run([*command, *map(str, sources)], cwd=scratch / "work", stdin=subprocess.DEVNULL, check=True)


def fault_of_rejected(source: Path, results: Path) -> str | None:
    lines = source.read_text(encoding="utf-8").splitlines()
    marked = [number for number, line in enumerate(lines, start=1) if line.endswith("// error")]
    if not (results / "errors").exists():
        return "javac accepts it"
    errors = (results / "errors").read_text(encoding="utf-8")
    return None if marked == [int(errors.split(":")[0])] else f"the mark is on line {marked}, but javac says\n{errors}"


def fault_of_program(source: Path, results: Path, check: bool) -> str | None:
    for name in ("errors", "thrown"):
        if (results / name).exists():
            return (results / name).read_text(encoding="utf-8") or "javac itself failed"
    printed, recording = (results / "out").read_bytes(), source.with_suffix(".out")
    if not check:
        recording.write_bytes(printed)
    return None if recording.exists() and recording.read_bytes() == printed else f"{recording.name} differs"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path, default=[HERE / "programs", HERE / "rejected"])
    parser.add_argument("--check", action="store_true")
    args = parser.parse_args()
    paths: list[Path] = [path.resolve() for path in args.paths]
    sources = [source for path in paths for source in (sorted(path.rglob("*.java")) if path.is_dir() else [path])]
    faults = 0
    with tempfile.TemporaryDirectory() as scratch:
        run_on_jvm(sources, Path(scratch))
        for number, source in enumerate(sources):
            results = Path(scratch, str(number))
            rejected = source.parent.name == "rejected"
            if fault := fault_of_rejected(source, results) if rejected else fault_of_program(source, results, args.check):
                print(f"{source}: {fault}")
                faults += 1
    print(f"{len(sources) - faults} of {len(sources)} {'agree' if args.check else 'recorded'}")
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
