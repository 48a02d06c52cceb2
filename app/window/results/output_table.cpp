#include "app/window/results/output_table.h"

#include "app/window/session/preferences.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace shufflescope {
namespace {

constexpr int linePixels = 14;
constexpr int margin = 3;
constexpr int barWidth = 3;
constexpr int textIndent = 8;
/// Cells beyond these share the last column.
constexpr int maxAlignedCells = 12;

QStringList cellsOf(const QString &line)
{
    QStringList cells = line.left(1000).split(u'\t');
    if (cells.size() > maxAlignedCells)
        cells = cells.first(maxAlignedCells - 1) << cells.sliced(maxAlignedCells - 1).join(u' ');
    return cells;
}

} // namespace

/// The parts' headings and lines, dealt into columns.
class OutputModel : public QAbstractTableModel {
public:
    struct Entry {
        enum class Kind { Nothing, Heading, Name, Empty, Line };
        Kind kind = Kind::Nothing;
        const ShownPart *part = nullptr;
        const ShownPart::Line *line = nullptr;
        bool opensGroup = false;
        bool closesGroup = false;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setParts(std::vector<ShownPart> parts)
    {
        beginResetModel();
        m_parts = std::move(parts);
        m_columns.clear();
        longestCells.clear();
        for (const ShownPart &part : m_parts) {
            for (const ShownPart::Line &line : part.lines)
                noteLongest(cellsOf(line.text));
        }
        endResetModel();
    }

    void deal(bool sideBySide)
    {
        const size_t columns = sideBySide ? m_parts.size() : 1;
        if (columns == m_columns.size())
            return;
        beginResetModel();
        m_columns.assign(columns, {});
        for (size_t i = 0; i < m_parts.size(); ++i)
            append(m_parts[i], m_columns[sideBySide ? i : 0]);
        endResetModel();
    }

    [[nodiscard]] const std::vector<ShownPart> &parts() const { return m_parts; }
    [[nodiscard]] int partCount() const { return static_cast<int>(m_parts.size()); }

    [[nodiscard]] Entry at(const QModelIndex &index) const
    {
        const std::vector<Entry> &column = m_columns[index.column()];
        return index.row() < std::ssize(column) ? column[index.row()] : Entry();
    }

