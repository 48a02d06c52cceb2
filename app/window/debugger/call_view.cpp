#include "app/window/debugger/call_view.h"

#include "app/window/style/elided_label.h"
#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/debugger/trace_follower.h"
#include "core/trace/queries.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

#include <algorithm>

namespace shufflescope {
namespace {

using debugger::Role;

constexpr int borderRole = Qt::UserRole;
constexpr qsizetype longestCell = 200;

/// Draws a cell that has a border's colour as a card.
class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QVariant border = index.data(borderRole);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (border.isValid()) {
            painter->setPen(QPen(border.value<QColor>(), item.font.bold() ? 2.5 : 1));
            painter->setBrush(item.backgroundBrush);
            painter->drawRoundedRect(QRectF(item.rect).adjusted(3.5, 2.5, -3.5, -2.5), 6, 6);
        }
        const QRect room = item.rect.adjusted(8, 0, -6, 0);
        painter->setFont(item.font);
        painter->setPen(item.palette.color(QPalette::Text));
        painter->drawText(room, border.isValid() ? Qt::AlignCenter : Qt::AlignVCenter,
                          QFontMetrics(item.font).elidedText(item.text, Qt::ElideRight, room.width()));
        painter->restore();
    }
};

QString joined(const QStringList &fields)
{
    return cutShort(fields.join(u", "), longestCell);
}

} // namespace

CallView::CallView()
    : m_heading(new ElidedLabel(WidgetLook::Heading)), m_records(new QTableWidget(0, 3)),
      m_writtenTitle(new ElidedLabel(WidgetLook::Muted)), m_written(new QListWidget)
{
    m_heading->setObjectName(u"debugCall"_s);
    m_records->setObjectName(u"debugRecords"_s);
    m_records->setItemDelegate(new CardDelegate(this));
    m_records->setShowGrid(false);
    m_records->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_records->setTabKeyNavigation(false);
    m_records->verticalHeader()->hide();
    m_records->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_records->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Fixed);
    m_records->horizontalHeader()->setMinimumSectionSize(0);
    m_written->setObjectName(u"debugWritten"_s);
    m_written->setUniformItemSizes(true);
    setLook(m_written, WidgetLook::Code);
    for (QAbstractItemView *list : std::initializer_list<QAbstractItemView *>{m_records, m_written}) {
        list->setSelectionMode(QAbstractItemView::NoSelection);
        list->setFocusPolicy(Qt::TabFocus);
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_heading);
    layout->addWidget(m_records, 2);
    layout->addWidget(m_writtenTitle);
    layout->addWidget(m_written, 1);
    keepTranslated(this, [this] {
        m_records->setHorizontalHeaderLabels({tr("key"), tr("value"), {}});
        m_records->setAccessibleName(tr("What the call is given"));
        m_written->setAccessibleName(tr("Written so far"));
    });
}

bool CallView::isEmpty() const
{
    return m_records->isHidden() && m_written->isHidden();
}

void CallView::showCall(const Trace *trace, const debugger::View &view, const Theme &theme)
{
    showRows({}, {}, theme);
    m_written->clear();
    m_writtenTitle->clear();
    if (trace) {
        showGiven(*trace, view, theme);
        showWritten(*trace, view);
    }
    m_writtenTitle->setHidden(m_writtenTitle->text().isEmpty());
    m_written->setHidden(m_writtenTitle->text().isEmpty());
    m_heading->setHidden(m_records->rowCount() == 0);
    m_records->setHidden(m_records->rowCount() == 0);
}

CallView::Row CallView::rowOf(const Trace &trace, RecordId record)
{
    const TracedRecord &traced = trace.records[record];
    return {joined(traced.keyFields), joined(traced.valueFields), {}, traced.partition()};
}

void CallView::showGiven(const Trace &trace, const debugger::View &view, const Theme &theme)
{
    const debugger::Call &call = view.call;
    const QString method = call.method.section(u'(', 0, 0);
    if (call.role == Role::Reduce || call.role == Role::Combine)
        return showGroup(trace, view, theme);
    if (call.row >= 0) {
        const TracedLine &line = trace.lines[call.row];
        const QString text = cutShort(line.text, longestCell).replace(u'\t', u"  "_s);
        return showRows(u"%1( %2,  \"%3\" )"_s.arg(method, line.key, text), {{line.key, text}}, theme);
    }
    std::vector<Row> rows;
    QStringList keys;
    for (const RecordId record : {call.record, call.other}) {
        if (record < 0)
            continue;
        rows.push_back(rowOf(trace, record));
        keys += cutShort(keyText(trace, record), longestCell);
    }
    // Of a comparison that has no step, only the keys are known, and not the records that they are from.
    if (call.role == Role::Compare && (call.step < 0 || !trace.steps[call.step].comparison()))
        rows.clear();
    if (call.role == Role::Compare && rows.size() == 2) {
        rows[0].remark = tr("first");
        rows[1].remark = tr("second");
    }
    const bool takesKeys = call.role == Role::Compare || method == u"getPartition";
    showRows(takesKeys ? u"%1( %2 )"_s.arg(method, keys.join(u",  ")) : call.method, rows, theme);
}

