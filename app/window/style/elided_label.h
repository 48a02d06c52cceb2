#pragma once

#include "app/window/style/widgets.h"

#include <QLabel>

namespace shufflescope {

/// A line of the user's text. Where it does not fit, it ends in an ellipsis and has the whole as its tooltip.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(WidgetLook look = WidgetLook::Plain, QWidget *parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QString shownText() const;
};

} // namespace shufflescope
