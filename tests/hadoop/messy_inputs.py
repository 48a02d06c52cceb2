"""One table, in the forms in which people save it. An exported project must read each as the engine does."""

from pathlib import Path

COLUMNS = 'columns = ["id: String", "name: String", "mark: int", "mean: double"]'
JOB = """format = 1
[input]
files = ["data"]
{settings}
[map]
key = ["id: Text"]
value = ["name: String", "mark: int", "mean: double", "text: Text"]
java = "emit(id, name, mark, mean, line);"
"""
LINES_JOB = """format = 1
[input]
files = ["data"]
{settings}
[map]
key = ["text: Text"]
java = 'emit("[" + line + "]");'
"""
ROWS = "0000002,张三,90,1.5\n0000001,Ann Lee,-2,2.0E3\n0000003,許功蓋,7,0.25\n"
HEADER = "id,name,mark,mean\n"

# The content of each file, and the settings of [input].
TABLES: dict[str, tuple[list[str | bytes], str]] = {
    "bom-crlf": (["\ufeff" + ROWS.replace("\n", "\r\n")], COLUMNS),
    "no-last-line-end": ([ROWS.strip()], COLUMNS),
    "blank-rows": (["\n" + ROWS.replace("\n", "\n\n,,,\n  \n")], COLUMNS),
    "spaces-around-cells": ([ROWS.replace(",", " \t").replace("\n", "\u3000 \n")], COLUMNS),
    "runs-of-spaces": (['  1    a  2 \t 3.5\n2    "b  c"  4   1e2  \n'], COLUMNS),
    "four-spaces": (["1    a b    2    3.5\n2    c    4    1e2\n"], COLUMNS),
    "bars": ([ROWS.replace(",", "|")], COLUMNS),
    "decimal-commas": ([(HEADER + ROWS).replace(",", ";").replace(".", ",")], COLUMNS),
    "quotes": (['"1","Lee, ""Al""","5",.5\n2, " x " ,+6,"7."\n3,5" disk,0,0\n4,,1,1\n'], COLUMNS),
    "line-break-in-cell": (['1,"two\n\nlines",5,1\n2,"a\r\nb",6,2\n3,c,7,3\n'], COLUMNS),
    "title-and-header": (['Marks of "3b" \\u000a */\n\n' + HEADER + ROWS], COLUMNS),
    "header-in-other-order": (["Mean,extra,ID,mark,Name\n1.5,x,02,3,a\n2.5,y,01,4,b\n"], COLUMNS),
    "further-cells": ([ROWS.replace("\n", ",x,y\n")], COLUMNS.replace("]", ', "_", "_"]')),
    "header-again-and-total": ([HEADER + ROWS + HEADER + ",Total,95,\n"], COLUMNS + '\ntotals = "skip"'),
    "title-without-header": (["Marks\n" + ROWS], COLUMNS + "\ntitle_rows = 1"),
    "money": (['1,a,"1,200","-$1,200.50"\n2,b,5元,1e3\n3,c,7%,US$ 3\n'], COLUMNS + '\ndecimal_mark = "."'),
    "money-with-commas": (["1;a;1.200;1.200,50 €\n2;b;5;1,234\n"], COLUMNS + '\ndecimal_mark = ","'),
    "skipped-column": ([ROWS.replace("000000", "x,000000")], COLUMNS.replace("[", '["_", ')),
    "gb18030": ([("学号,姓名,分数,平均\n" + ROWS).encode("gb18030")], COLUMNS + '\nencoding = "GB18030"'),
    "big5-with-bars": (["1|許功蓋|1|1\n2|四會|2|2\n".encode("big5")], COLUMNS + '\nencoding = "Big5"'),
    "bom-over-setting": (["\ufeff" + ROWS], COLUMNS + '\nencoding = "GB18030"'),
    "utf-16": ([(HEADER + ROWS).replace(",", "\t").replace("\n", "\r\n").encode("utf-16")], COLUMNS),
    "files-that-differ": ([HEADER + ROWS, "9\tz\t1\t1\n", "", "mark;mean;name;id\n1;1,5;y;8\n"], COLUMNS),
}
LINES: dict[str, tuple[list[str | bytes], str]] = {
    "lines-bom": (["\ufeffa b\r\n\r\n c \n"], ""),
    "lines-gb18030": (["你好\n世界".encode("gb18030")], 'encoding = "GB18030"'),
    # Each has characters that Java's charset of the same name lacks or reads otherwise.
    "lines-shift-jis": (["①髙橋～\n".encode("cp932")], 'encoding = "Shift_JIS"'),
    "lines-cp932": (["①髙橋～\n".encode("cp932")], 'encoding = "cp932"'),
    "lines-euc-jp": ([b"\xad\xa1\xc6\xfc\n"], 'encoding = "EUC-JP"'),
    "lines-gbk": ([b"\x80" + "朱镕基\n".encode("gbk")], 'encoding = "GBK"'),
    "lines-korean": (["똠방각하\n".encode("cp949")], 'encoding = "KS_C_5601-1987"'),
    "lines-mac": (["café\n".encode("mac_roman")], 'encoding = "macintosh"'),
    "lines-thai": (["ไทย…\n".encode("cp874")], 'encoding = "TIS-620"'),
    "lines-utf-16-without-bom": (["你好\nb\n".encode("utf-16-le")], 'encoding = "UTF-16"'),
    # These mean the same in both.
    "lines-gb2312": (["你好・―\n".encode("gb2312")], 'encoding = "GB2312"'),
    "lines-euc-kr": (["한글\n".encode("euc_kr")], 'encoding = "EUC-KR"'),
    "lines-windows-949": (["똠방각하\n".encode("cp949")], 'encoding = "windows-949"'),
    "lines-latin-1": ([b"caf\xe9 \x80\n"], 'encoding = "latin1"'),
    "lines-windows-1252": (["café €\n".encode("cp1252")], 'encoding = "windows-1252"'),
    "lines-under-header": (["Title\n\nword\na\nword\n\nb\n"], "header = true\ntitle_rows = 1"),
    "lines-lone-cr": (["c\rb\na\r"], ""),
}


def write_jobs(root: Path) -> dict[str, Path]:
    jobs: dict[str, Path] = {}
    for template, cases in ((JOB, TABLES), (LINES_JOB, LINES)):
        for name, (files, settings) in cases.items():
            # Neither reads a subfolder.
            (root / name / "data" / "old").mkdir(parents=True)
            (root / name / "data" / "old" / "marks.csv").write_text(ROWS, encoding="utf-8")
            for number, content in enumerate(files):
                data = content.encode() if isinstance(content, str) else content
                (root / name / "data" / f"marks {number}.csv").write_bytes(data)
            jobs[name] = root / name / "job.toml"
            jobs[name].write_text(template.format(settings=settings), encoding="utf-8")
    for kind, text in (("table", JOB.format(settings=COLUMNS)), ("lines", LINES_JOB.format(settings=""))):
        # The job lies in the folder that it reads, beside a file that is read only if it is named.
        for name, path in ((f"{kind}-job-in-its-folder", "."), (f"{kind}-name-with-underscore", "_job-data.txt")):
            (root / name).mkdir()
            (root / name / "marks.toml").write_text(ROWS, encoding="utf-8")
            (root / name / "_job-data.txt").write_text("9,z,1,1\n", encoding="utf-8")
            jobs[name] = root / name / "job.toml"
            jobs[name].write_text(text.replace('["data"]', f'["{path}"]'), encoding="utf-8")
    return jobs
