#include "app/window/large/task_map.h"

#include "app/window/session/preferences.h"
#include "core/base/literals.h"

#include <QLocale>
#include <QPaintEvent>
#include <QPainter>
#include <QPainterPath>

#include <numeric>

namespace shufflescope {
namespace {

constexpr double cardHeight = 70;
constexpr double laneHeight = 78;
constexpr double tallestLane = 150;
/// With more tasks on a side, ribbons would be a tangle.
constexpr int maxLanesWithRibbons = 16;

qint64 recordsOf(const MapSummary &map)
{
    return std::reduce(map.recordsByPartition.begin(), map.recordsByPartition.end());
}

qint64 recordsOf(const ReducerSummary &reducer)
{
    return reducer.counters[Counter::ReduceInputRecords];
}

qint64 mostRecords(const auto &tasks)
{
    qint64 most = 1;
    for (const auto &task : tasks)
        most = std::max(most, recordsOf(task));
    return most;
}

double share(qint64 part, qint64 whole)
{
    return static_cast<double>(part) / static_cast<double>(whole);
}

QString number(qint64 value)
{
    return QLocale().toString(value);
}

} // namespace

TaskMap::TaskMap(const Preferences &preferences) : m_preferences(preferences)
{
    connect(&preferences, &Preferences::zoomChanged, this, &TaskMap::fitHeight);
}

void TaskMap::setSummary(RunSummary summary, bool stale)
{
    m_summary = std::move(summary);
    m_stale = stale;
    fitHeight();
    update();
}

int TaskMap::laneCount() const
{
    return static_cast<int>(std::max(m_summary.maps.size(), m_summary.reducers.size()));
}

void TaskMap::fitHeight()
{
    setMinimumHeight(qRound(laneCount() * laneHeight * m_preferences.zoom()));
}

QRectF TaskMap::cardOf(Side side, int task) const
{
    const double zoom = m_preferences.zoom();
    const auto tasks = static_cast<double>(side == Side::Maps ? m_summary.maps.size() : m_summary.reducers.size());
    const double used = std::min<double>(height(), laneCount() * tallestLane * zoom);
    const double lane = laneCount() <= maxLanesWithRibbons ? used / tasks : laneHeight * zoom;
    const double cardWidth = std::min(width() * 0.46, 300 * zoom);
    return {side == Side::Maps ? 1 : width() - cardWidth - 1, (task + 0.5) * lane - cardHeight * zoom / 2, cardWidth,
            cardHeight * zoom};
}

void TaskMap::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(m_stale ? 0.4 : 1);
    if (laneCount() <= maxLanesWithRibbons)
        paintRibbons(painter);
    const qint64 mostOfMaps = mostRecords(m_summary.maps);
    const qint64 mostOfReducers = mostRecords(m_summary.reducers);
    for (int map = 0; map < std::ssize(m_summary.maps); ++map) {
        if (cardOf(Side::Maps, map).intersects(event->rect()))
            paintMap(painter, map, mostOfMaps);
    }
    for (int reducer = 0; reducer < std::ssize(m_summary.reducers); ++reducer) {
        if (cardOf(Side::Reducers, reducer).intersects(event->rect()))
            paintReducer(painter, reducer, mostOfReducers);
    }
}

