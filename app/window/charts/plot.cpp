#include "app/window/charts/plot.h"

#include "app/scene/wording.h"
#include "app/window/session/preferences.h"
#include "core/base/literals.h"

#include <QBarSet>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QStackedBarSeries>
#include <QValueAxis>
#include <QWheelEvent>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double plotHeight = 132;
constexpr double labelHeight = 20;
/// More teeth than these cannot be told apart, so the chart turns a page.
constexpr qint64 spillsPerPage = 10;

} // namespace

Plot::Plot(const Preferences &preferences) : m_preferences(preferences), m_across(new QValueAxis), m_up(new QValueAxis)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->addAxis(m_across, Qt::AlignBottom);
    chart()->addAxis(m_up, Qt::AlignLeft);
    // An axis's line comes only with its ticks, so the lines are drawn with the labels.
    m_across->hide();
    m_up->hide();
    dress();
}

void Plot::addSeries(QAbstractSeries *series)
{
    chart()->addSeries(series);
    series->attachAxis(m_across);
    series->attachAxis(m_up);
}

void Plot::setRanges(double left, double right, double top)
{
    m_across->setRange(left, right);
    m_up->setRange(0, std::max(1.0, top));
}

void Plot::setLabels(std::vector<Label> labels)
{
    m_labels = std::move(labels);
    viewport()->update();
}

void Plot::dress()
{
    setBackgroundBrush(m_preferences.theme().surface);
    setFixedHeight(qRound(plotHeight * m_preferences.zoom()));
}

void Plot::resizeEvent(QResizeEvent *event)
{
    QChartView::resizeEvent(event);
    const double band = labelHeight * m_preferences.zoom();
    chart()->setPlotArea(QRectF(rect()).adjusted(1, band, -4, -band));
}

void Plot::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

QFont Plot::fontOf(const Label &label) const
{
    return textFont(std::max(smallestTextPixels, qRound(13 * m_preferences.zoom())), label.isStrong);
}

std::vector<std::pair<Plot::Label, QRectF>> Plot::placedLabels() const
{
    std::vector<std::pair<Label, QRectF>> placed;
    const double band = labelHeight * m_preferences.zoom();
    for (const Label &label : m_labels) {
        const QPointF anchor = chart()->mapToPosition(label.anchor);
        const double textWidth = QFontMetricsF(fontOf(label)).horizontalAdvance(label.text);
        placed.emplace_back(label, QRectF(std::max(0.0, std::min(anchor.x() - textWidth / 2, width() - textWidth)),
                                          anchor.y() - (label.side == Qt::AlignTop ? band : 0), textWidth, band));
    }
    return placed;
}

void Plot::drawForeground(QPainter *painter, const QRectF &)
{
    const Theme theme = m_preferences.theme();
    const QRectF area = chart()->plotArea();
    painter->fillRect(QRectF(area.bottomLeft(), QSizeF(area.width(), 1)), theme.border);
    painter->fillRect(QRectF(area.topLeft() - QPointF(1, 0), QSizeF(1, area.height() + 1)), theme.border);
    for (const auto &[label, box] : placedLabels()) {
        painter->setFont(fontOf(label));
        painter->setPen(label.isStrong ? theme.text : theme.mutedText);
        painter->drawText(box, Qt::AlignCenter | Qt::TextDontClip, label.text);
    }
}

BarPlot::BarPlot(const Preferences &preferences) : Plot(preferences), m_series(new QStackedBarSeries)
{
    addSeries(m_series);
}

void BarPlot::setBars(std::vector<Bar> bars, int step)
{
    dress();
    m_bars = std::move(bars);
    m_values.assign(m_bars.size(), -1);
    const Theme theme = m_preferences.theme();
    // Qt colours sets, not bars, so each bar is a set of its own. A last set holds what is still to come.
    QList<QBarSet *> sets;
    qint64 top = 0;
    const auto addSet = [&](const QString &name, const QColor &colour) {
        auto *set = sets.emplace_back(new QBarSet(name));
        set->append(QList<qreal>(std::ssize(m_bars), 0));
        set->setBrush(colour);
        set->setPen(QPen(Qt::transparent, 0));
    };
    for (const Bar &bar : m_bars) {
        addSet(bar.label, bar.partition >= 0 ? theme.partition(bar.partition)
                          : bar.isMuted      ? theme.metadata
                                             : theme.accent);
        top = std::max(top, bar.total);
    }
    QColor toCome = theme.border;
    toCome.setAlphaF(0.55F);
    addSet({}, toCome);
    m_series->clear();
    m_series->append(sets);
    m_series->setBarWidth(m_bars.size() > 1 ? 0.62 : 0.3);
    setStep(step);
    setRanges(-0.5, std::max(1.0, static_cast<double>(m_bars.size())) - 0.5, static_cast<double>(top));
}

