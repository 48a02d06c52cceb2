#!/usr/bin/env python3
"""Records what javac and the JVM make of snippets of Java, for java_meaning_test.

The snippets are those of written.txt and as many generated ones as are asked for. Each is the body of a reducer.
Usage: HADOOP_JARS=FOLDER record.py [--count N] [--seed N]. It needs JDK 17, and rewrites recorded.jsonl.
"""

import argparse
import json
import os
import random
import re
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
VALUES = {
    "int": ["0", "1", "-1", "7", "31", "33", "127", "128", "-129", "65536", "Integer.MAX_VALUE", "-2147483648", "0x7f"],
    "long": ["0L", "3L", "-5L", "64L", "4294967296L", "Long.MAX_VALUE", "Long.MIN_VALUE", "0xFFFFFFFFL", "16777217L"],
    "double": ["0.0", "-0.0", "0.5", "-2.5", "1e10", "1e-4", "222.8", "Double.NaN", "1e300", "Double.MIN_VALUE"],
    "float": ["0f", "1.5f", "-0.1f", "3e9f", "Float.MAX_VALUE", "Float.NaN", "16777216f"],
    "char": ["'a'", "'0'", "'\\uffff'", "'中'", "'\\t'"],
    "byte": ["(byte) 5", "(byte) -128", "(byte) 127"],
    "short": ["(short) -3", "Short.MAX_VALUE", "(short) 300"],
    "boolean": ["true", "false"],
    "String": ['""', '"a"', '"Apple pie"', '"12"', '"-7"', '" a,b,,c, "', '"中文"', '"a1b22"', '"3.5"', '"aaa"'],
}
BOXES = {"Integer": "int", "Long": "long", "Double": "double", "Character": "char", "Boolean": "boolean"}
NUMBERS = ["int", "int", "long", "double", "float", "char", "byte", "short", "Integer", "Long", "Double", "Character"]
WHOLES = ["int", "int", "long", "char", "byte", "short", "Integer", "Long"]
PATTERN_PARTS = ["a", "b", ",", " ", ".", "\\\\d", "\\\\s", "\\\\w", "[a-c]", "[^a]", "(a|b1)", "(a*)", "\\\\b", "^", "$", "|"]

# A form is a template whose {holes} name a type, or N for any number, W for a whole one, or R for a pattern.
FORMS = {
    "N": ["({N} + {N})", "({N} - {N})", "({N} * {N})", "({N} / {N})", "({N} % {N})", "- {N}", "+ {N}", "{N} + {N} * {N}",
          "({boolean} ? {N} : {N})", "Math.abs({N})", "Math.max({N}, {N})", "Math.min({N}, {N})", "Math.round({N})",
          "Math.signum({N})", "Math.floor({N})", "Math.ceil({N})", "Math.sqrt({N})", "{W}", "{N} - {N} - {N}"],
    "W": ["({W} << {W})", "({W} >> {W})", "({W} >>> {W})", "({W} & {W})", "({W} | {W})", "({W} ^ {W})", "~{W}",
          "({W} / {W})", "({W} % {W})", "Math.floorMod({W}, {W})", "({W} & {W} << {W} | {W})", "{int}", "{long}"],
    "int": ["(int) ({N})", "Double.compare({N}, {N})", "Long.compare({W}, {W})", "Long.hashCode({W})",
            "Double.hashCode({N})", "{String}.compareTo({String})", "{String}.hashCode()", "{String}.length()",
            "{String}.indexOf({String}, {int})", "{String}.lastIndexOf({char})", "Integer.parseInt({String})",
            "{String}.compareToIgnoreCase({String})", "{String}.split({R}, {int}).length", "Objects.hash({N}, {String})",
            "{String}.split({R}).length", "new Text({String}).hashCode()", "new DoubleWritable({N}).hashCode()"],
    "long": ["(long) ({N})", "new LongWritable({W}).get()"],
    "double": ["(double) ({N})", "Double.parseDouble({String})"],
    "float": ["(float) ({N})"],
    "char": ["(char) ({N})", "{String}.charAt({int})"],
    "byte": ["(byte) ({N})"],
    "short": ["(short) ({N})"],
    "boolean": ["({N} < {N})", "({N} >= {N})", "({N} == {N})", "({N} != {N})", "({N} > {N})", "({N} <= {N})",
                "({boolean} && {boolean})", "({boolean} || {boolean})", "({boolean} ^ {boolean})", "!{boolean}",
                "({Integer} == {Integer})", "{Long}.equals({W})", "{String}.startsWith({String})", "{String}.matches({R})",
                "{String}.contains({String})", "({String} == {String})", "({boolean} ? {Boolean} : {boolean})"],
    "String": ["({String} + {W})", "({W} + {W} + {String})", "({String} + {boolean})", "{String}.substring({int})",
               "{String}.trim()", "{String}.toUpperCase()", "{String}.replace({String}, {String})", "String.valueOf({W})",
               '{String}.replaceAll({R}, "<$0>")', 'String.format("%5d|%-4s", {W}, {String})',
               'String.format("%,.2f", (double) (int) ({N}) / 8)', "({boolean} ? {String} : {String})"],
}

