#include "app/window/stage/scrubber.h"

#include "app/scene/narration.h"
#include "app/window/stage/player.h"
#include "core/lesson/bookmarks.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double handleRadius = 9;
constexpr double margin = handleRadius + 3;
constexpr double barHeight = 8;

} // namespace

Scrubber::Scrubber(Player *player, QWidget *parent) : QSlider(Qt::Horizontal, parent), m_player(player)
{
    connect(player, &Player::traceChanged, this, &Scrubber::adoptTrace);
    connect(player, &Player::stepChanged, this, [this](int step) {
        const QSignalBlocker blocker(this);
        setValue(step);
    });
    connect(player, &Player::paceChanged, this, [this] {
        m_bookmarks.clear();
        for (const Bookmark &bookmark : m_player->tour().bookmarks) {
            if (const int step = m_player->trace() ? stepOf(*m_player->trace(), bookmark) : -1; step >= 0)
                m_bookmarks.push_back(step);
        }
        update();
    });
    connect(this, &QSlider::valueChanged, this, [this](int step) {
        m_player->scrubTo(step);
        // A lesson's stop may have held the player back.
        const QSignalBlocker blocker(this);
        setValue(m_player->step());
    });
    adoptTrace();
}

void Scrubber::setTheme(const Theme &theme)
{
    m_theme = theme;
    update();
}

QSize Scrubber::sizeHint() const
{
    return {120, static_cast<int>(2 * margin) + fontMetrics().height()};
}

void Scrubber::adoptTrace()
{
    m_taskStarts.clear();
    m_phaseEnds.clear();
    const Trace *trace = m_player->trace().get();
    for (int index = 0; trace && index <= trace->lastStep(); ++index) {
        const Step &step = trace->steps[index];
        if (step.kind() == StepKind::MapStart || step.kind() == StepKind::ShuffleStart)
            m_taskStarts.push_back(index);
        if (step.grain == Grain::Phase)
            m_phaseEnds.push_back(index);
    }
    const QSignalBlocker blocker(this);
    setRange(0, trace ? trace->lastStep() : 0);
    setValue(m_player->step());
    update();
}

double Scrubber::xOf(double step) const
{
    return margin + (width() - 2 * margin) * step / std::max(1, maximum());
}

int Scrubber::stepAt(double x) const
{
    return std::clamp(qRound((x - margin) / (width() - 2 * margin) * maximum()), 0, maximum());
}

void Scrubber::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_player->trace())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double middle = (height() - sizeHint().height()) / 2.0 + margin;
    const double now = xOf(value());
    const auto drawBar = [&](double left, double right, const QColor &color) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(left, middle - barHeight / 2, right - left, barHeight), 4, 4);
    };
    drawBar(xOf(0), xOf(maximum()), m_theme.border);
    drawBar(xOf(0), now, m_theme.accent);

    // Notches closer than this would only grey the bar.
    constexpr double leastSpacing = 5;
    const auto drawNotches = [&](const std::vector<int> &steps, double thickness) {
        double last = xOf(0);
        for (const int step : steps) {
            if (xOf(step) - last < leastSpacing || xOf(maximum()) - xOf(step) < leastSpacing)
                continue;
            last = xOf(step);
            painter.fillRect(QRectF(last - thickness / 2, middle - barHeight, thickness, 2 * barHeight),
                             m_theme.surface);
        }
    };
    drawNotches(m_phaseEnds, 1);
    drawNotches(m_taskStarts, 5);

    drawBookmarks(painter, middle - barHeight / 2 - 1);
    drawTaskNames(painter, middle + handleRadius);

    painter.setPen(hasFocus() ? QPen(m_theme.text, 2) : QPen(m_theme.surface, 2));
    painter.setBrush(m_theme.accent);
    painter.drawEllipse(QPointF(now, middle), handleRadius, handleRadius);
}

void Scrubber::drawBookmarks(QPainter &painter, double tip) const
{
    painter.setPen(QPen(m_theme.text, 1));
    painter.setBrush(m_theme.highlight);
    for (const int step : m_bookmarks)
        painter.drawPolygon(QPolygonF({{xOf(step), tip + 3}, {xOf(step) - 5, tip - 6}, {xOf(step) + 5, tip - 6}}));
}

void Scrubber::drawTaskNames(QPainter &painter, double top) const
{
    QFont small = font();
    small.setPixelSize(std::max(smallestTextPixels, fontInfo().pixelSize() - 1));
    painter.setFont(small);
    const auto endOf = [&](size_t task) {
        return task + 1 < m_taskStarts.size() ? m_taskStarts[task + 1] : maximum() + 1;
    };
    const auto roomOf = [&](size_t task) {
        return QRectF(QPointF(xOf(m_taskStarts[task]), top), QPointF(xOf(endOf(task)), height()));
    };
    const auto startOf = [&](size_t task) -> const Step & { return m_player->trace()->steps[m_taskStarts[task]]; };
    const auto nameOf = [&](size_t task, bool brief) {
        if (startOf(task).map >= 0)
            return (brief ? tr("M%1") : tr("MapTask %1")).arg(startOf(task).map);
        return (brief ? tr("R%1") : tr("ReduceTask %1")).arg(startOf(task).reducer);
    };
    const auto fits = [&](size_t task, bool brief) {
        return painter.fontMetrics().horizontalAdvance(nameOf(task, brief)) + 4 <= roomOf(task).width();
    };

    // All maps, and all reducers, are named alike.
    bool briefMaps = false;
    bool briefReducers = false;
    for (size_t task = 0; task < m_taskStarts.size(); ++task)
        (startOf(task).map >= 0 ? briefMaps : briefReducers) |= !fits(task, false);
    for (size_t task = 0; task < m_taskStarts.size(); ++task) {
        const bool brief = startOf(task).map >= 0 ? briefMaps : briefReducers;
        painter.setPen(value() >= m_taskStarts[task] && value() < endOf(task) ? m_theme.accent : m_theme.mutedText);
        if (fits(task, brief))
            painter.drawText(roomOf(task), Qt::AlignHCenter | Qt::AlignTop, nameOf(task, brief));
    }
}

bool Scrubber::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !m_player->trace())
        return QSlider::event(event);
    const Trace &trace = *m_player->trace();
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), titleOf(trace, Frame::closeUp(trace, stepAt(help->pos().x()))), this);
    return true;
}

void Scrubber::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        setValue(stepAt(event->position().x()));
}

} // namespace shufflescope
