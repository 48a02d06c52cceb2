#pragma once

#include "app/render/render.h"

#include <QWidget>

#include <memory>

class QComboBox;
class QGridLayout;
class QLabel;

namespace shufflescope {

class SlidePreview;
class Workbench;

/// The settings of a picture, slides or a video, under a preview of the step at which the player stands.
class PicturePanel : public QWidget {
    Q_OBJECT

public:
    /// `look` gives the followed record and the theme that is chosen at first.
    explicit PicturePanel(const Look &look, QWidget *parent = nullptr);

    /// Also goes back to the format's usual size.
    void setFormat(PictureFormat format);
    /// Takes what slides need besides the trace: a title, and a project's other jobs. Call it before setStep().
    void setJobOf(const Workbench &workbench);
    /// Null while there is nothing to draw.
    void setStep(std::shared_ptr<const Trace> trace, const Frame &frame, const TourSpec &tour);
    /// Requires a trace.
    [[nodiscard]] RenderOptions options() const;

private:
    enum class Part { WholeJob, ThisPhase, FromThisStep };

    QComboBox *addSetting(const QString &name, const Message &title, const std::vector<Message> &items);
    [[nodiscard]] Excerpt excerpt() const;
    void refresh();

    std::shared_ptr<const Trace> m_trace;
    QString m_title;
    QString m_comment;
    std::vector<std::shared_ptr<const Trace>> m_chain;
    Frame m_frame;
    TourSpec m_tour;
    RecordId m_followed;
    PictureFormat m_format = PictureFormat::Png;
    SlidePreview *m_preview;
    QLabel *m_length;
    QGridLayout *m_settings;
    QComboBox *m_theme;
    QComboBox *m_size;
    QComboBox *m_part;
    QComboBox *m_grain;
    QComboBox *m_speed;
};

} // namespace shufflescope
