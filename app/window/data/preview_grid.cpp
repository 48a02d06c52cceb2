#include "app/window/data/preview_grid.h"

#include "app/window/data/controls.h"
#include "app/window/session/preferences.h"
#include "app/window/style/list_box.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"
#include "core/input/cell_value.h"

#include <QHeaderView>
#include <QLineEdit>

namespace shufflescope {
namespace {

constexpr int nameRow = 0;
constexpr int typeRow = 1;

ListItems typeItems()
{
    return {{int(ScalarType::String), Message("Data", "Text (String)")},
            {int(ScalarType::Int), Message("Data", "Whole (int)")},
            {int(ScalarType::Long), Message("Data", "Whole (long)")},
            {int(ScalarType::Double), Message("Data", "Decimal (double)")},
            {int(ScalarType::Float), Message("Data", "Decimal (float)")}};
}

qint64 lineOfError(const TablePreview &preview)
{
    return preview.error && preview.error->location.file == preview.file ? preview.error->location.line : 0;
}

} // namespace

PreviewGrid::PreviewGrid(const Preferences &preferences) : m_preferences(preferences)
{
    nameControl(this, u"previewGrid"_s, Message("Data", "Preview of the data"));
    horizontalHeader()->hide();
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setWordWrap(false);
    connect(this, &QTableWidget::itemChanged, this, &PreviewGrid::editCell);
}

void PreviewGrid::setPreview(const TablePreview &preview)
{
    const QSignalBlocker quiet(this);
    const int count = static_cast<int>(preview.reading.input.columns.size());
    if (count != std::ssize(m_preview.reading.input.columns))
        setRowCount(0);
    m_preview = preview;
    const int line = fontMetrics().height();
    verticalHeader()->setDefaultSectionSize(line + 6);
    horizontalHeader()->setDefaultSectionSize(
        fontMetrics().horizontalAdvance(Message("Data", "Decimal (double)").text()) + 2 * line);
    horizontalHeader()->setStretchLastSection(count == 0);
    setColumnCount(std::max(1, count));
    setRowCount(firstDataRow() + static_cast<int>(preview.rows.size()));
    for (int index = 0; index < count; ++index)
        showColumn(index);
    QStringList labels;
    if (count > 0) {
        labels = {Message("Data", "Name").text(), Message("Data", "Type").text()};
        setRowHeight(nameRow, line + 10);
        setRowHeight(typeRow, line + 10);
    }
    for (const PreviewRow &row : preview.rows)
        labels += QString::number(row.line);
    setVerticalHeaderLabels(labels);
    showRows();
}

void PreviewGrid::showColumn(int index)
{
    if (!cellWidget(nameRow, index)) {
        auto *name = new QLineEdit;
        auto *type = new ListBox;
        setLook(name, WidgetLook::Heading);
        nameControl(name, u"columnName%1"_s.arg(index), Message("Data", "Name of column %1").arg(index + 1));
        nameControl(type, u"columnType%1"_s.arg(index), Message("Data", "Type of column %1").arg(index + 1));
        setCellWidget(nameRow, index, name);
        setCellWidget(typeRow, index, type);
        const auto report = [this, index, name, type] {
            name->setModified(false);
            emit columnEdited(index, {name->text().trimmed(), static_cast<ScalarType>(type->currentData().toInt())});
        };
        connect(type, &QComboBox::activated, this, report);
        connect(name, &QLineEdit::editingFinished, this, [name, report] {
            if (name->isModified())
                report();
        });
    }
    const Column &column = m_preview.reading.input.columns[index];
    auto *name = static_cast<QLineEdit *>(cellWidget(nameRow, index));
    name->setPlaceholderText(Message("Data", "(skipped)").text());
    if (const QString text = column.isSkipped() ? QString() : column.name; !name->isModified() && name->text() != text)
        name->setText(text);
    fillList(static_cast<QComboBox *>(cellWidget(typeRow, index)), typeItems(), int(column.type));
}

void PreviewGrid::showRows()
{
    const std::vector<Column> &columns = m_preview.reading.input.columns;
    const Theme theme = m_preferences.theme();
    for (int r = 0; r < std::ssize(m_preview.rows); ++r) {
        const PreviewRow &row = m_preview.rows[r];
        const bool hasError = row.line == lineOfError(m_preview);
        for (int c = 0; c < columnCount(); ++c) {
            const Column column = columns.empty() ? Column() : columns[c];
            const QString text = m_preview.cell(row, c);
            auto *cell = new QTableWidgetItem(text);
            if (!m_preview.text || m_preview.cellIndex(row, c) < 0)
                cell->setFlags(cell->flags() & ~Qt::ItemIsEditable);
            if (column.type != ScalarType::String)
                cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            if (hasError)
                cell->setBackground(theme.dangerWash);
            if (column.isSkipped())
                cell->setForeground(theme.mutedText);
            else if (hasError && !parseCell(text.toStdString(), column.type, m_preview.decimalMark))
                cell->setForeground(theme.danger);
            if (text.size() > 10)
                cell->setToolTip(plainToolTip(text.left(1000)));
            setItem(firstDataRow() + r, c, cell);
        }
        if (hasError)
            scrollToItem(item(firstDataRow() + r, 0));
    }
}

void PreviewGrid::editCell(const QTableWidgetItem *item)
{
    PreviewRow &row = m_preview.rows.at(item->row() - firstDataRow());
    const qsizetype cell = m_preview.cellIndex(row, item->column());
    const QString text = withCellReplaced(m_preview, row, cell, item->text());
    // The next edit may come before the new preview does.
    m_preview.text = text;
    if (cell < row.cells.size())
        row.cells[cell] = item->text();
    emit textEdited(text);
}

int PreviewGrid::firstDataRow() const
{
    return m_preview.reading.input.columns.empty() ? 0 : typeRow + 1;
}

} // namespace shufflescope
