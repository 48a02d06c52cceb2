#include "app/window/stage/presenter_bar.h"

#include "app/scene/phase_bar.h"
#include "app/window/stage/player.h"
#include "app/window/stage/scene_view.h"
#include "app/window/stage/transport_button.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QLabel>

#include <cmath>

namespace shufflescope {

using Sign = TransportButton::Sign;

PresenterBar::PresenterBar(Player *player, QWidget *parent)
    : QWidget(parent), m_player(player), m_phases(new SceneView(player, SceneView::Part::Phases)),
      m_position(plainLabel(WidgetLook::Muted))
{
    m_phases->setObjectName(u"phases"_s);
    m_position->setObjectName(u"position"_s);
    m_position->setAlignment(Qt::AlignCenter);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_phases, 1);
    row->addWidget(m_position);
    for (const auto &[sign, act] : {std::pair(Sign::Back, &Player::stepBack),
                                    {Sign::Play, &Player::togglePlaying},
                                    {Sign::Forward, &Player::stepForward}}) {
        TransportButton *button = m_buttons.emplace_back(new TransportButton(sign));
        connect(button, &QAbstractButton::clicked, player, act);
        row->addWidget(button);
    }
    m_buttons[1]->setObjectName(u"presenterPlayButton"_s);
    connect(player, &Player::stepChanged, this, &PresenterBar::showPosition);
    connect(player, &Player::paceChanged, this, &PresenterBar::showPosition);
    connect(player, &Player::playingChanged, this, &PresenterBar::showPosition);
    keepTranslated(this, [this] {
        m_phases->setAccessibleName(tr("Phases"));
        m_buttons.front()->setAccessibleName(tr("Step back (Left)"));
        m_buttons.back()->setAccessibleName(tr("Step forward (Right)"));
        showPosition();
    });
}

void PresenterBar::setTheme(const Theme &theme)
{
    m_phases->setTheme(theme);
    for (TransportButton *button : m_buttons)
        button->setTheme(theme);
}

void PresenterBar::setScale(double scale)
{
    const int height = qRound(phaseBarHeight * scale);
    setFixedHeight(height);
    m_phases->setScale(scale);
    const int pixels = static_cast<int>(std::ceil(smallestTextPixels * scale));
    m_position->setStyleSheet(u"font-size: %1px; padding: 0 4px;"_s.arg(pixels));
    // Wide enough for a tour, so that the phases keep still as it goes on.
    m_position->setMinimumWidth(9 * pixels / 2);
    for (TransportButton *button : m_buttons)
        button->setFixedSize(height, height);
}

void PresenterBar::showPosition()
{
    m_position->setText(u"%1 / %2"_s.arg(m_player->stopsPassed()).arg(m_player->stops().size()));
    m_buttons[1]->setSign(m_player->isPlaying() ? Sign::Pause : Sign::Play);
    m_buttons[1]->setAccessibleName(m_player->isPlaying() ? tr("Pause (Space)") : tr("Play (Space)"));
}

} // namespace shufflescope
