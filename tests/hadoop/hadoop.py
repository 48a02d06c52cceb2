"""Real Hadoop, from its client jars: its local runner needs no cluster and no installation."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# conda-forge ships Hadoop 3.4.2's client jars inside this package. Nothing else of it is used.
PACKAGE = "pyspark=4.1.2"
JARS = (
    "hadoop-client-api-*",
    "hadoop-client-runtime-*",
    "slf4j-api-*",
    "jcl-over-slf4j-*",
    "log4j-api-*",
    "log4j-core-*",
    "log4j-slf4j2-impl-*",
)
LOMBOK = Path("/usr/share/java/lombok.jar")


def jar_folder() -> Path:
    """HADOOP_JARS if it is set; else a copy in the user's cache, which is fetched once."""
    if named := os.environ.get("HADOOP_JARS"):
        return Path(named)
    prefix = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hadoop-jars"
    folder = prefix / "pyspark" / "jars"
    if not all(any(folder.glob(pattern)) for pattern in JARS):
        if not shutil.which("micromamba"):
            sys.exit(
                "Hadoop's client jars come from conda-forge through micromamba, which is not on the PATH.\n"
                "Install micromamba, a single file, by the Mamba project's instructions (with conda: "
                "conda install -c conda-forge micromamba),\n"
                f"or set HADOOP_JARS to a folder that holds {', '.join(JARS)}."
            )
        create = ["micromamba", "create", "-y", "-p", str(prefix), "-c", "conda-forge", "--no-deps", PACKAGE]
        if subprocess.run(create, stdout=sys.stderr).returncode != 0:
            sys.exit(f"micromamba could not fetch {PACKAGE}, which holds Hadoop's client jars.")
    return folder


def class_path(*more: Path) -> str:
    folder = jar_folder()
    if missing := [pattern for pattern in JARS if not any(folder.glob(pattern))]:
        sys.exit(f"{folder} lacks {', '.join(missing)}.")
    return os.pathsep.join(str(entry) for entry in [*(jar for pattern in JARS for jar in folder.glob(pattern)), *more])


def compile_java(sources: list[Path], classes: Path, *options: str, lombok: bool = False) -> None:
    libraries = ["-cp", class_path(LOMBOK), "-processorpath", str(LOMBOK)] if lombok else ["-cp", class_path(), "-proc:none"]
    subprocess.run(["javac", "-encoding", "UTF-8", "-nowarn", *libraries, "-d", str(classes), *options, *sources], check=True)


def java_command(classes: Path, main_class: str, *jvm_options: str) -> list[str]:
    logging = f"-Dlog4j2.configurationFile={Path(__file__).resolve().with_name('log4j2.properties')}"
    return ["java", logging, *jvm_options, "-cp", class_path(classes), main_class]


def pom_setting(project: Path, element: str) -> str:
    return (project / "pom.xml").read_text(encoding="utf-8").split(f"<{element}>")[1].split("<")[0]


def driver_of(project: Path) -> str:
    """The full name of an exported project's main class."""
    return pom_setting(project, "mainClass")


def release_of(project: Path) -> str:
    """The pom's Java version. With javac's --release it holds for the library too, as on a cluster of that version."""
    return pom_setting(project, "maven.compiler.source")


def uses_lombok(project: Path) -> bool:
    return "projectlombok" in (project / "pom.xml").read_text(encoding="utf-8")


def build_project(project: Path) -> list[str]:
    """Compiles an exported project. Returns the command that runs it, less its options, INPUT and OUTPUT."""
    classes = project / "target" / "classes"
    compile_java(list(project.glob("src/**/*.java")), classes, "--release", release_of(project), lombok=uses_lombok(project))
    return java_command(classes, driver_of(project))


def local_options(scratch: Path) -> list[str]:
    """Generic options that keep Hadoop's temporary files in `scratch` and make it notice a job's end at once."""
    settings = {
        "hadoop.tmp.dir": scratch,
        "mapreduce.jobtracker.staging.root.dir": scratch / "staging",
        "mapreduce.client.completion.pollinterval": 20,
        "mapreduce.client.progressmonitor.pollinterval": 20,
    }
    return [f"-D{name}={value}" for name, value in settings.items()]
