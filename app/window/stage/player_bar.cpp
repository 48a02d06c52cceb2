#include "app/window/stage/player_bar.h"

#include "app/window/stage/player.h"
#include "app/window/stage/scrubber.h"
#include "app/window/stage/transport_button.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

#include <array>

namespace shufflescope {
namespace {

using Sign = TransportButton::Sign;

constexpr std::array speeds = {0.1, 0.25, 0.5, 1.0, 2.0, 4.0};
constexpr size_t playButton = 2;

} // namespace

PlayerBar::PlayerBar(Player *player, QWidget *parent)
    : QFrame(parent), m_player(player), m_scrubber(new Scrubber(player)), m_overview(new QToolButton),
      m_grain(new QComboBox), m_speed(new QComboBox)
{
    setLook(this, WidgetLook::Card);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 8, 3);
    row->setSpacing(2);
    const auto addButton = [&](Sign sign, const QString &name, void (Player::*act)()) {
        TransportButton *button = m_buttons.emplace_back(new TransportButton(sign));
        button->setObjectName(name);
        connect(button, &QAbstractButton::clicked, player, act);
        row->addWidget(button);
    };
    addButton(Sign::PreviousPhase, u"previousPhaseButton"_s, &Player::previousPhase);
    addButton(Sign::Back, u"stepBackButton"_s, &Player::stepBack);
    addButton(Sign::Play, u"playButton"_s, &Player::togglePlaying);
    addButton(Sign::Forward, u"stepForwardButton"_s, &Player::stepForward);
    addButton(Sign::NextPhase, u"nextPhaseButton"_s, &Player::nextPhase);
    m_scrubber->setObjectName(u"scrubber"_s);
    row->addWidget(m_scrubber, 1);
    m_overview->setObjectName(u"overviewButton"_s);
    m_overview->setCheckable(true);
    m_overview->setFocusPolicy(Qt::TabFocus);
    row->addWidget(m_overview);
    connect(m_overview, &QAbstractButton::clicked, player, &Player::toggleOverview);
    connect(player, &Player::stepChanged, this, [this] { m_overview->setChecked(m_player->showsOverview()); });

    auto *choices = new QVBoxLayout;
    choices->setSpacing(2);
    row->addLayout(choices);
    m_grain->setObjectName(u"grain"_s);
    m_speed->setObjectName(u"speed"_s);
    for (QComboBox *choice : {m_grain, m_speed}) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        choice->setFocusPolicy(Qt::TabFocus);
        choices->addWidget(choice);
    }
    connect(m_grain, &QComboBox::activated, player,
            [player](int index) { player->setGrain(static_cast<Grain>(index)); });
    connect(m_speed, &QComboBox::activated, player, [player](int index) { player->setSpeed(speeds.at(index)); });
    connect(player, &Player::paceChanged, this, &PlayerBar::showPace);
    connect(player, &Player::playingChanged, this, [this](bool playing) {
        m_buttons[playButton]->setSign(playing ? Sign::Pause : Sign::Play);
        m_buttons[playButton]->setAccessibleName(playing ? tr("Pause (Space)") : tr("Play (Space)"));
        m_buttons[playButton]->setToolTip(m_buttons[playButton]->accessibleName());
    });
    keepTranslated(this, [this] { setTexts(); });
}

void PlayerBar::setTheme(const Theme &theme)
{
    m_scrubber->setTheme(theme);
    for (TransportButton *button : m_buttons)
        button->setTheme(theme);
}

void PlayerBar::setTexts()
{
    const std::array names = {tr("Previous phase (Shift+Left)"), tr("Step back (Left)"),
                              m_player->isPlaying() ? tr("Pause (Space)") : tr("Play (Space)"),
                              tr("Step forward (Right)"), tr("Next phase (Shift+Right)")};
    for (size_t i = 0; i < names.size(); ++i) {
        m_buttons[i]->setAccessibleName(names.at(i));
        m_buttons[i]->setToolTip(names.at(i));
    }
    m_scrubber->setAccessibleName(tr("Position in the job"));
    m_overview->setText(tr("Overview"));
    m_overview->setToolTip(tr("Show the whole job, or the close-up of this step (O)"));
    m_grain->setAccessibleName(tr("How fine a step is"));
    m_speed->setAccessibleName(tr("Speed"));

    m_grain->clear();
    m_grain->addItems({tr("Step: tour"), tr("Step: phase"), tr("Step: record"), tr("Step: comparison")});
    m_speed->clear();
    for (const double speed : speeds)
        m_speed->addItem(tr("Speed %1×").arg(speed), speed);
    showPace();
}

void PlayerBar::showPace()
{
    m_grain->setCurrentIndex(static_cast<int>(m_player->grain()));
    m_speed->setCurrentIndex(m_speed->findData(m_player->speed()));
}

} // namespace shufflescope
