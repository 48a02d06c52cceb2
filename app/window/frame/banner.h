#pragma once

#include "app/window/style/widgets.h"
#include "core/base/message.h"

#include <QFrame>

#include <array>
#include <functional>
#include <vector>

class QLabel;
class QPushButton;
class QToolButton;

namespace shufflescope {

struct Offer {
    Message text;
    std::function<void()> take;
};

/// A headline, its detail, and up to three things to do about it.
class Banner : public QFrame {
    Q_OBJECT

public:
    /// Where it asks to be put. Over the caption it covers no picture, and moves none as it comes and goes.
    enum class Place { OwnRow, OverCaption, OverCaptionUntilNextStep };

    explicit Banner(const QString &name);

    void say(WidgetLook look, const Message &headline, const QString &detail, std::vector<Offer> offers);
    /// It stays until it is replaced, since its offer is the only way on.
    void insist();

    [[nodiscard]] Place place() const { return m_place; }
    void setPlace(Place place);
    /// Takes this part of its parent, and shortens its detail to fit. With no area, the detail is whole again.
    void confineTo(const QRect &area);

signals:
    /// It was given a place, or was hidden.
    void changed();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void showDetail(qsizetype length);

    QLabel *m_headline;
    QLabel *m_detail;
    std::array<QPushButton *, 3> m_buttons{};
    QToolButton *m_close;
    QString m_wholeDetail;
    std::vector<Offer> m_offers;
    Place m_place = Place::OwnRow;
};

} // namespace shufflescope
