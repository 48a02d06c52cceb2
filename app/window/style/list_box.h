#pragma once

#include <QComboBox>

namespace shufflescope {

/// A combo box for a narrow place: it elides its text, opens as wide as its items, and leaves the wheel to the panel.
class ListBox : public QComboBox {
public:
    explicit ListBox(QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    void showPopup() override;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
};

} // namespace shufflescope
