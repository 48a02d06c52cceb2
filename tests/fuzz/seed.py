#!/usr/bin/env python3
"""Fills FOLDER/java, snippet and job with first inputs for the fuzzers, from the tests. Usage: seed.py FOLDER"""

import sys
import tomllib
from pathlib import Path

TESTS = Path(__file__).parent.parent
PLACES = ["map", "partition", "sort", "combine", "group", "reduce"]  # in the order of CodePlace
# snippet_fuzzer's job has the key Pair (int first, String name) and an IntWritable value.
RENAMED = {"IntPair": "Pair", "OrderBean": "Pair", "int second = 0": "String name", "second": "first",
           "getSecond": "getFirst", "orderId": "name", "getOrderId": "getName", "double price": "int first",
           "price": "first", "NullWritable": "IntWritable", "FlowBean value": "IntWritable value", "Text key": "Pair key"}


def main(folder: Path) -> None:
    jobs = [path.read_text(encoding="utf-8") for path in sorted(TESTS.glob("conformance/*/job.toml"))]
    written = (TESTS / "core/snippets/recorded/written.txt").read_text(encoding="utf-8").splitlines()
    snippets = [str(PLACES.index("reduce")) + line for line in written if line and not line.startswith("#")]
    for job in map(tomllib.loads, jobs):
        for index, place in enumerate(PLACES):
            code = job.get(place, {}).get("java", "")
            for old, new in RENAMED.items():
                code = code.replace(old, new)
            snippets += [f"{index}{code}"] if code else []
    sources = sorted([*TESTS.glob("java/programs/language/*.java"), *TESTS.glob("java/rejected/*.java")])
    java = [path.read_text(encoding="utf-8") for path in sources]
    for name, inputs in {"java": java, "snippet": snippets, "job": jobs}.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        for number, text in enumerate(inputs):
            (folder / name / f"seed-{number}").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
