#include "app/window/export/picture_panel.h"

#include "app/render/slides/deck.h"
#include "app/window/project/project_outcome.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/session/samples.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

#include <algorithm>
#include <array>

namespace shufflescope {
namespace {

constexpr std::array sizes = {QSize(960, 540), QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)};
constexpr std::array speeds = {0.5, 0.75, 1.0, 1.5, 2.0, 4.0};

/// The steps around `step` that lie between the same two stops of the phase grain.
std::pair<int, int> phaseAround(const Trace &trace, int step)
{
    const auto isBoundary = [&](int index) { return trace.steps[index].grain == Grain::Phase; };
    int last = std::min(std::max(step, 1), trace.lastStep());
    while (last < trace.lastStep() && !isBoundary(last))
        ++last;
    int first = std::max(last - 1, 0);
    while (first > 0 && !isBoundary(first))
        --first;
    return {first, last};
}

} // namespace

/// Shows a picture as large as fits.
class SlidePreview : public QWidget {
public:
    void setImage(QImage image)
    {
        m_image = std::move(image);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        if (m_image.isNull())
            return;
        QRect area({}, m_image.size().scaled(size(), Qt::KeepAspectRatio));
        area.moveCenter(rect().center());
        QPainter painter(this);
        painter.drawImage(
            area, m_image.scaled(area.size() * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawRect(area.adjusted(0, 0, -1, -1));
    }

private:
    QImage m_image;
};

PicturePanel::PicturePanel(const Look &look, QWidget *parent)
    : QWidget(parent), m_followed(look.followed), m_preview(new SlidePreview), m_length(plainLabel(WidgetLook::Muted)),
      m_settings(new QGridLayout)
{
    m_length->setObjectName(u"exportLength"_s);
    std::vector<Message> sizeNames;
    for (const QSize size : sizes)
        sizeNames.push_back(Message::verbatim(u"%1 × %2"_s.arg(size.width()).arg(size.height())));
    m_theme = addSetting(u"exportTheme"_s, Message("ExportDialog", "Theme"),
                         {Message("ExportDialog", "Light"), Message("ExportDialog", "Dark")});
    m_size = addSetting(u"exportSize"_s, Message("ExportDialog", "Size"), sizeNames);
    m_part = addSetting(u"exportPart"_s, Message("ExportDialog", "Show"),
                        {Message("ExportDialog", "The whole job"), Message("ExportDialog", "This phase"),
                         Message("ExportDialog", "From this step on")});
    m_grain = addSetting(u"exportGrain"_s, Message("ExportDialog", "Stop at"),
                         {Message("ExportDialog", "The tour"), Message("ExportDialog", "Every phase"),
                          Message("ExportDialog", "Every record"), Message("ExportDialog", "Every comparison")});
    std::vector<Message> speedNames;
    for (const double speed : speeds)
        speedNames.push_back(Message::verbatim(u"%1×"_s.arg(speed)));
    m_speed = addSetting(u"exportSpeed"_s, Message("ExportDialog", "Speed"), speedNames);
    m_speed->setCurrentIndex(static_cast<int>(std::ranges::find(speeds, 1.0) - speeds.begin()));
    m_settings->setColumnStretch(m_settings->columnCount(), 1);
    m_settings->addWidget(m_length, 1, m_settings->columnCount() - 1, Qt::AlignRight);
    m_theme->setCurrentIndex(look.theme.isDark ? 1 : 0);
    for (QComboBox *setting : {m_theme, m_size, m_part, m_grain, m_speed})
        connect(setting, &QComboBox::currentIndexChanged, this, &PicturePanel::refresh);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_preview, 1);
    layout->addLayout(m_settings);
    keepTranslated(this, [this] { refresh(); });
}

QComboBox *PicturePanel::addSetting(const QString &name, const Message &title, const std::vector<Message> &items)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(QStringList(std::ssize(items)));
    QLabel *label = plainLabel(WidgetLook::Muted);
    label->setBuddy(box);
    keepTranslated(box, [=] {
        label->setText(title.text());
        box->setAccessibleName(title.text());
        for (int index = 0; index < box->count(); ++index)
            box->setItemText(index, items[index].text());
    });
    const int column = m_settings->count() / 2;
    m_settings->addWidget(label, 0, column);
    m_settings->addWidget(box, 1, column);
    return box;
}

