#include "app/window/stage/follow_bar.h"

#include "app/scene/waypoints.h"
#include "app/scene/wording.h"
#include "app/window/stage/player.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"
#include "core/trace/queries.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace shufflescope {

FollowBar::FollowBar(Player *player, QWidget *parent)
    : QFrame(parent), m_player(player), m_path(new QLabel), m_next(new QToolButton), m_stop(new QToolButton)
{
    setLook(this, WidgetLook::Card);
    m_path->setObjectName(u"followedPath"_s);
    m_path->setTextFormat(Qt::RichText);
    m_path->setWordWrap(true);
    m_path->setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    m_next->setObjectName(u"nextStepOfRecord"_s);
    m_stop->setObjectName(u"stopFollowing"_s);
    m_stop->setText(u"×"_s);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 1, 4, 1);
    row->addWidget(m_path, 1);
    auto *bytes = new QToolButton;
    bytes->setObjectName(u"bytesOfFollowed"_s);
    connect(bytes, &QToolButton::clicked, this, &FollowBar::bytesWanted);
    for (QToolButton *button : {bytes, m_next, m_stop}) {
        setLook(button, WidgetLook::Link);
        row->addWidget(button);
    }
    connect(m_path, &QLabel::linkActivated, player, [player](const QString &step) { player->jumpTo(step.toInt()); });
    connect(m_next, &QToolButton::clicked, player, &Player::nextStepOfFollowed);
    connect(m_stop, &QToolButton::clicked, player, [player] { player->follow(-1); });
    connect(player, &Player::followedChanged, this, &FollowBar::showPath);
    connect(player, &Player::stepChanged, this, &FollowBar::showPath);
    connect(player, &Player::barrierChanged, this, &FollowBar::showPath);
    keepTranslated(this, [this, bytes] {
        bytes->setText(tr("Its bytes"));
        bytes->setAccessibleName(tr("The bytes of this record (X)"));
        m_next->setText(tr("Its next step"));
        m_next->setAccessibleName(tr("Next step of this record (N)"));
        m_stop->setAccessibleName(tr("Stop following this record (F)"));
        for (QToolButton *button : {bytes, m_next, m_stop})
            button->setToolTip(button->accessibleName());
        showPath();
    });
}

void FollowBar::setTheme(const Theme &theme)
{
    m_theme = theme;
    showPath();
}

void FollowBar::showPath()
{
    const RecordId record = m_player->followed();
    setHidden(record < 0);
    if (record < 0)
        return;
    const Trace &trace = *m_player->trace();
    QStringList places;
    for (const Waypoint &waypoint : pathOf(trace, record)) {
        // While a lesson asks its question, the rest of the path may be the answer.
        if (m_player->barrier() >= 0 && waypoint.step > m_player->step())
            break;
        const QColor color = waypoint.step <= m_player->step() ? m_theme.accent : m_theme.mutedText;
        places += u"<a href='%1' style='color:%2; text-decoration:none'>%3</a>"_s.arg(
            QString::number(waypoint.step), color.name(), nameOf(waypoint).text().replace(u' ', QChar::Nbsp));
    }
    m_path->setText(u"<b style='background:%1; color:%2'>&nbsp;%3&nbsp;</b>&nbsp; %4"_s.arg(
        m_theme.highlight.name(), Theme::light().text.name(), shortened(keyText(trace, record)).toHtmlEscaped(),
        places.join(u" → ")));
    m_next->setEnabled(nextStepOf(trace, record, m_player->step()) >= 0);
}

} // namespace shufflescope