void TaskMap::paintRibbons(QPainter &painter) const
{
    const qint64 most = std::max(mostRecords(m_summary.maps), mostRecords(m_summary.reducers));
    const double widest = cardHeight * m_preferences.zoom() * 0.8;
    // Ribbons lie side by side where they leave a map and where they reach a reducer.
    std::vector<double> arrivals;
    for (const ReducerSummary &reducer : m_summary.reducers)
        arrivals.push_back(-widest * share(recordsOf(reducer), most) / 2);
    for (int map = 0; map < std::ssize(m_summary.maps); ++map) {
        const QRectF source = cardOf(Side::Maps, map);
        double departure = -widest * share(recordsOf(m_summary.maps[map]), most) / 2;
        for (int reducer = 0; reducer < std::ssize(m_summary.reducers); ++reducer) {
            const double thickness = widest * share(m_summary.maps[map].recordsByPartition[reducer], most);
            const QRectF target = cardOf(Side::Reducers, reducer);
            const QPointF from(source.right(), source.center().y() + departure + thickness / 2);
            const QPointF to(target.left(), target.center().y() + arrivals[reducer] + thickness / 2);
            departure += thickness;
            arrivals[reducer] += thickness;
            QPainterPath path(from);
            const double middle = (from.x() + to.x()) / 2;
            path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
            QColor colour = m_preferences.theme().partition(reducer);
            colour.setAlphaF(0.45F);
            if (thickness > 0)
                painter.strokePath(path, QPen(colour, std::max(1.0, thickness), Qt::SolidLine, Qt::FlatCap));
        }
    }
}

QRectF TaskMap::paintCard(QPainter &painter, const QRectF &card, const QString &name, const QString &records,
                          const QString &detail) const
{
    const Theme theme = m_preferences.theme();
    const double zoom = m_preferences.zoom();
    painter.setPen(theme.border);
    painter.setBrush(theme.inset);
    painter.drawRoundedRect(card, 8, 8);
    const QRectF room = card.adjusted(10 * zoom, 5 * zoom, -10 * zoom, -9 * zoom);
    const auto write = [&](const QRectF &box, Qt::Alignment side, const QString &text) {
        painter.drawText(box, static_cast<int>(side | Qt::AlignTop),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(box.width())));
    };
    painter.setPen(theme.text);
    painter.setFont(textFont(qRound(14 * zoom), true));
    write(room, Qt::AlignLeft, name);
    const double nameWidth = painter.fontMetrics().horizontalAdvance(name) + 8 * zoom;
    painter.setFont(textFont(qRound(14 * zoom)));
    write(room.adjusted(nameWidth, 0, 0, 0), Qt::AlignRight, records);
    painter.setPen(theme.mutedText);
    painter.setFont(textFont(qRound(13 * zoom)));
    write(room.adjusted(0, 22 * zoom, 0, 0), Qt::AlignLeft, detail);
    return {room.left(), room.bottom() - 10 * zoom, room.width(), 10 * zoom};
}

void TaskMap::paintMap(QPainter &painter, int map, qint64 most) const
{
    const MapSummary &task = m_summary.maps[map];
    const QRectF bar = paintCard(
        painter, cardOf(Side::Maps, map), tr("MapTask %1").arg(map), tr("Records: %1").arg(number(recordsOf(task))),
        tr("Rows read: %1 · Spills: %2")
            .arg(number(task.counters[Counter::MapInputRecords]), number(std::ssize(task.spillBytes))));
    const Theme theme = m_preferences.theme();
    double left = bar.left();
    for (int partition = 0; partition < std::ssize(task.recordsByPartition); ++partition) {
        const double length = bar.width() * share(task.recordsByPartition[partition], most);
        painter.fillRect(QRectF(left, bar.top(), length, bar.height()), theme.partition(partition));
        left += length;
    }
}

void TaskMap::paintReducer(QPainter &painter, int reducer, qint64 most) const
{
    const ReducerSummary &task = m_summary.reducers[reducer];
    QRectF bar = paintCard(painter, cardOf(Side::Reducers, reducer), tr("ReduceTask %1 · P%1").arg(reducer),
                           tr("Records: %1").arg(number(recordsOf(task))),
                           tr("Groups: %1 · Lines: %2")
                               .arg(number(task.counters[Counter::ReduceInputGroups]),
                                    number(task.counters[Counter::ReduceOutputRecords])));
    bar.setWidth(bar.width() * share(recordsOf(task), most));
    painter.fillRect(bar, m_preferences.theme().partition(reducer));
}

} // namespace shufflescope