void PicturePanel::setFormat(PictureFormat format)
{
    m_format = format;
    const QSignalBlocker quietSize(m_size);
    m_size->setCurrentIndex(static_cast<int>(std::ranges::find(sizes, defaultSizeOf(format)) - sizes.begin()));
    for (QLabel *label : findChildren<QLabel *>()) {
        QWidget *box = label->buddy();
        const bool hasPixels = format == PictureFormat::Png || isVideo(format);
        const bool applies = box == m_theme || (box == m_size    ? hasPixels
                                                : box == m_speed ? isVideo(format)
                                                                 : !isStill(format));
        label->setVisible(applies);
        if (box)
            box->setVisible(applies);
    }
    refresh();
}

void PicturePanel::setJobOf(const Workbench &workbench)
{
    m_title = printedTitleOf(workbench.document());
    m_comment = workbench.document().job().comment;
    m_chain.clear();
    if (const ProjectOutcome *project = workbench.runner().currentProject()) {
        for (const JobOutcome &job : project->jobs)
            m_chain.push_back(job.attempt.trace);
    }
}

void PicturePanel::setStep(std::shared_ptr<const Trace> trace, const Frame &frame, const TourSpec &tour)
{
    m_trace = std::move(trace);
    m_frame = frame;
    m_tour = tour;
    refresh();
}

RenderOptions PicturePanel::options() const
{
    const Theme theme = m_theme->currentIndex() == 0 ? Theme::light() : Theme::dark();
    RenderOptions chosen{sizes.at(m_size->currentIndex()), {theme, m_followed}, excerpt()};
    chosen.title = m_title;
    chosen.comment = m_comment;
    if (static_cast<Part>(m_part->currentIndex()) == Part::WholeJob)
        chosen.chain = m_chain;
    return chosen;
}

Excerpt PicturePanel::excerpt() const
{
    Excerpt excerpt{static_cast<Grain>(m_grain->currentIndex()), m_frame.step, m_trace->lastStep()};
    excerpt.speed = speeds.at(m_speed->currentIndex());
    excerpt.tour = m_tour;
    const auto part = static_cast<Part>(m_part->currentIndex());
    if (isStill(m_format)) {
        excerpt.lastStep = m_frame.step;
        excerpt.overview = m_frame.picture == Picture::Overview;
    } else if (part == Part::ThisPhase) {
        std::tie(excerpt.firstStep, excerpt.lastStep) = phaseAround(*m_trace, m_frame.step);
    } else if (part == Part::WholeJob) {
        excerpt.firstStep = 0;
    }
    return excerpt;
}

void PicturePanel::refresh()
{
    if (!m_trace) {
        m_preview->setImage({});
        m_length->clear();
        return;
    }
    const RenderOptions chosen = options();
    const Moment shown =
        stillOf(*m_trace, {.lastStep = m_frame.step, .overview = m_frame.picture == Picture::Overview});
    m_preview->setImage(slideImage(*m_trace, shown, chosen.look, defaultSizeOf(PictureFormat::Svg)));
    const std::vector<Stop> stops = storyboardOf(*m_trace, chosen.excerpt);
    const int seconds = qRound(secondsOf(stops));
    const QString clock = u"%1:%2"_s.arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
    m_length->setText(isVideo(m_format)
                          ? Message("ExportDialog", "Length: %1").arg(clock).text()
                          : Message("ExportDialog", "Slides: %1").arg(slideCountOf(*m_trace, chosen)).text());
}

} // namespace shufflescope
