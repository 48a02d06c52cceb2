"""Turns a job file into the Java classes of a real Hadoop job. The job's own Java goes in unchanged."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

IMPORTS = """import java.io.*;
import java.math.*;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.Recording;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner;
"""
NUMBERS = {"int": "Integer", "long": "Long", "float": "Float", "double": "Double"}


@dataclass
class Field:
    name: str
    type: str

    @property
    def writable(self) -> bool:
        return self.type == "Text" or self.type.endswith("Writable")

    @property
    def plain(self) -> str:
        """The type that emit() takes for this field."""
        if self.type in ("Text", "String"):
            return "String"
        return self.type.removesuffix("Writable").replace("Integer", "int").lower()

    @property
    def capitalised(self) -> str:
        return self.name[0].upper() + self.name[1:]

    def write(self) -> str:
        wire = "UTF" if self.plain == "String" else self.plain.capitalize()
        return f"{self.name}.write(out);" if self.writable else f"out.write{wire}({self.name});"

    def read(self) -> str:
        wire = "UTF" if self.plain == "String" else self.plain.capitalize()
        return f"{self.name}.readFields(in);" if self.writable else f"{self.name} = in.read{wire}();"

    def compare(self, a: str, b: str) -> str:
        if self.writable or self.type == "String":
            return f"{a}.compareTo({b})"
        return f"{NUMBERS[self.plain]}.compare({a}, {b})"

    def hash(self, value: str) -> str:
        if self.writable or self.type == "String":
            return f"{value}.hashCode()"
        return f"{NUMBERS[self.plain]}.hashCode({value})"

    def parse(self, text: str) -> str:
        return text if self.plain == "String" else f"{NUMBERS[self.plain]}.parse{self.plain.capitalize()}({text})"


def fields(specs: list[str]) -> list[Field]:
    return [Field(*(part.strip() for part in spec.split(":"))) for spec in specs]


def whole_class(java: str) -> tuple[str, str] | None:
    """The name and the source of a pasted class, less its package and imports; None for bare members."""
    found = re.search(r"^\s*(?:public\s+)?(?:static\s+)?class\s+(\w+)", java, re.MULTILINE)
    if not found:
        return None
    text = re.sub(r"^\s*(package|import)\s.*?;", "", java, flags=re.MULTILINE)
    return found[1], re.sub(r"\bprivate\s+|\bstatic\s+(?=class\b)", "", text)


class Shape:
    """A key or a value: NullWritable, one bare Writable, or a bean."""

    def __init__(self, specs: list[str], name: str | None, default_name: str) -> None:
        self.fields = fields(specs)
        self.bare = not name and len(self.fields) == 1 and self.fields[0].writable
        self.bean = bool(self.fields) and not self.bare
        self.type = (name or default_name) if self.bean else self.fields[0].type if self.bare else "NullWritable"

    def field(self, name: str) -> Field:
        return next(f for f in self.fields if f.name == name)

    def get(self, target: str, field: Field) -> str:
        return target if self.bare else f"{target}.{field.name}"

    def new(self) -> str:
        return f"new {self.type}()" if self.fields else "NullWritable.get()"

    def assign(self, target: str, values: list[str]) -> str:
        return " ".join(
            f"{self.get(target, f)}.set({v});" if f.writable else f"{self.get(target, f)} = {v};"
            for f, v in zip(self.fields, values, strict=True)
        )

    def rule(self, by: list[str], a: str, b: str) -> str:
        body = "int c;"
        for term in by:
            name, *direction = term.split()
            field = self.field(name)
            left, right = (b, a) if direction == ["desc"] else (a, b)
            body += f" if ((c = {field.compare(self.get(left, field), self.get(right, field))}) != 0) return c;"
        return body + " return 0;"

    def hash(self, by: list[Field], target: str) -> str:
        return "int h = 0; " + " ".join(f"h = 31 * h + {f.hash(self.get(target, f))};" for f in by)

    def source(self, interface: str, own: str = "") -> str:
        """The bean. A method that the job's own Java defines replaces the generated one."""
        if pasted := whole_class(own):
            return pasted[1]
        text = ' + "\\t" + '.join(f.name for f in self.fields)
        methods = {f"get{f.capitalised}": (f.type, f"return {f.name};") for f in self.fields}
        methods["hashCode"] = ("int", f"{self.hash(self.fields, 'this')} return h;")
        methods["toString"] = ("String", f'return "" + {text};')
        members = [f"{f.type} {f.name}{f' = new {f.type}()' if f.writable else ''};" for f in self.fields] + [
            f"public {result} {name}() {{ {body} }}"
            for name, (result, body) in methods.items()
            if not re.search(rf"\b{result}\s+{name}\s*\(", own)
        ]
        return f"""public class {self.type} implements {interface} {{ {" ".join(members)}
            public void write(DataOutput out) throws IOException {{ {" ".join(f.write() for f in self.fields)} }}
            public void readFields(DataInput in) throws IOException {{ {" ".join(f.read() for f in self.fields)} }}
            {own}\n}}"""