    [[nodiscard]] QModelIndex lastWrittenAt(int when) const
    {
        for (int column = 0; column < columnCount(); ++column) {
            for (int row = static_cast<int>(m_columns[column].size()) - 1; row >= 0; --row) {
                if (const ShownPart::Line *line = m_columns[column][row].line; line && line->step == when)
                    return index(row, column);
            }
        }
        return {};
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override
    {
        size_t rows = 0;
        for (const std::vector<Entry> &column : m_columns)
            rows = std::max(rows, column.size());
        return parent.isValid() ? 0 : static_cast<int>(rows);
    }

    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        const Entry entry = at(index);
        if (entry.kind == Entry::Kind::Nothing || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const QString text = entry.line                         ? entry.line->text
                             : entry.kind == Entry::Kind::Empty ? entry.part->absence
                                                                : entry.part->name;
        return role == Qt::DisplayRole ? text : plainToolTip(text.left(2000));
    }

    /// The longest text in each cell of a line, which sets the width of that cell in all lines.
    QStringList longestCells;
    std::vector<int> cellWidths;
    int step = 0;

private:
    void noteLongest(const QStringList &cells)
    {
        // A line of one cell, such as a rule between groups, runs across the others.
        if (cells.size() == 1 && longestCells.size() > 1)
            return;
        if (cells.size() > 1 && longestCells.size() == 1)
            longestCells.clear();
        longestCells.resize(std::max(longestCells.size(), cells.size()));
        for (int i = 0; i < cells.size(); ++i) {
            if (cells[i].toUtf8().size() > longestCells[i].toUtf8().size())
                longestCells[i] = cells[i];
        }
    }

    void append(const ShownPart &part, std::vector<Entry> &column) const
    {
        column.push_back({Entry::Kind::Heading, &part});
        if (m_columns.size() > 1)
            column.push_back({Entry::Kind::Name, &part});
        if (part.lines.empty())
            column.push_back({Entry::Kind::Empty, &part});
        const std::vector<ShownPart::Line> &lines = part.lines;
        for (size_t i = 0; i < lines.size(); ++i) {
            column.push_back({Entry::Kind::Line, &part, &lines[i], i == 0 || lines[i - 1].group != lines[i].group,
                              i + 1 == lines.size() || lines[i + 1].group != lines[i].group});
        }
    }

    std::vector<ShownPart> m_parts;
    std::vector<std::vector<Entry>> m_columns;
};

namespace {

class OutputDelegate : public QStyledItemDelegate {
public:
    OutputDelegate(const OutputModel &model, const Preferences &preferences, QObject *parent)
        : QStyledItemDelegate(parent), m_model(model), m_preferences(preferences)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        using Kind = OutputModel::Entry::Kind;
        const OutputModel::Entry entry = m_model.at(index);
        const Theme theme = m_preferences.theme();
        QRect room = option.rect.adjusted(margin, 0, -margin, 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (entry.kind == Kind::Line)
            paintLine(*painter, room, entry, theme);
        if (entry.kind == Kind::Heading && !entry.part->label.isEmpty())
            room.setLeft(paintChip(*painter, room, *entry.part, theme) + textIndent);
        if (entry.kind == Kind::Name || entry.kind == Kind::Empty ||
            (entry.kind == Kind::Heading && m_model.columnCount() == 1)) {
            painter->setFont(textFont(pixels(smallestTextPixels)));
            painter->setPen(theme.mutedText);
            painter->drawText(room.adjusted(0, 0, margin, 0), Qt::AlignVCenter, index.data().toString());
        }
        const bool isChosen = entry.line && index == static_cast<const QTableView *>(parent())->currentIndex();
        if (isChosen || option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
            painter->setPen(QPen(theme.text, 1, Qt::DotLine));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
        painter->restore();
    }

private:
    [[nodiscard]] int pixels(int size) const { return qRound(size * m_preferences.zoom()); }

    /// Returns its right edge.
    int paintChip(QPainter &painter, const QRect &room, const ShownPart &part, const Theme &theme) const
    {
        const QString &label = part.label;
        painter.setFont(textFont(pixels(smallestTextPixels), true));
        QRect chip = room.adjusted(0, 2, 0, -2);
        if (m_model.columnCount() == 1)
            chip.setWidth(painter.fontMetrics().horizontalAdvance(label) + 2 * textIndent);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.partition(part.reducer));
        painter.drawRoundedRect(chip, 4, 4);
        painter.setPen(theme.onPartition(part.reducer));
        painter.drawText(chip, Qt::AlignCenter, label);
        return chip.right();
    }

    void paintLine(QPainter &painter, const QRect &room, const OutputModel::Entry &entry, const Theme &theme) const
    {
        const bool written = entry.line->step <= m_model.step;
        const bool current = entry.line->step == m_model.step;
        const QRect band = room.adjusted(0, entry.opensGroup ? 2 : 0, 0, entry.closesGroup ? -2 : 0);
        painter.setOpacity(written ? 1 : 0.45);
        if (current || entry.line->group >= 0)
            painter.fillRect(band, current ? theme.accent : theme.partitionWash(entry.part->reducer));
        painter.fillRect(QRect(band.topLeft(), QSize(barWidth, band.height())), theme.partition(entry.part->reducer));
        painter.setOpacity(1);
        painter.setFont(codeFont(pixels(linePixels), current));
        painter.setPen(current ? theme.onAccent : written ? theme.text : theme.mutedText);

        const QStringList cells = cellsOf(entry.line->text);
        QRect rest = room.adjusted(textIndent, 0, 0, 0);
        for (int i = 0; i < cells.size() && rest.width() > 0; ++i) {
            const bool last = i + 1 == cells.size();
            const bool isCut = !last && m_model.cellWidths[i] + pixels(linePixels) > rest.width();
            const QString text = isCut ? cells.sliced(i).join(u' ') : cells[i];
            const int width = last || isCut ? rest.width() : m_model.cellWidths[i];
            painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, width));
            rest.setLeft(rest.left() + width);
        }
    }

