#include "app/window/stage/scene_view.h"

#include "app/scene/caption.h"
#include "app/scene/motion.h"
#include "app/scene/painter.h"
#include "app/scene/phase_bar.h"
#include "app/scene/picture.h"
#include "app/window/stage/player.h"
#include "app/window/style/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace shufflescope {
namespace {

bool isClickable(const Hotspot &spot)
{
    return spot.record >= 0 || spot.step >= 0 || spot.job >= 0 || spot.scroll != 0;
}

} // namespace

SceneView::SceneView(Player *player, Part part, QWidget *parent) : QWidget(parent), m_player(player), m_part(part)
{
    setMouseTracking(true);
    connect(player, &Player::traceChanged, this, &SceneView::forgetScenes);
    connect(player, &Player::followedChanged, this, [this](RecordId record) {
        m_look.followed = record;
        forgetScenes();
    });
    connect(player, &Player::stepChanged, this, [this] {
        if (!std::exchange(m_look.scrolls, {}).isEmpty())
            forgetScenes();
        update();
    });
    connect(player, &Player::momentChanged, this, [this] {
        const int spoken = m_player->trace() ? m_player->moment().spokenStep(*m_player->trace()) : -1;
        if (std::exchange(m_spokenStep, spoken) != spoken || m_part == Part::Picture)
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

void SceneView::setJobMapShown(bool shown)
{
    m_look.showsJobMap = shown;
    forgetScenes();
}

void SceneView::forgetScenes()
{
    m_scenes.clear();
    update();
}

const Scene &SceneView::sceneOf(const Frame &frame)
{
    for (const auto &[known, scene] : m_scenes) {
        if (known == frame)
            return scene;
    }
    const auto build = m_part == Part::Picture ? pictureScene : phaseBarScene;
    return m_scenes.emplace_back(frame, build(*m_player->trace(), frame, m_look, sceneSize())).second;
}

Scene SceneView::scene()
{
    if (!m_player->trace())
        return {};
    if (m_part == Part::Caption)
        return captionScene(narrate(*m_player->trace(), m_player->moment()), m_look, sceneSize());
    while (m_scenes.size() > 3)
        m_scenes.pop_front();
    const Moment moment = m_player->moment().hop();
    if (m_part == Part::Phases || moment.progress >= 1)
        return sceneOf(moment.to);
    const Scene &from = sceneOf(moment.from);
    return between(from, sceneOf(moment.to), moment.progress);
}

void SceneView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.scale(m_scale, m_scale);
    painter.setOpacity(m_faded ? 0.5 : 1);
    paintScene(painter, scene());
}

std::optional<Hotspot> SceneView::hotspotAt(QPointF position, bool (*answers)(const Hotspot &))
{
    const std::vector<Hotspot> hotspots = scene().hotspots;
    const auto found = std::find_if(hotspots.rbegin(), hotspots.rend(), [&](const Hotspot &spot) {
        return answers(spot) && spot.rect.contains(position / m_scale);
    });
    return found == hotspots.rend() ? std::nullopt : std::optional(*found);
}

bool SceneView::scrollList(size_t list, int items)
{
    const Scene before = sceneOf(m_player->moment().to);
    m_look.scrolls[list] += items;
    forgetScenes();
    if (sceneOf(m_player->moment().to) != before)
        return true;
    // At the end of a list, turning on must not build up a distance that has to be turned back.
    m_look.scrolls[list] -= items;
    return false;
}

bool SceneView::event(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::Resize)
        forgetScenes();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const std::optional<Hotspot> spot =
        hotspotAt(help->pos(), [](const Hotspot &one) { return !one.tooltip.isEmpty(); });
    QToolTip::showText(help->globalPos(), spot ? plainToolTip(spot->tooltip) : QString(), this);
    return true;
}

void SceneView::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(hotspotAt(event->position(), isClickable) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void SceneView::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Hotspot> spot = hotspotAt(event->position(), isClickable);
    if (!spot || event->button() != Qt::LeftButton)
        return;
    if (spot->step >= 0)
        m_player->jumpTo(spot->step);
    else if (spot->job >= 0)
        emit jobChosen(spot->job);
    else if (spot->scroll != 0)
        scrollList(spot->list, spot->scroll);
    else
        m_player->follow(spot->record == m_player->followed() ? -1 : spot->record);
}

void SceneView::wheelEvent(QWheelEvent *event)
{
    const std::optional<Hotspot> spot = hotspotAt(event->position(), [](const Hotspot &one) { return one.list != 0; });
    if (!spot || event->modifiers() != Qt::NoModifier)
        return event->ignore();
    m_wheelAngle += event->angleDelta().x() + event->angleDelta().y();
    const int notches = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0 && !scrollList(spot->list, -notches))
        event->ignore();
}

} // namespace shufflescope
