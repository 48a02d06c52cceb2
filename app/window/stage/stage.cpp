#include "app/window/stage/stage.h"

#include "app/scene/caption.h"
#include "app/scene/close_up.h"
#include "app/scene/job_map.h"
#include "app/scene/narration.h"
#include "app/window/stage/follow_bar.h"
#include "app/window/stage/player.h"
#include "app/window/stage/player_bar.h"
#include "app/window/stage/scene_view.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QScrollArea>

#include <algorithm>
#include <cmath>

namespace shufflescope {
namespace {

constexpr int gap = 6;
constexpr double lowestJobMap = 104;
/// The room in which the picture has its natural size. In more, it grows.
constexpr QSizeF naturalRoom(820, 630);
/// For the back row, type counts for more than space.
constexpr QSizeF presentingRoom(820, 580);

} // namespace

Stage::Stage(Player *player, QWidget *parent)
    : QWidget(parent), m_player(player),
      m_jobMap(new SceneView(player, jobMapScene, SceneView::Motion::TravelsBetweenPhases)),
      m_closeUp(new SceneView(player, closeUpScene, SceneView::Motion::Travels)),
      m_narration(new SceneView(player, captionScene, SceneView::Motion::Cuts)),
      m_followBar(new FollowBar(player, this)), m_playerBar(new PlayerBar(player))
{
    m_jobMap->setObjectName(u"jobMap"_s);
    m_closeUp->setObjectName(u"closeUp"_s);
    m_narration->setObjectName(u"narration"_s);

    // Zoomed beyond what fits, the pictures scroll; the narration and the controls stay in sight.
    auto *pictures = new QWidget;
    auto *stack = new QVBoxLayout(pictures);
    stack->setContentsMargins({});
    stack->setSpacing(gap);
    stack->addWidget(m_jobMap);
    stack->addWidget(m_closeUp, 1);
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(pictures);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addWidget(scroller, 1);
    column->addWidget(m_followBar);
    column->addWidget(m_narration);
    column->addWidget(m_playerBar);

    const auto describeStep = [this] {
        const Narration said = m_player->trace() ? narrate(*m_player->trace(), m_player->step()) : Narration();
        m_closeUp->setAccessibleDescription(said.title);
        m_narration->setAccessibleDescription(said.event + u' ' + said.outcome);
    };
    connect(player, &Player::stepChanged, this, describeStep);
    connect(player, &Player::followedChanged, this, &Stage::applyScale);
    connect(player, &Player::traceChanged, this, [this] { m_playerBar->setEnabled(m_player->trace() != nullptr); });
    keepTranslated(this, [this, describeStep] {
        m_jobMap->setAccessibleName(tr("Job map"));
        m_closeUp->setAccessibleName(tr("Close-up"));
        m_narration->setAccessibleName(tr("Narration"));
        describeStep();
    });
    applyScale();
}

void Stage::setTheme(const Theme &theme)
{
    for (SceneView *view : {m_jobMap, m_closeUp, m_narration})
        view->setTheme(theme);
    m_followBar->setTheme(theme);
    m_playerBar->setTheme(theme);
}

void Stage::setZoom(double zoom)
{
    m_zoom = zoom;
    applyScale();
}

void Stage::setPresenting(bool presenting)
{
    m_presenting = presenting;
    m_playerBar->setHidden(presenting);
    applyScale();
}

void Stage::setStale(bool stale)
{
    for (SceneView *view : {m_jobMap, m_closeUp, m_narration})
        view->setFaded(stale);
}

void Stage::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    applyScale();
}

void Stage::applyScale()
{
    const int controls = m_presenting ? 0 : m_playerBar->sizeHint().height() + gap;
    const QSizeF room = m_presenting ? presentingRoom : naturalRoom;
    const double fitting = std::min(width() / room.width(), (height() - controls) / room.height());
    // Never below 1, where the smallest text is 12 px.
    const double scale = std::max(1.0, m_zoom * std::max(1.0, fitting));
    for (SceneView *view : {m_jobMap, m_closeUp, m_narration})
        view->setScale(scale);
    // Under a banner or over a path, the job map gives way before the close-up has to scroll.
    const int path = m_followBar->isHidden() ? 0 : m_followBar->heightForWidth(width()) + gap;
    const double spare =
        (height() - controls - path - 2 * gap - 1) / scale - captionSceneHeight - smallestCloseUp.height();
    m_jobMap->setFixedHeight(static_cast<int>(std::clamp(spare, lowestJobMap, jobMapHeight) * scale));
    m_narration->setFixedHeight(qRound(captionSceneHeight * scale));
    m_closeUp->setMinimumSize((smallestCloseUp * scale).toSize());
}

} // namespace shufflescope