HARNESS = """import java.math.*; import java.util.*; import org.apache.hadoop.io.*;
public class Cases%d extends Base {
%s
}"""
# JDK 17 prints some fractions with more digits than they need, so write() finds the shortest, as JDK 19 does.
BASE = """import java.math.*;
public class Base {
  static final StringBuilder out = new StringBuilder();
  static String text(Object o) {
    if (!(o instanceof Double || o instanceof Float) || !o.toString().contains("E")) return "" + o;
    for (int digits = 2; ; digits++) for (RoundingMode mode : new RoundingMode[] {RoundingMode.HALF_EVEN, RoundingMode.UP}) {
      BigDecimal d = new BigDecimal(((Number) o).doubleValue()).round(new MathContext(digits, mode));
      if (!o.equals(o instanceof Float ? (Object) Float.valueOf("" + d) : (Object) Double.valueOf("" + d))) continue;
      String s = d.unscaledValue().abs().toString(), rest = s.substring(1).replaceAll("0+$", "");
      return (d.signum() < 0 ? "-" : "") + s.charAt(0) + "." + (rest.isEmpty() ? "0" : rest) + "E" + (s.length() - 1 - d.scale());
    }
  }
  static void write(Object... cells) {
    for (int i = 0; i < cells.length; i++) out.append(i == 0 ? "" : "\\t").append(text(cells[i]));
    out.append('\\n');
  }
  public static void main(String[] names) throws Exception {
    for (String name : names) for (java.lang.reflect.Method m : Class.forName(name).getDeclaredMethods()) {
      out.setLength(0);
      try { m.invoke(null); } catch (java.lang.reflect.InvocationTargetException e) {
        Throwable t = e.getCause();
        out.append(t instanceof NullPointerException ? t.getClass().getName() : t.toString().replaceAll(" \\\\(.* in .*module.*", ""));
      }
      System.out.println(m.getName().substring(1) + " " + java.util.HexFormat.of().formatHex(out.toString().getBytes("UTF-8")));
    }
  }
}"""


class Generator:
    """Makes one snippet: some variables, and a write of an expression and of what it left in them."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.variables: dict[str, str] = {}

    def pattern(self) -> str:
        parts = self.rng.choices(PATTERN_PARTS, k=self.rng.randint(1, 3))
        repeats = ["", "", "*", "+", "?", "*?", "{2}", "{1,2}"]
        return '"' + "".join(p + ("" if p == "|" else self.rng.choice(repeats)) for p in parts) + '"'

    def variable(self, kind: str) -> str:
        name = f"{kind}{self.rng.randrange(2)}"
        self.variables.setdefault(name, f"{kind} {name} = {self.rng.choice(VALUES[BOXES.get(kind, kind)])};")
        return name

    def expression(self, kind: str, depth: int) -> str:
        rng = self.rng
        if kind == "R":
            return self.pattern()
        if rng.random() < 0.01:  # now and then the wrong type, to see what javac refuses
            kind = rng.choice([*VALUES, *BOXES])
        if kind in FORMS and depth > 0 and rng.random() < 0.85:
            return re.sub(r"\{(\w+)}", lambda hole: self.expression(hole[1], depth - 1), rng.choice(FORMS[kind]))
        kind = rng.choice({"N": NUMBERS, "W": WHOLES}.get(kind, [kind]))
        if kind in VALUES and rng.random() < 0.4:
            return rng.choice(VALUES[kind])
        name = self.variable(kind)
        if kind not in NUMBERS or rng.random() < 0.7:
            return name
        operator = rng.choice(["=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>>=", "^="])
        operand = self.expression("int" if kind in BOXES or operator == "=" else "W", depth - 1)
        return rng.choice([f"({name}++)", f"(--{name})", f"({name} {operator} {operand})"])

    def snippet(self) -> str:
        value = self.expression(self.rng.choice(["N", "N", "W", "int", "boolean", "String"]), self.rng.randint(1, 3))
        return " ".join([*self.variables.values(), f"write({', '.join([value, *self.variables])});"])


def record(snippets: list[str], folder: Path) -> dict[int, str]:
    """The output of each snippet that javac accepts, by its index."""
    per_class = 1000
    names = [f"Cases{n}" for n in range(len(snippets) // per_class + 1)]
    path = ["-cp", f"{folder}{os.pathsep}{os.environ['HADOOP_JARS']}/*"]
    (folder / "Base.java").write_text(BASE)
    rejected: set[int] = set()
    while True:  # javac reports errors of syntax, of types and of flow in turn
        for n, name in enumerate(names):
            indexes = range(n * per_class, min(len(snippets), (n + 1) * per_class))
            lines = ["" if i in rejected else f"static void m{i}() throws Exception {{ {snippets[i]} }}" for i in indexes]
            (folder / f"{name}.java").write_text(HARNESS % (n, "\n".join(lines)), encoding="utf-8")
        command = ["javac", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "99999", *path]
        result = subprocess.run([*command, *folder.glob("*.java")], cwd=folder, capture_output=True, text=True, check=False)
        if result.returncode == 0:
            break
        found = {int(n) * per_class + int(line) - 3 for n, line in re.findall(r"Cases(\d+).java:(\d+): error", result.stderr)}
        if found <= rejected:
            raise SystemExit(result.stderr)
        rejected |= found
    output = subprocess.run(["java", *path, "Base", *names], stdout=subprocess.PIPE, text=True, check=True).stdout
    return {int(i): bytes.fromhex(text).decode() for i, text in (line.split(" ") for line in output.splitlines())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    written = (HERE / "written.txt").read_text(encoding="utf-8").splitlines()
    snippets = [line for line in written if line and not line.startswith("#")]
    snippets += [Generator(rng).snippet() for _ in range(options.count)]
    with tempfile.TemporaryDirectory() as folder:
        results = record(snippets, Path(folder))
    lines = [json.dumps([code, results.get(i)], ensure_ascii=False) for i, code in enumerate(snippets)]
    (HERE / "recorded.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
