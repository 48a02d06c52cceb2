#pragma once

#include "app/language/language.h"
#include "app/scene/theme.h"

#include <QObject>

#include <optional>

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
    /// The size of widgets; 1 is 100 %. The application's font follows it, so most widgets need not.
    [[nodiscard]] double zoom() const { return chosenZoom() * m_presentingScale.value_or(1); }
    /// The user's share of that. A presentation has its own, which starts at 100 % and is not kept.
    [[nodiscard]] double chosenZoom() const { return zoomPercent() / 100.0; }
    [[nodiscard]] bool isPresenting() const { return m_presentingScale.has_value(); }
    [[nodiscard]] bool hasMotion() const { return m_motion; }
    /// A presentation has its own choice, which starts without the job map and is not kept.
    [[nodiscard]] bool showsJobMap() const { return isPresenting() ? m_presentingJobMap : m_jobMap; }

    void setScheme(Scheme scheme);
    void zoomIn();
    void zoomOut();
    void resetZoom();
    /// How much larger widgets are for the audience. None ends the presentation.
    void setPresentingScale(std::optional<double> scale);
    void setMotion(bool on);
    void setJobMapShown(bool shown);
    /// Installs and keeps it. currentLanguage() reads it.
    void setLanguage(Language language);

signals:
    void themeChanged();
    void zoomChanged();
    void presentingChanged();
    void motionChanged();
    void jobMapChanged();
    void languageChanged();

private:
    [[nodiscard]] int zoomPercent() const { return isPresenting() ? m_presentingZoomPercent : m_zoomPercent; }
    void setZoomPercent(int percent);

    Scheme m_scheme = Scheme::System;
    bool m_systemIsDark = false;
    int m_zoomPercent = 100;
    int m_presentingZoomPercent = 100;
    std::optional<double> m_presentingScale;
    bool m_motion = true;
    bool m_jobMap = true;
    bool m_presentingJobMap = false;
};

} // namespace shufflescope
