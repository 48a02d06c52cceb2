#include "app/window/stage/stage.h"

#include "app/scene/caption.h"
#include "app/scene/picture.h"
#include "app/window/stage/follow_bar.h"
#include "app/window/stage/player.h"
#include "app/window/stage/player_bar.h"
#include "app/window/stage/presenter_bar.h"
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
/// The room in which the picture has its natural size. In more, it grows.
constexpr QSizeF naturalRoom(820, 630);
/// For the back row, type counts for more than space: at 1366×768, the smallest is 18 px.
constexpr QSizeF presentingRoom(656, 500);
/// A narrow screen gets smaller type, so that the ring still fits beside the sort.
constexpr double narrowestPresentation = 830;

} // namespace

Stage::Stage(Player *player, QWidget *parent)
    : QWidget(parent), m_player(player), m_picture(new SceneView(player, SceneView::Part::Picture)),
      m_narration(new SceneView(player, SceneView::Part::Caption)), m_followBar(new FollowBar(player, this)),
      m_playerBar(new PlayerBar(player)), m_presenterBar(new PresenterBar(player))
{
    m_picture->setObjectName(u"closeUp"_s);
    m_narration->setObjectName(u"narration"_s);
    m_presenterBar->hide();

    // Zoomed beyond what fits, the picture scrolls; the narration and the controls stay in sight.
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_picture);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addWidget(scroller, 1);
    column->addWidget(m_followBar);
    column->addWidget(m_narration);
    column->addWidget(m_playerBar);
    column->addWidget(m_presenterBar);

    const auto describeStep = [this] {
        const Narration said =
            m_player->trace()
                ? narrate(*m_player->trace(), Moment::at(m_player->moment().to, m_player->moment().caption))
                : Narration();
        m_picture->setAccessibleDescription(said.title);
        m_narration->setAccessibleDescription(said.event + u' ' + said.outcome);
    };
    connect(m_followBar, &FollowBar::bytesWanted, this, &Stage::bytesWanted);
    connect(player, &Player::stepChanged, this, describeStep);
    connect(m_picture, &SceneView::jobChosen, this, &Stage::jobChosen);
    connect(player, &Player::traceChanged, this, [this] { m_playerBar->setEnabled(m_player->trace() != nullptr); });
    keepTranslated(this, [this, describeStep] {
        m_player->retime();
        m_picture->setAccessibleName(tr("Overview or close-up"));
        m_narration->setAccessibleName(tr("Narration"));
        describeStep();
    });
    applyScale();
}

QWidget *Stage::narration() const
{
    return m_narration;
}

void Stage::setTheme(const Theme &theme)
{
    for (SceneView *view : {m_picture, m_narration})
        view->setTheme(theme);
    m_followBar->setTheme(theme);
    m_playerBar->setTheme(theme);
    m_presenterBar->setTheme(theme);
}

void Stage::setZoom(double zoom)
{
    m_zoom = zoom;
    applyScale();
}

void Stage::setPresenting(bool presenting)
{
    if (std::exchange(m_presenting, presenting) == presenting)
        return;
    m_playerBar->setHidden(presenting);
    m_presenterBar->setVisible(presenting);
    m_player->retime();
    applyScale();
}

void Stage::setJobMapShown(bool shown)
{
    m_picture->setJobMapShown(shown);
}

void Stage::setStale(bool stale)
{
    for (SceneView *view : {m_picture, m_narration})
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
    double fitting = std::min(width() / room.width(), (height() - controls) / room.height());
    if (m_presenting)
        fitting = std::min(fitting, window()->width() / narrowestPresentation);
    // The smallest text is 12 px at 1. Only on a screen whose pixels are finer may the picture shrink to fit.
    const double least = (height() - controls - gap - 1) / (smallestPicture.height() + captionSceneHeight);
    const double floor = m_presenting || m_zoom > 1 ? 1 : std::clamp(least, 1 / devicePixelRatioF(), 1.0);
    const double scale = std::max(floor, m_zoom * std::max(floor, fitting));
    for (SceneView *view : {m_picture, m_narration})
        view->setScale(scale);
    m_presenterBar->setScale(scale);
    m_narration->setFixedHeight(qRound(captionSceneHeight * scale));
    m_picture->setMinimumSize((smallestPicture * scale).toSize());
}

} // namespace shufflescope
