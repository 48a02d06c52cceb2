#pragma once

#include "app/language/language.h"
#include "app/scene/theme.h"

#include <QObject>

namespace shufflescope {

/// How the user likes the window. Each choice is kept between runs, in the default QSettings.
class Preferences : public QObject {
    Q_OBJECT

public:
    enum class Scheme { System, Light, Dark };

    /// Installs the language that was last chosen, or else the system's.
    explicit Preferences(QObject *parent = nullptr);

    [[nodiscard]] Scheme scheme() const { return m_scheme; }
    [[nodiscard]] Theme theme() const;
    /// 1 is 100 %. The application's font follows it, so most widgets need not.
    [[nodiscard]] double zoom() const { return m_zoomPercent / 100.0; }
    [[nodiscard]] bool hasMotion() const { return m_motion; }

    void setScheme(Scheme scheme);
    void zoomIn();
    void zoomOut();
    void resetZoom();
    void setMotion(bool on);
    /// Installs and keeps it. currentLanguage() reads it.
    void setLanguage(Language language);

signals:
    void themeChanged();
    void zoomChanged();
    void motionChanged();
    void languageChanged();

private:
    void setZoomPercent(int percent);

    Scheme m_scheme = Scheme::System;
    bool m_systemIsDark = false;
    int m_zoomPercent = 100;
    bool m_motion = true;
};

} // namespace shufflescope