void CallView::showGroup(const Trace &trace, const debugger::View &view, const Theme &theme)
{
    constexpr qsizetype mostValuesNamed = 12;
    const std::vector<RecordId> records = debugger::recordsOfGroup(trace, view.call.group);
    if (records.empty())
        return;
    const int present = view.stop.progress.valuesTaken - 1;
    std::vector<Row> rows;
    QStringList values;
    QStringList key = trace.records[records.front()].keyFields;
    for (int index = 0; index < std::ssize(records); ++index) {
        const TracedRecord &record = trace.records[records[index]];
        Row &row = rows.emplace_back(rowOf(trace, records[index]));
        row.isPast = index < present;
        row.isPresent = index == present;
        row.remark = row.isPast ? tr("read") : row.isPresent ? tr("this one") : tr("to come");
        const QString value = record.valueFields.size() > 1 ? u'(' + row.value + u')' : row.value;
        if (index <= mostValuesNamed)
            values += index == mostValuesNamed ? u"…"_s : value.isEmpty() ? u"null"_s : value;
        // A field that differs within the group is no part of what names it.
        for (qsizetype field = 0; field < key.size(); ++field) {
            if (record.keyFields.value(field) != key[field])
                key[field] = u"…"_s;
        }
    }
    const QString keyText = key.size() == 1 ? joined(key) : u'(' + joined(key) + u')';
    showRows(u"reduce( %1,  [%2] )"_s.arg(keyText, values.join(u", ")), rows, theme);
    m_records->scrollTo(m_records->model()->index(std::clamp(present, 0, m_records->rowCount() - 1), 0),
                        QAbstractItemView::PositionAtCenter);
}

void CallView::showRows(const QString &heading, const std::vector<Row> &rows, const Theme &theme)
{
    m_heading->setText(heading);
    m_records->setRowCount(static_cast<int>(rows.size()));
    m_records->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2 + 4);
    QFont bold = font();
    bold.setBold(true);
    int remarkWidth = 0;
    for (int index = 0; index < std::ssize(rows); ++index) {
        const Row &row = rows[index];
        const QColor own = row.partition >= 0 ? theme.partition(row.partition) : theme.mutedText;
        const QStringList cells = {row.key, row.value, row.remark};
        for (int column = 0; column < cells.size(); ++column) {
            auto *item = new QTableWidgetItem(cells[column]);
            const bool isRemark = column == 2;
            if (!isRemark) {
                item->setData(borderRole, row.isPresent ? theme.accent : row.isPast ? theme.border : own);
                item->setToolTip(plainToolTip(cells[column]));
            }
            if (column == 0 && row.partition >= 0 && !row.isPast)
                item->setBackground(theme.partitionWash(row.partition));
            item->setForeground(isRemark && row.isPresent ? theme.accent
                                : isRemark || row.isPast  ? theme.mutedText
                                                          : theme.text);
            if (row.isPresent)
                item->setFont(bold);
            m_records->setItem(index, column, item);
        }
        if (!row.remark.isEmpty())
            remarkWidth = std::max(remarkWidth, QFontMetrics(bold).horizontalAdvance(row.remark) + 20);
    }
    m_records->setColumnWidth(2, remarkWidth);
}

void CallView::showWritten(const Trace &trace, const debugger::View &view)
{
    const debugger::Call &call = view.call;
    const debugger::TaskProgress &progress = view.stop.progress;
    const bool isOfTask =
        call.role == Role::Map || call.role == Role::Reduce || call.role == Role::Setup || call.role == Role::Cleanup;
    if (call.role == Role::Combine || (isOfTask && call.map >= 0 && trace.plan.reducers > 0)) {
        m_writtenTitle->setText(tr("Written by this call so far"));
        std::vector<RecordId> emitted;
        if (call.role == Role::Combine && call.group >= 0) {
            emitted = trace.calls[call.group].emitted;
            emitted.resize(std::min<size_t>(emitted.size(), progress.emitted));
        }
        for (int step = call.nextEmit; call.role != Role::Combine && step >= 0 && step <= progress.lastEmit; ++step) {
            if (trace.steps[step].kind() == StepKind::Emit)
                emitted.push_back(trace.steps[step].record());
        }
        for (const RecordId record : emitted) {
            const Row row = rowOf(trace, record);
            m_written->addItem(row.value.isEmpty() ? row.key : row.key + u"  →  "_s + row.value);
        }
    } else if (isOfTask) {
        const TracedOutput &part = partOf(trace, std::max(call.map, call.reducer));
        m_writtenTitle->setText(part.partName.isEmpty() ? tr("Written so far") : part.partName);
        for (int line = 0; line < progress.linesWritten; ++line)
            m_written->addItem(cutShort(part.lines[line].text, longestCell).replace(u'\t', u"    "_s));
    }
    m_written->scrollToBottom();
}

} // namespace shufflescope
