#pragma once

#include "core/input/preview/generator.h"

#include <QObject>

#include <functional>

namespace shufflescope {

class Background;

/// Data and the way to read it, while the user is still changing both. Each change is previewed off the UI thread.
/// No file is ever written: edited data becomes the job's own text.
class TableDraft : public QObject {
    Q_OBJECT

public:
    /// The columns of `input` are guessed, and guessed again after changes, unless they are `ofJob`.
    TableDraft(const InputSpec &input, bool ofJob, QObject *parent);

    /// It lags behind while the draft is busy.
    [[nodiscard]] const TablePreview &preview() const { return m_preview; }
    [[nodiscard]] const TableReading &reading() const { return m_reading; }
    [[nodiscard]] bool isBusy() const { return m_busy; }
    /// Whether the user typed data that would be lost with the draft.
    [[nodiscard]] bool hasTypedData() const { return m_hasTypedData; }
    /// Calls `action` once the preview is that of the present draft, which may be at once.
    void whenCurrent(std::function<void()> action);

    void setFiles(const QStringList &files);
    void setText(const QString &text);
    /// The data that the draft had before it was first generated is the model for it.
    void generate(const std::vector<RuleTerm> &order, const GeneratorSettings &settings);
    /// Goes back to that model.
    void stopGenerating();
    /// Empty finds it from the content; none reads whole lines.
    void setSeparator(const std::optional<QString> &separator);
    void setHeader(std::optional<bool> header);
    void setTitleRows(std::optional<int> count);
    void setDecimalMark(const QString &mark);
    void setTotals(TotalRows totals);
    void setEncoding(const QString &encoding);
    /// The name is made valid and distinct. An empty one skips the column.
    void setColumn(int index, Column column);
    /// It also answers the question about that column's type, if there is one.
    void setColumnType(size_t index, ScalarType type);
    /// Adds skipped columns until there are `count` in all.
    void skipCellsUpTo(size_t count);
    void setColumnsFromEnd(int count);
    void guessColumns();

signals:
    /// reading() changed. Its preview follows.
    void changed();
    void previewChanged();

private:
    void keepGuesses();
    void forgetHowItWasRead();
    void replaceData(const QString &text);
    void refresh();

    Background *m_background;
    TableReading m_reading;
    TablePreview m_preview;
    std::optional<TablePreview> m_model;
    /// What each refresh guesses, until the user settles the columns.
    Guess m_guess;
    bool m_guessesOnce = false;
    bool m_ofJob;
    bool m_busy = false;
    bool m_hasTypedData = false;
    std::vector<std::function<void()>> m_waiting;
};

} // namespace shufflescope