def classes(job: dict, inputs: list[Path], work: Path) -> dict[str, str]:
    """Java source by class name."""
    key = Shape(job["map"]["key"], job["map"].get("key_class"), "Key")
    value = Shape(job["map"].get("value", []), job["map"].get("value_class"), "Value")
    source: dict[str, str] = {}
    setup = comparators(job, key, source) + partitioner(job, key, value, work, source)
    if value.bean:
        source[value.type] = value.source("Writable")
    source["OracleMapper"] = mapper(job, key, value)
    source["OracleReducer"] = reducer(job, key, value)
    if "combine" in job:
        source["OracleCombiner"] = combiner(job, key, value)
        setup += "job.setCombinerClass(OracleCombiner.class);"
    shuffle = job.get("shuffle", {})
    capacity = shuffle.get("buffer_bytes", 100 << 20)
    paths = ", ".join(f"new org.apache.hadoop.fs.Path({json.dumps(str(p))})" for p in inputs)
    source["OracleSetup"] = f"""public class OracleSetup implements java.util.function.Consumer<Job> {{
        public void accept(Job job) {{ try {{
          org.apache.hadoop.conf.Configuration conf = job.getConfiguration();
          job.setMapperClass(OracleMapper.class); job.setReducerClass(OracleReducer.class);
          job.setMapOutputKeyClass({key.type}.class); job.setMapOutputValueClass({value.type}.class);
          job.setOutputKeyClass(Text.class); job.setOutputValueClass(NullWritable.class);
          job.setNumReduceTasks({job.get("partition", {}).get("reducers", 1)});
          conf.setLong("oracle.capacity", {capacity}L);
          conf.setLong("oracle.soft.limit", {int(capacity * shuffle.get("spill_percent", 0.8))}L);
          conf.set("oracle.spill.percent", "{shuffle.get("spill_percent", 0.8)}");
          conf.setInt("mapreduce.task.io.sort.factor", {shuffle.get("merge_factor", 10)});
          org.apache.hadoop.mapreduce.lib.input.FileInputFormat.setInputPaths(job, {paths});
          {setup}
        }} catch (IOException e) {{ throw new UncheckedIOException(e); }} }} }}"""
    return {name: IMPORTS + text for name, text in source.items()}


def comparators(job: dict, key: Shape, source: dict[str, str]) -> str:
    def comparator(name: str, section: dict) -> str:
        if pasted := whole_class(section.get("java", "")):
            source[pasted[0]] = pasted[1]
            return pasted[0]
        method = section.get("java") or (
            f"public int compare(WritableComparable a, WritableComparable b) {{"
            f" {key.type} x = ({key.type}) a, y = ({key.type}) b; {key.rule(section['by'], 'x', 'y')} }}"
        )
        source[name] = f"""public class {name} extends WritableComparator {{
            public {name}() {{ super({key.type}.class, true); }}\n{method}\n}}"""
        return name

    setup = ""
    sort = job.get("sort", {})
    is_compare_to = re.search(r"\bint\s+compareTo\s*\(", sort.get("java", ""))
    if key.bean:
        by = sort.get("by", [f.name for f in key.fields])
        natural = f"public int compareTo({key.type} o) {{ {key.rule(by, 'this', 'o')} }}"
        raw = re.search(r"\bint\s+compareTo\s*\(\s*Object\b", sort.get("java", ""))
        interface = "WritableComparable" if raw else f"WritableComparable<{key.type}>"
        source[key.type] = key.source(interface, sort["java"] if is_compare_to else natural)
    if ("java" in sort and not is_compare_to) or ("by" in sort and not key.bean):
        setup += f"job.setSortComparatorClass({comparator('OracleSort', sort)}.class);"
    if "group" in job:
        setup += f"job.setGroupingComparatorClass({comparator('OracleGroup', job['group'])}.class);"
    return setup


