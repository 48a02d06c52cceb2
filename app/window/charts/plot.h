#pragma once

#include "app/window/charts/chart_data.h"

#include <QChartView>

class QLineSeries;
class QScatterSeries;
class QStackedBarSeries;
class QValueAxis;

namespace shufflescope {

class Preferences;

/// A chart for a narrow column. It writes its own labels, since Qt's axes elide theirs long before they run out of
/// room.
class Plot : public QChartView {
    Q_OBJECT

public:
    struct Label {
        QString text;
        /// In the chart's own coordinates.
        QPointF anchor;
        /// AlignTop puts it above the anchor, AlignBottom below.
        Qt::Alignment side;
        bool isStrong = false;
    };

    /// The labels with the rectangles that they take.
    [[nodiscard]] std::vector<std::pair<Label, QRectF>> placedLabels() const;

protected:
    explicit Plot(const Preferences &preferences);

    void addSeries(QAbstractSeries *series);
    /// The vertical axis starts at 0.
    void setRanges(double left, double right, double top);
    void setLabels(std::vector<Label> labels);
    /// Takes up the present theme and zoom.
    void dress();

    void drawForeground(QPainter *painter, const QRectF &exposed) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

    const Preferences &m_preferences;

private:
    [[nodiscard]] QFont fontOf(const Label &label) const;

    QValueAxis *m_across;
    QValueAxis *m_up;
    std::vector<Label> m_labels;
};

/// Bars that grow with the player towards their pale final heights.
class BarPlot : public Plot {
public:
    explicit BarPlot(const Preferences &preferences);

    void setBars(std::vector<Bar> bars, int step = 0);
    void setStep(int step);

private:
    QStackedBarSeries *m_series;
    std::vector<Bar> m_bars;
    std::vector<qint64> m_values;
};

/// The saw-tooth of a buffer's bytes in use, with the soft limit and a dot for each spill.
class BufferPlot : public Plot {
    Q_OBJECT

public:
    explicit BufferPlot(const Preferences &preferences);

    void setFill(const BufferFill &fill, const ShuffleSpec &shuffle);

private:
    QLineSeries *m_limit;
    QLineSeries *m_whole;
    QLineSeries *m_done;
    QScatterSeries *m_spills;
};

} // namespace shufflescope
