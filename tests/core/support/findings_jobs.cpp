#include "tests/core/support/findings_jobs.h"

#include "core/job/job_file.h"

namespace shufflescope::test {

QString idsOf(const Findings &findings)
{
    QStringList ids;
    for (const Finding &finding : findings.list)
        ids += idOf(finding.kind);
    return ids.join(' ');
}

Job jobOf(const QString &rows, const QString &columns, const QString &rest)
{
    const QString toml = "format = 1\n[input]\nseparator = ' '\nheader = false\ntext = '''\n" +
                         QString(rows).replace(';', '\n') + "'''\ncolumns = [" + columns + "]\n[map]\n" + rest;
    return parseJob(toml.toUtf8(), "job.toml");
}

QString rowsOf(int count, const std::function<QString(int)> &row)
{
    QStringList rows;
    for (int i = 0; i < count; ++i)
        rows += row(i);
    return rows.join(';');
}

QString sortBy(const QString &body)
{
    return "[sort]\njava = '''public int compareTo(Key o) { " + body + " }'''\n";
}

QString groupBy(const QString &body)
{
    return "[group]\njava = '''public int compare(WritableComparable a, WritableComparable b) {"
           " Key x = (Key) a, y = (Key) b; " +
           body + " }'''\n";
}

QString combining(const QString &combine, const QString &reduce, int bufferBytes)
{
    return QString("[combine]\njava = '''%1'''\n[reduce]\njava = '''%2'''\n[shuffle]\nbuffer_bytes = %3\n")
        .arg(combine, reduce, QString::number(bufferBytes));
}

} // namespace shufflescope::test
