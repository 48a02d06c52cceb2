#include "app/window/data/table_draft.h"

#include "app/window/session/background.h"
#include "core/base/literals.h"
#include "core/job/names.h"

#include <algorithm>
#include <utility>

namespace shufflescope {

TableDraft::TableDraft(const InputSpec &input, bool ofJob, QObject *parent)
    : QObject(parent), m_background(new Background(this)), m_reading{input},
      m_guess(ofJob ? Guess::Nothing : Guess::ColumnsOrLines), m_ofJob(ofJob)
{
    refresh();
}

void TableDraft::whenCurrent(std::function<void()> action)
{
    if (m_busy)
        m_waiting.push_back(std::move(action));
    else
        action();
}

void TableDraft::setFiles(const QStringList &files)
{
    InputSpec &input = m_reading.input;
    input.files = files;
    input.text.reset();
    input.separator.clear();
    input.encoding.clear();
    forgetHowItWasRead();
    m_model.reset();
    m_hasTypedData = false;
    if (!m_ofJob)
        m_guess = Guess::ColumnsOrLines;
    refresh();
}

void TableDraft::setText(const QString &text)
{
    m_hasTypedData = true;
    m_model.reset();
    replaceData(text);
}

void TableDraft::generate(const std::vector<RuleTerm> &order, const GeneratorSettings &settings)
{
    if (!m_model && m_busy)
        return whenCurrent([this, order, settings] { generate(order, settings); });
    if (!m_model)
        m_model = m_preview;
    m_guess = Guess::Nothing;
    m_reading = {m_model->reading.input};
    forgetHowItWasRead();
    if (!m_reading.input.columns.empty())
        m_reading.input.header = false;
    replaceData(generateTable(*m_model, order, settings));
}

void TableDraft::stopGenerating()
{
    whenCurrent([this] {
        if (!m_model)
            return;
        m_reading = std::exchange(m_model, std::nullopt)->reading;
        if (!m_ofJob && m_reading.input.columns.empty())
            m_guess = Guess::ColumnsOrLines;
        refresh();
    });
}

void TableDraft::setSeparator(const std::optional<QString> &separator)
{
    m_reading.input.separator = separator.value_or(QString());
    m_reading.columnsFromEnd = 0;
    if (!separator) {
        m_reading.input.columns.clear();
        m_reading.questions.clear();
        m_guess = Guess::Nothing;
    } else if (!m_ofJob || m_reading.input.columns.empty()) {
        m_guess = Guess::Columns;
    }
    refresh();
}

void TableDraft::setHeader(std::optional<bool> header)
{
    m_reading.input.header = header;
    refresh();
}

void TableDraft::setTitleRows(std::optional<int> count)
{
    m_reading.input.titleRows = count;
    refresh();
}

void TableDraft::setDecimalMark(const QString &mark)
{
    m_reading.input.decimalMark = mark;
    refresh();
}

void TableDraft::setTotals(TotalRows totals)
{
    m_reading.input.totals = totals;
    refresh();
}

void TableDraft::setEncoding(const QString &encoding)
{
    m_reading.input.encoding = encoding == u"UTF-8" ? QString() : encoding;
    refresh();
}

void TableDraft::setColumn(int index, Column column)
{
    keepGuesses();
    std::vector<Column> &columns = m_reading.input.columns;
    if (index >= std::ssize(columns))
        return;
    QStringList others = namesOf(columns);
    others.removeAt(index);
    if (column.name.isEmpty() || column.isSkipped())
        column.name = u"_"_s;
    else if (!isJavaName(column.name) || column.name == u"line" || others.contains(column.name))
        column.name = columnNamesFor(others << column.name).back();
    if (column.isSkipped() || column.type != columns[index].type)
        std::erase_if(m_reading.questions,
                      [&](const TypeQuestion &asked) { return std::cmp_equal(asked.column, index); });
    columns[index] = column;
    refresh();
}

void TableDraft::setColumnType(size_t index, ScalarType type)
{
    keepGuesses();
    std::erase_if(m_reading.questions, [&](const TypeQuestion &asked) { return asked.column == index; });
    if (index < m_reading.input.columns.size())
        m_reading.input.columns[index].type = type;
    refresh();
}

void TableDraft::skipCellsUpTo(size_t count)
{
    keepGuesses();
    m_reading.input.columns.resize(std::max(count, m_reading.input.columns.size()), {u"_"_s});
    refresh();
}

void TableDraft::setColumnsFromEnd(int count)
{
    m_reading.columnsFromEnd = count;
    guessColumns();
}

void TableDraft::guessColumns()
{
    m_guessesOnce = true;
    refresh();
}

/// Once the user has changed a column, nothing is guessed again. The header may have been known only by the names that
/// the columns had, so how the table was read is kept as well.
void TableDraft::keepGuesses()
{
    const bool wasGuessed = m_guess != Guess::Nothing || m_guessesOnce;
    if (wasGuessed) {
        m_reading.input.columns = m_preview.reading.input.columns;
        m_reading.questions = m_preview.reading.questions;
    }
    InputSpec &input = m_reading.input;
    const InputSpec &decided = m_preview.decided;
    if (wasGuessed || !m_busy) {
        input.separator = input.separator.isEmpty() ? decided.separator : input.separator;
        input.decimalMark = input.decimalMark.isEmpty() ? decided.decimalMark : input.decimalMark;
        input.header = input.header ? input.header : decided.header;
        input.titleRows = input.titleRows ? input.titleRows : decided.titleRows;
    }
    m_guess = Guess::Nothing;
    m_guessesOnce = false;
}

/// What the user said of some data does not hold for other data.
void TableDraft::forgetHowItWasRead()
{
    m_reading.input.header.reset();
    m_reading.input.titleRows.reset();
    m_reading.input.decimalMark.clear();
    m_reading.input.totals = TotalRows::Refuse;
    m_reading.columnsFromEnd = 0;
    m_reading.questions.clear();
}

void TableDraft::replaceData(const QString &text)
{
    m_reading.input.files.clear();
    m_reading.input.encoding.clear();
    m_reading.input.text = text;
    refresh();
}

void TableDraft::refresh()
{
    m_busy = true;
    emit changed();
    const auto show = [this](const TablePreview &preview) {
        m_busy = false;
        m_preview = preview;
        if (std::exchange(m_guessesOnce, false) && m_guess == Guess::Nothing)
            m_reading = preview.reading;
        emit previewChanged();
        for (std::function<void()> &action : std::exchange(m_waiting, {}))
            whenCurrent(std::move(action));
    };
    m_background->start(
        [show, reading = m_reading,
         guess = m_guessesOnce ? Guess::Columns : m_guess](const Cancellation &cancellation) {
            return [show, preview = previewTable(reading, guess, cancellation)] { show(preview); };
        },
        [show, reading = m_reading](const Error &error) {
            TablePreview failed;
            failed.reading = reading;
            failed.error = error;
            show(failed);
        });
}

} // namespace shufflescope
