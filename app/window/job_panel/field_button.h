#pragma once

#include "app/window/style/elided_label.h"

#include <QPushButton>

namespace shufflescope {

/// A button that looks like a field: a name of the user's on the left, and a quieter word on the right.
class FieldButton : public QPushButton {
public:
    explicit FieldButton(QWidget *parent = nullptr);

    void setTexts(const QString &name, const QString &remark);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

private:
    ElidedLabel *m_name;
    QLabel *m_remark;
};

/// Marks a control of the job panel as the one that decided the player's step.
void setDecided(QWidget *control, bool decided);

} // namespace shufflescope
