#include "app/window/frame/banner.h"

#include "core/base/literals.h"
#include "core/base/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr qsizetype longestDetail = 400;

/// Lets a line end within a very long name, such as a class's with its package.
QString breakable(const QString &text)
{
    constexpr qsizetype longestWord = 40;
    QStringList words = text.split(u' ');
    for (QString &word : words) {
        if (word.size() > longestWord)
            word.replace(u'.', u".\u200B"_s);
    }
    return words.join(u' ');
}

} // namespace

Banner::Banner(const QString &name)
    : m_headline(plainLabel(WidgetLook::Heading)), m_detail(plainLabel()), m_close(new QToolButton)
{
    setObjectName(name);
    auto *texts = new QVBoxLayout;
    texts->setSpacing(0);
    texts->addStretch();
    for (QLabel *label : {m_headline, m_detail}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        texts->addWidget(label);
    }
    texts->addStretch();
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 3, 10, 3);
    layout->addLayout(texts, 1);
    for (size_t i = 0; i < m_buttons.size(); ++i) {
        m_buttons[i] = new QPushButton;
        layout->addWidget(m_buttons[i]);
        // Taking an offer may replace the offers, so it is copied first.
        connect(m_buttons[i], &QPushButton::clicked, this, [this, i] { Offer(m_offers.at(i)).take(); });
    }
    m_close->setText(u"×"_s);
    layout->addWidget(m_close);
    connect(m_close, &QToolButton::clicked, this, &QWidget::hide);
    keepTranslated(this, [this] { m_close->setAccessibleName(Message("Banner", "Close this notice").text()); });
    hide();
}

void Banner::say(WidgetLook look, const Message &headline, const QString &detail, std::vector<Offer> offers)
{
    setLook(this, look);
    m_close->show();
    m_headline->setText(headline.text());
    m_wholeDetail = detail;
    showDetail(longestDetail);
    m_detail->setHidden(detail.isEmpty());
    m_offers = std::move(offers);
    for (size_t i = 0; i < m_buttons.size(); ++i) {
        m_buttons[i]->setVisible(i < m_offers.size());
        m_buttons[i]->setText(i < m_offers.size() ? m_offers[i].text.text() : QString());
    }
    // Until it has a parent, showing it would open a window.
    if (parentWidget())
        show();
}

void Banner::insist()
{
    m_close->hide();
}

void Banner::setPlace(Place place)
{
    m_place = place;
    emit changed();
}

void Banner::confineTo(const QRect &area)
{
    qsizetype length = std::min(m_wholeDetail.size(), longestDetail);
    showDetail(length);
    if (area.isEmpty())
        return;
    setGeometry(area);
    constexpr qsizetype shortestDetail = 40;
    while (length > shortestDetail && layout()->totalHeightForWidth(width()) > height())
        showDetail(length = length * 9 / 10);
}

void Banner::hideEvent(QHideEvent *)
{
    if (isHidden())
        emit changed();
}

void Banner::showDetail(qsizetype length)
{
    m_detail->setText(breakable(cutShort(m_wholeDetail, length)));
    m_detail->setToolTip(m_wholeDetail.size() > length ? plainToolTip(m_wholeDetail) : QString());
    // The layout of the texts remembers its last height, and only activating forgets it.
    layout()->invalidate();
    layout()->activate();
}

} // namespace shufflescope
