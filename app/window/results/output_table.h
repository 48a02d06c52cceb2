#pragma once

#include <QTableView>

namespace shufflescope {

class OutputModel;
class Preferences;
struct TracedOutputLine;

/// Some or all lines of one part file.
struct ShownPart {
    struct Line {
        QString text;
        /// The reduce call that wrote it, and the step at which it did; -1 if that is not known.
        int group = -1;
        int step = -1;
        /// It points into the trace on show, if it is from there.
        const TracedOutputLine *traced = nullptr;
    };

    QString name;
    /// Gives the colour.
    int reducer = 0;
    /// "P0" for a partition, or "M0" for a map. Empty if it is not known which task wrote the file.
    QString label;
    std::vector<Line> lines = {};
    /// Said in place of lines, if it has none.
    QString absence = {};
};

/// Part files in their partitions' colours, with each group a band. They stand side by side if they fit.
class OutputTable : public QTableView {
    Q_OBJECT

public:
    explicit OutputTable(const Preferences &preferences, QWidget *parent = nullptr);

    void setParts(std::vector<ShownPart> parts);
    /// Dims the lines that are not yet written, and marks and scrolls to those of this step.
    void setStep(int step);
    /// The line that the user, or a step, has picked last. Null if there is none.
    [[nodiscard]] const ShownPart::Line *chosenLine() const;

signals:
    void stepChosen(int step);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();

    const Preferences &m_preferences;
    OutputModel *m_model;
};

} // namespace shufflescope
