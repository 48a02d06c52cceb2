#include "app/window/stage/scene_view.h"

#include "app/scene/painter.h"
#include "app/window/stage/player.h"
#include "app/window/style/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace shufflescope {

SceneView::SceneView(Player *player, SceneBuilder build, Motion motion, QWidget *parent)
    : QWidget(parent), m_player(player), m_build(build), m_motion(motion)
{
    setMouseTracking(true);
    connect(player, &Player::traceChanged, this, &SceneView::forgetScenes);
    connect(player, &Player::followedChanged, this, [this](RecordId record) {
        m_look.followed = record;
        forgetScenes();
    });
    connect(player, &Player::stepChanged, this, [this] {
        if (std::exchange(m_look.scroll, 0) != 0)
            forgetScenes();
        update();
    });
    connect(player, &Player::momentChanged, this, [this] {
        const int spoken = m_player->trace() ? m_player->moment().spokenStep(*m_player->trace()) : -1;
        if (std::exchange(m_spokenStep, spoken) != spoken || travels())
            update();
    });
}

void SceneView::setTheme(const Theme &theme)
{
    m_look.theme = theme;
    forgetScenes();
}

void SceneView::setScale(double scale)
{
    m_scale = scale;
    forgetScenes();
}

void SceneView::setFaded(bool faded)
{
    m_faded = faded;
    update();
}

void SceneView::forgetScenes()
{
    m_scenes.clear();
    update();
}

bool SceneView::travels() const
{
    if (m_motion != Motion::TravelsBetweenPhases || !m_player->trace())
        return m_motion == Motion::Travels;
    const std::vector<Step> &steps = m_player->trace()->steps;
    // Map, partition and buffer take turns in one place.
    const auto phaseOf = [&](int step) { return std::max(steps[step].phase, Phase::Buffer); };
    return phaseOf(m_player->moment().from) != phaseOf(m_player->moment().to);
}

const Scene &SceneView::sceneAt(int step)
{
    for (const auto &[known, scene] : m_scenes) {
        if (known == step)
            return scene;
    }
    return m_scenes.emplace_back(step, m_build(*m_player->trace(), step, m_look, QSizeF(size()) / m_scale)).second;
}

Scene SceneView::scene()
{
    if (!m_player->trace())
        return {};
    while (m_scenes.size() > 3)
        m_scenes.pop_front();
    const Moment &moment = m_player->moment();
    if (!travels() || moment.progress >= 1)
        return sceneAt(moment.spokenStep(*m_player->trace()));
    const Scene &from = sceneAt(moment.from);
    return between(from, sceneAt(moment.to), moment.progress);
}

void SceneView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.scale(m_scale, m_scale);
    painter.setOpacity(m_faded ? 0.5 : 1);
    paintScene(painter, scene());
}

std::optional<Hotspot> SceneView::hotspotAt(QPointF position, bool clickable)
{
    if (!m_player->trace())
        return std::nullopt;
    const std::vector<Hotspot> &hotspots = sceneAt(m_player->step()).hotspots;
    const auto found = std::find_if(hotspots.rbegin(), hotspots.rend(), [&](const Hotspot &spot) {
        const bool answers = clickable ? spot.record >= 0 || spot.step >= 0 : !spot.tooltip.isEmpty();
        return answers && spot.rect.contains(position / m_scale);
    });
    return found == hotspots.rend() ? std::nullopt : std::optional(*found);
}

bool SceneView::event(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::Resize)
        forgetScenes();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const std::optional<Hotspot> spot = hotspotAt(help->pos(), false);
    QToolTip::showText(help->globalPos(), spot ? plainToolTip(spot->tooltip) : QString(), this);
    return true;
}

void SceneView::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(hotspotAt(event->position(), true) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void SceneView::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Hotspot> spot = hotspotAt(event->position(), true);
    if (!spot || event->button() != Qt::LeftButton)
        return;
    if (spot->step >= 0)
        m_player->jumpTo(spot->step);
    else
        m_player->follow(spot->record == m_player->followed() ? -1 : spot->record);
}

void SceneView::wheelEvent(QWheelEvent *event)
{
    if (!m_player->trace() || event->modifiers() != Qt::NoModifier)
        return event->ignore();
    m_wheelAngle += event->angleDelta().x() + event->angleDelta().y();
    const int notches = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;

    const Scene before = sceneAt(m_player->step());
    m_look.scroll -= notches;
    forgetScenes();
    // At the end of a list, turning on must not build up a distance that has to be turned back.
    if (sceneAt(m_player->step()) == before) {
        m_look.scroll += notches;
        event->ignore();
    }
}

} // namespace shufflescope
