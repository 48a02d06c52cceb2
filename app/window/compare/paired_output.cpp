#include "app/window/compare/paired_output.h"

#include "app/window/session/preferences.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"
#include "core/trace/queries.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace shufflescope {

class PairedOutputModel : public QAbstractTableModel {
public:
    struct Row {
        int reducer = 0;
        /// None for the heading of a part.
        std::optional<LinePair> lines = {};
        /// For each run, the row lies between two lines of one group.
        std::array<bool, 2> isInGroup = {};
    };

    using QAbstractTableModel::QAbstractTableModel;

    void reset(const std::array<std::shared_ptr<const Trace>, 2> &traces, std::vector<Row> rows)
    {
        beginResetModel();
        m_traces = traces;
        m_rows = std::move(rows);
        endResetModel();
    }

    [[nodiscard]] const Row &rowAt(const QModelIndex &index) const { return m_rows[index.row()]; }

    /// The cell's line, or one `offset` lines from it in its part; null if there is none.
    [[nodiscard]] const TracedOutputLine *lineAt(const QModelIndex &index, int offset = 0) const
    {
        const Row &row = rowAt(index);
        const int line = !row.lines ? -1 : index.column() == 0 ? row.lines->first : row.lines->second;
        if (line < 0)
            return nullptr;
        const auto &lines = partOf(*m_traces.at(index.column()), row.reducer).lines;
        return line + offset >= 0 && line + offset < std::ssize(lines) ? &lines[line + offset] : nullptr;
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : 2; }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        constexpr qsizetype longest = 1000;
        const Row &row = rowAt(index);
        if (role == PairedOutput::differsRole)
            return row.lines && row.lines->differs;
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const Trace &trace = *m_traces.at(index.column());
        const TracedOutputLine *line = lineAt(index);
        if (!row.lines && !trace.failure && row.reducer < partCountOf(trace))
            return partOf(trace, row.reducer).partName;
        if (!line)
            return {};
        return role == Qt::DisplayRole ? line->text.left(longest) : plainToolTip(line->text.left(longest));
    }

private:
    std::array<std::shared_ptr<const Trace>, 2> m_traces;
    std::vector<Row> m_rows;
};

namespace {

constexpr qsizetype tabColumns = 5;

class PairedOutputDelegate : public QStyledItemDelegate {
public:
    PairedOutputDelegate(const PairedOutputModel &model, const Preferences &preferences, QObject *parent)
        : QStyledItemDelegate(parent), m_model(model), m_preferences(preferences)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect room = option.rect.adjusted(4, 0, -4, 0);
        painter->save();
        if (m_model.lineAt(index))
            paintLine(*painter, room, index);
        else if (m_model.rowAt(index).isInGroup.at(index.column()))
            paintBand(*painter, room, index);
        else if (index.data().isValid())
            paintHeading(*painter, room, index);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(m_preferences.theme().text, 1, Qt::DotLine));
            painter->drawRect(option.rect.adjusted(1, 1, -2, -2));
        }
        painter->restore();
    }

private:
    [[nodiscard]] int pixels(int size) const { return qRound(size * m_preferences.zoom()); }

    void paintHeading(QPainter &painter, const QRect &room, const QModelIndex &index) const
    {
        const int reducer = m_model.rowAt(index).reducer;
        painter.setFont(textFont(pixels(13), true));
        painter.setPen(m_preferences.theme().text);
        painter.drawText(room, Qt::AlignVCenter, u"P%1 · %2"_s.arg(reducer).arg(index.data().toString()));
    }

    void paintBand(QPainter &painter, const QRect &band, const QModelIndex &index) const
    {
        const Theme theme = m_preferences.theme();
        const int reducer = m_model.rowAt(index).reducer;
        painter.fillRect(band, theme.partitionWash(reducer));
        painter.fillRect(QRect(band.topLeft(), QSize(4, band.height())), theme.partition(reducer));
    }

    void paintLine(QPainter &painter, const QRect &room, const QModelIndex &index) const
    {
        const Theme theme = m_preferences.theme();
        const auto gapTo = [&](int offset) {
            const TracedOutputLine *neighbour = m_model.lineAt(index, offset);
            return neighbour && neighbour->call == m_model.lineAt(index)->call ? 0 : 2;
        };
        paintBand(painter, room.adjusted(0, gapTo(-1), 0, -gapTo(1)), index);
        const bool differs = index.data(PairedOutput::differsRole).toBool();

        painter.setFont(codeFont(pixels(15), differs));
        painter.setPen(differs ? theme.danger : theme.text);
        if (differs)
            painter.drawText(room.adjusted(10, 0, 0, 0), Qt::AlignVCenter, u"≠"_s);
        const QRect rest = room.adjusted(14 + pixels(16), 0, -4, 0);
        QString text;
        for (const QString &cell : index.data().toString().split(u'\t'))
            text += cell.leftJustified((cell.size() / tabColumns + 1) * tabColumns);
        painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text.chopped(1), Qt::ElideRight, rest.width()));
    }

    const PairedOutputModel &m_model;
    const Preferences &m_preferences;
};

} // namespace

PairedOutput::PairedOutput(const Preferences &preferences) : m_model(new PairedOutputModel(this))
{
    setModel(m_model);
    setItemDelegate(new PairedOutputDelegate(*m_model, preferences, this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    const auto followZoom = [this, &preferences] {
        verticalHeader()->setDefaultSectionSize(qRound(23 * preferences.zoom()));
        setMinimumHeight(qRound(180 * preferences.zoom()));
    };
    followZoom();
    connect(&preferences, &Preferences::zoomChanged, this, followZoom);
}

void PairedOutput::setRuns(const std::array<std::shared_ptr<const Trace>, 2> &traces,
                           const std::vector<std::vector<LinePair>> &parts)
{
    std::vector<PairedOutputModel::Row> rows;
    for (int reducer = 0; reducer < std::ssize(parts); ++reducer) {
        rows.push_back({reducer});
        std::array<int, 2> last = {-1, -1};
        const auto groupGoesOn = [&](size_t run) {
            if (last[run] < 0)
                return false;
            const std::vector<TracedOutputLine> &lines = partOf(*traces[run], reducer).lines;
            return last[run] + 1 < std::ssize(lines) && lines[last[run]].call == lines[last[run] + 1].call;
        };
        for (const LinePair &pair : parts[reducer]) {
            rows.push_back({reducer, pair, {groupGoesOn(0), groupGoesOn(1)}});
            last = {std::max(last[0], pair.first), std::max(last[1], pair.second)};
        }
    }
    const auto differing = std::ranges::find_if(rows, [](const auto &row) { return row.lines && row.lines->differs; });
    const int first = differing == rows.end() ? 0 : static_cast<int>(differing - rows.begin());
    m_model->reset(traces, std::move(rows));
    scrollTo(m_model->index(first <= 6 ? 0 : first - 3, 0), PositionAtTop);
}

} // namespace shufflescope