    const OutputModel &m_model;
    const Preferences &m_preferences;
};

} // namespace

OutputTable::OutputTable(const Preferences &preferences, QWidget *parent)
    : QTableView(parent), m_preferences(preferences), m_model(new OutputModel(this))
{
    setModel(m_model);
    setItemDelegate(new OutputDelegate(*m_model, preferences, this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
    }
    const auto choose = [this](const QModelIndex &index) {
        if (const ShownPart::Line *line = m_model->at(index).line; line && line->step >= 0)
            emit stepChosen(line->step);
    };
    connect(this, &QTableView::clicked, this, choose);
    connect(this, &QTableView::activated, this, choose);
    connect(&preferences, &Preferences::zoomChanged, this, &OutputTable::arrange);
}

void OutputTable::setParts(std::vector<ShownPart> parts)
{
    m_model->setParts(std::move(parts));
    arrange();
}

void OutputTable::setStep(int step)
{
    const auto [earlier, later] = std::minmax({std::exchange(m_model->step, step), step});
    const QModelIndex written = m_model->lastWrittenAt(step);
    if (written.isValid() && !(chosenLine() && chosenLine()->step == step))
        setCurrentIndex(written);
    scrollTo(written);
    // Only the lines in sight that were written between the two steps look different now.
    const int lastRow = rowAt(viewport()->height() - 1) < 0 ? m_model->rowCount() - 1 : rowAt(viewport()->height() - 1);
    for (int row = std::max(0, rowAt(0)); row <= lastRow; ++row) {
        for (int column = 0; column < m_model->columnCount(); ++column) {
            const QModelIndex index = m_model->index(row, column);
            if (const ShownPart::Line *line = m_model->at(index).line;
                line && line->step >= earlier && line->step <= later)
                update(index);
        }
    }
}

const ShownPart::Line *OutputTable::chosenLine() const
{
    return currentIndex().isValid() ? m_model->at(currentIndex()).line : nullptr;
}

void OutputTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    arrange();
}

void OutputTable::arrange()
{
    const double zoom = m_preferences.zoom();
    const QFontMetrics metrics(codeFont(qRound(linePixels * zoom)));
    const int space = metrics.horizontalAdvance(u' ');
    int lineWidth = 2 * margin + textIndent - space;
    m_model->cellWidths.clear();
    for (const QString &cell : std::as_const(m_model->longestCells))
        lineWidth += m_model->cellWidths.emplace_back(metrics.horizontalAdvance(cell) + space);
    const QFontMetrics small(textFont(qRound(smallestTextPixels * zoom)));
    int nameWidth = 0;
    for (const ShownPart &part : m_model->parts())
        nameWidth = std::max(nameWidth, small.horizontalAdvance(part.name));

    // Judged with room for a scroll bar, so that the bar's coming and going cannot change the answer.
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    m_model->deal(m_model->partCount() > 1 && m_model->partCount() * std::max(lineWidth, nameWidth + margin) <= room);
    verticalHeader()->setDefaultSectionSize(qRound(22 * zoom));
    const int columns = std::max(1, m_model->columnCount());
    horizontalHeader()->setDefaultSectionSize(
        std::max(viewport()->width() / columns, std::min(lineWidth, 4 * width())));
    setHorizontalScrollMode(ScrollPerPixel);
}

} // namespace shufflescope