def partitioner(job: dict, key: Shape, value: Shape, work: Path, source: dict[str, str]) -> str:
    section = job.get("partition", {})
    if "split_points" in section:
        suffix = {"long": "L", "float": "f"}
        appends = " ".join(
            key.assign("k", [json.dumps(v) + suffix.get(f.plain, "") for f, v in zip(key.fields, point, strict=True)])
            + " writer.append(k, NullWritable.get());"
            for point in section["split_points"]
        )
        return f"""org.apache.hadoop.fs.Path points = new org.apache.hadoop.fs.Path({json.dumps(str(work / "points"))});
            try (SequenceFile.Writer writer = SequenceFile.createWriter(conf, SequenceFile.Writer.file(points),
                SequenceFile.Writer.keyClass({key.type}.class), SequenceFile.Writer.valueClass(NullWritable.class))) {{
              {key.type} k = {key.new()}; {appends} }}
            TotalOrderPartitioner.setPartitionFile(conf, points);
            conf.setBoolean(TotalOrderPartitioner.NATURAL_ORDER, false);
            job.setPartitionerClass(TotalOrderPartitioner.class);"""
    if pasted := whole_class(section.get("java", "")):
        source[pasted[0]] = pasted[1]
        return f"job.setPartitionerClass({pasted[0]}.class);"
    if "by" in section:
        method = f"""public int getPartition({key.type} key, {value.type} value, int reducers) {{
            {key.hash([key.field(name) for name in section["by"]], "key")} return (h & Integer.MAX_VALUE) % reducers; }}"""
    elif "java" in section:
        method = section["java"]
    else:
        return ""
    source["OraclePartitioner"] = f"public class OraclePartitioner extends Partitioner<{key.type}, {value.type}> {{\n{method}\n}}"
    return "job.setPartitionerClass(OraclePartitioner.class);"


def emit(key: Shape, value: Shape) -> str:
    every = key.fields + value.fields
    names = [f"a{i}" for i in range(len(every))]
    return f"""private Context context;
        private final {key.type} outKey = {key.new()};
        private final {value.type} outValue = {value.new()};
        private void emit({", ".join(f"{f.plain} {n}" for f, n in zip(every, names))})
            throws IOException, InterruptedException {{
          {key.assign("outKey", names[: len(key.fields)])} {value.assign("outValue", names[len(key.fields) :])}
          context.write(outKey, outValue); }}"""


def guarded(body: str) -> str:
    return f"try {{\n{body}\n}} catch (RuntimeException thrown) {{ Recording.fail(thrown); throw thrown; }}"


def mapper(job: dict, key: Shape, value: Shape) -> str:
    columns = fields(job["input"].get("columns", []))
    separator = job["input"].get("separator", "\t")
    pattern = json.dumps("\\|" if separator == "|" else separator)
    split = f"String[] oracleCells = line.split({pattern}, -1);" if columns else ""
    parse = " ".join(f"{c.plain} {c.name} = {c.parse(f'oracleCells[{i}]')};" for i, c in enumerate(columns))
    body = job["map"].get("java") or f"emit({', '.join(f.name for f in key.fields + value.fields)});"
    return f"""public class OracleMapper extends Mapper<LongWritable, Text, {key.type}, {value.type}> {{
        {emit(key, value)}
        protected void map(LongWritable oracleOffset, Text oracleLine, Context context)
            throws IOException, InterruptedException {{
          this.context = context; String line = oracleLine.toString();
          {guarded(split + parse + body)} }} }}"""


def combiner(job: dict, key: Shape, value: Shape) -> str:
    return f"""public class OracleCombiner extends Reducer<{key.type}, {value.type}, {key.type}, {value.type}> {{
        {emit(key, value)}
        protected void reduce({key.type} key, Iterable<{value.type}> values, Context context)
            throws IOException, InterruptedException {{
          this.context = context; {guarded(job["combine"]["java"])} }} }}"""


def reducer(job: dict, key: Shape, value: Shape) -> str:
    identity = f"for ({value.type} value : values) write({'key, value' if value.fields else 'key'});"
    # Values that the job's code leaves unread are drained, so that the recording holds whole groups.
    recorded = f"""List<String> group = Recording.newGroup(context.getTaskAttemptID().getTaskID().getId());
        Iterator<{value.type}> real = values.iterator();
        Iterator<{value.type}> seen = new Iterator<>() {{
          public boolean hasNext() {{ return real.hasNext(); }}
          public {value.type} next() {{ {value.type} v = real.next(); group.add(Recording.record(key, v)); return v; }} }};
        body(key, () -> seen);
        while (seen.hasNext()) seen.next();"""
    return f"""public class OracleReducer extends Reducer<{key.type}, {value.type}, Text, NullWritable> {{
        private Context context;
        private final Text outLine = new Text();
        private final StringBuilder outText = new StringBuilder();
        private void write(Object... cells) throws IOException, InterruptedException {{
          outText.setLength(0);
          for (int i = 0; i < cells.length; i++) outText.append(i == 0 ? "" : "\\t").append(cells[i]);
          outLine.set(outText.toString());
          context.write(outLine, NullWritable.get()); }}
        private void body({key.type} key, Iterable<{value.type}> values) throws IOException, InterruptedException {{
          {guarded(job.get("reduce", {}).get("java", identity))} }}
        protected void reduce({key.type} key, Iterable<{value.type}> values, Context context)
            throws IOException, InterruptedException {{
          this.context = context; {recorded} }} }}"""
