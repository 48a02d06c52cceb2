#pragma once

class QWidget;

namespace shufflescope {

void showKeys(QWidget *parent);
void showAbout(QWidget *parent);

} // namespace shufflescope
