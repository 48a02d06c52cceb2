#include "tests/core/support/table_fixture.h"

#include "core/job/job_file.h"
#include "core/record/field_text.h"
#include "tests/core/support/files.h"

#include <QTest>

namespace shufflescope::test {
namespace {

QString shown(const Row &row)
{
    QStringList cells;
    for (const Scalar &cell : row.cells) {
        std::string text;
        if (const auto *view = std::get_if<std::string_view>(&cell))
            text = *view;
        else if (const auto *fraction = std::get_if<double>(&cell))
            appendJavaDouble(text, *fraction);
        else if (const auto *single = std::get_if<float>(&cell))
            appendJavaFloat(text, *single);
        else
            text = std::to_string(cell.index() == 0 ? std::get<0>(cell) : std::get<1>(cell));
        cells += QString::fromStdString(text);
    }
    return row.cells.empty() ? '<' + QString::fromStdString(std::string(row.line)) + '>' : cells.join('/');
}

} // namespace

QStringList rowsOf(RowReader &reader, bool withLines)
{
    QStringList rows;
    while (const Row *row = reader.next())
        rows += (withLines ? QString::number(reader.lineNumber()) + ':' : QString()) + shown(*row);
    return rows;
}

QString readAll(const InputSpec &spec, bool withLines)
{
    const std::unique_ptr<Input> input = openInput(spec);
    QStringList splits;
    for (int i = 0; i < std::ssize(input->splits()); ++i)
        splits += rowsOf(*input->read(i), withLines).join(' ');
    return splits.join(" | ");
}

QString problemOf(const InputSpec &spec)
{
    try {
        return "No error, but " + readAll(spec);
    } catch (const Error &error) {
        return error.kind == Error::Kind::BadInput ? error.text() : "Another kind of error";
    }
}

InputSpec TableFixture::specFor(const QByteArray &content, const QByteArray &settings) const
{
    writeFile(path("数据.csv"), content);
    const QByteArray toml =
        "format = 2\n[map]\nkey = ['k: int']\njava = ';'\n[input]\nfiles = ['数据.csv']\n" + settings;
    return parseJob(toml, path("job.toml")).input;
}

void TableFixture::addColumns()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QByteArray>("settings");
    QTest::addColumn<QString>("expected");
}

void TableFixture::row(const char *name, const QByteArray &content, const QByteArray &settings, const QString &expected)
{
    QTest::newRow(name) << content << settings << expected;
}

} // namespace shufflescope::test