void BarPlot::setStep(int step)
{
    const QList<QBarSet *> sets = m_series->barSets();
    std::vector<Label> labels;
    QStringList spoken;
    bool hasChanged = m_bars.empty();
    for (int i = 0; i < std::ssize(m_bars); ++i) {
        const Bar &bar = m_bars[i];
        const qint64 value = bar.valueAt(step);
        if (std::exchange(m_values[i], value) != value) {
            sets[i]->replace(i, static_cast<double>(value));
            sets.last()->replace(i, static_cast<double>(bar.total - value));
            hasChanged = true;
        }
        labels.push_back({compactNumber(value), QPointF(i, static_cast<double>(value)), Qt::AlignTop, !bar.isMuted});
        labels.push_back({bar.label, QPointF(i, 0), Qt::AlignBottom});
        spoken += u"%1: %2"_s.arg(bar.label).arg(value);
    }
    if (!hasChanged)
        return;
    setLabels(std::move(labels));
    setAccessibleDescription(spoken.join(u", "));
    setToolTip(spoken.join(u'\n'));
}

BufferPlot::BufferPlot(const Preferences &preferences)
    : Plot(preferences), m_limit(new QLineSeries), m_whole(new QLineSeries), m_done(new QLineSeries),
      m_spills(new QScatterSeries)
{
    for (QAbstractSeries *series : std::initializer_list<QAbstractSeries *>{m_limit, m_whole, m_done, m_spills})
        addSeries(series);
}

void BufferPlot::setFill(const BufferFill &fill, const ShuffleSpec &shuffle)
{
    dress();
    const Theme theme = m_preferences.theme();
    const double zoom = m_preferences.zoom();
    m_limit->setPen(QPen(theme.mutedText, zoom, Qt::DashLine));
    m_whole->setPen(QPen(theme.border, 2 * zoom, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_done->setPen(QPen(theme.accent, 2.5 * zoom, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_spills->setBrush(theme.accent);
    m_spills->setPen(QPen(theme.accent));
    m_spills->setMarkerSize(6 * zoom);

    const qint64 count = std::ssize(fill.peaks);
    const qint64 first = std::min(fill.spilled, std::max<qint64>(0, count - 1)) / spillsPerPage * spillsPerPage;
    const qint64 begin = std::max<qint64>(0, std::min(first, count - spillsPerPage));
    // Across runs the number of bytes collected, so that every tooth is straight.
    QList<QPointF> whole = {{0, 0}};
    QList<QPointF> done = whole;
    QList<QPointF> spills;
    double highest = 1;
    for (qint64 spill = begin; spill < std::min(count, begin + spillsPerPage); ++spill) {
        const double start = whole.last().x();
        const auto peak = static_cast<double>(fill.peaks[spill]);
        whole << QPointF(start + peak, peak) << QPointF(start + peak, 0);
        highest = std::max(highest, peak);
        if (spill < fill.spilled) {
            done = whole;
            spills << QPointF(start + peak, peak);
        } else if (spill == fill.spilled) {
            done << QPointF(start + static_cast<double>(fill.bytes), static_cast<double>(fill.bytes));
        }
    }

    // A limit far above the data would flatten the line, so then it is only named.
    const auto limit = static_cast<double>(shuffle.softLimit());
    const bool showsLimit = limit <= 8 * highest;
    const double top = (showsLimit ? std::max(limit, highest) : highest) * 1.06;
    const double right = std::max(1.0, whole.last().x()) * 1.02;
    const QString named = (showsLimit ? tr("limit %1 (%2 %)") : tr("limit %1 (%2 %), far above"))
                              .arg(byteSize(shuffle.softLimit()))
                              .arg(qRound(100 * shuffle.spillPercent));
    const QString across = count <= spillsPerPage ? tr("bytes collected")
                                                  : tr("spills %1 to %2").arg(begin).arg(begin + spillsPerPage - 1);
    std::vector<Label> labels = {{across, {right / 2, 0}, Qt::AlignBottom}};
    labels.push_back({named, {right, top}, Qt::AlignTop});
    m_limit->replace(showsLimit ? QList<QPointF>{{0, limit}, {right, limit}} : QList<QPointF>());
    m_whole->replace(whole);
    m_done->replace(done);
    m_spills->replace(spills);
    setRanges(0, right, top);
    setLabels(std::move(labels));
}

} // namespace shufflescope
