#include "app/render/slides/deck.h"

#include "app/render/job_summary.h"
#include "app/render/pdf_file.h"
#include "app/render/slides/questions.h"
#include "app/scene/caption.h"
#include "app/scene/drawing/canvas.h"
#include "app/scene/phase_bar.h"
#include "app/scene/picture.h"
#include "app/scene/tour/tour.h"
#include "core/base/literals.h"

namespace shufflescope {
namespace {

constexpr double slideGap = 5;
constexpr double slideFooterHeight = 22;
constexpr QSizeF leastSlide(760, 512 + slideFooterHeight);

/// A slide that is not laid out yet.
struct Slide {
    std::function<std::vector<PlacedScene>(QRectF room)> layOut;
    /// Which job of a chain it is about.
    Message job = {};
    Message answer = {};
};

/// A slide that is one panel, which `draw` fills.
Slide panelSlide(const Look &look, const std::function<void(Canvas &, QRectF)> &draw)
{
    return {[&look, draw](QRectF room) {
        Canvas canvas(room.size(), look);
        canvas.box(inset(canvas.bounds(), 0.5, 0.5), look.theme.surface, look.theme.border);
        draw(canvas, inset(canvas.bounds(), 36, 20));
        return std::vector<PlacedScene>{{canvas.finish(), room.topLeft()}};
    }};
}

Slide titleSlide(const RenderOptions &options, const QString &comment)
{
    return panelSlide(options.look, [&options, comment](Canvas &canvas, QRectF area) {
        const Theme &theme = canvas.theme();
        area = centredOn(area.center(), {area.width() - 60, 330});
        canvas.text(Message("Slides", "What happens between map() and reduce()").text(), cutTop(area, 40),
                    {24, theme.accent, Qt::AlignHCenter, true});
        canvas.paragraph(options.title, cutTop(area, 130, 10), {48, {}, Qt::AlignHCenter, true});
        canvas.paragraph(comment.simplified(), cutTop(area, 120), {21, theme.mutedText, Qt::AlignHCenter});
    });
}

Slide settingsSlide(const Trace &trace, const Message &job, const Look &look)
{
    return panelSlide(look, [&trace, job](Canvas &canvas, QRectF area) {
        const Message alone = Message("Slides", "The job’s settings");
        canvas.text((job.isEmpty() ? alone : job).text(), cutTop(area, 40, 8), {.pixels = 26, .bold = true});
        const std::vector<Setting> settings = settingsOf(trace);
        const double height = std::min(44.0, area.height() / static_cast<double>(settings.size()));
        for (const auto &[name, value] : settings) {
            QRectF row = cutTop(area, height);
            canvas.line(row.topLeft(), row.topRight(), {canvas.theme().border, 1});
            canvas.text(name.text(), cutLeft(row, 210, 12), {19, canvas.theme().mutedText});
            canvas.paragraph(value.text(), row, {19});
        }
    });
}

Slide stopSlide(const Trace &trace, const Stop &stop, const Look &look)
{
    return {[&trace, stop, &look](QRectF room) {
        const QRectF phases = cutBottom(room, phaseBarHeight, slideGap);
        const QRectF caption = cutBottom(room, captionSceneHeight, slideGap);
        const Narration narration = narrate(trace, Moment::at(stop.frame, stop.caption));
        return std::vector<PlacedScene>{{pictureScene(trace, stop.frame, look, room.size()), room.topLeft()},
                                        {captionScene(narration, look, caption.size()), caption.topLeft()},
                                        {phaseBarScene(trace, stop.frame, look, phases.size()), phases.topLeft()}};
    }};
}

std::vector<Slide> slidesOfJob(const Trace &trace, const RenderOptions &options, TourLength length)
{
    const Look &look = options.look;
    Excerpt excerpt = options.excerpt;
    excerpt.lastStep = trace.lastStep();
    const bool isTour = excerpt.grain == Grain::Tour;
    const std::vector<Stop> stops = isTour ? tourOf(trace, excerpt.tour, length) : storyboardOf(trace, excerpt);
    const auto questions =
        isTour ? questionsBefore(trace, stops) : std::vector<std::optional<SlideQuestion>>(stops.size());
    std::vector<Slide> slides;
    for (size_t index = 0; index < stops.size(); ++index) {
        Slide shown = stopSlide(trace, stops[index], look);
        if (const std::optional<SlideQuestion> &question = questions[index]) {
            slides.push_back({[&trace, &look, asked = *question](QRectF room) {
                return std::vector<PlacedScene>{{questionScene(trace, asked, look, room.size()), room.topLeft()}};
            }});
            shown.answer = Message("Slides", "Answer: %1").arg(question->answer);
        }
        slides.push_back(shown);
    }
    return slides;
}

Message nameInChain(const Trace &trace, int place)
{
    if (trace.chain.size() < 2)
        return {};
    const QString &name = trace.chain[place].name;
    const Message text = name.isEmpty() ? Message("Slides", "Job %1 of %2") : Message("Slides", "Job %1 of %2: %3");
    return text.arg(place + 1).arg(trace.chain.size()).arg(name);
}

Slide tooLargeSlide(const Message &job, const Look &look)
{
    return panelSlide(look, [job](Canvas &canvas, QRectF area) {
        canvas.text(job.text(), cutTop(area, 40), {.pixels = 26, .bold = true});
        canvas.paragraph(Message("Slides", "This job is too large to animate.").text(), area,
                         {21, canvas.theme().mutedText, Qt::AlignHCenter});
    });
}

std::vector<Slide> slidesOf(const Trace &trace, const RenderOptions &options)
{
    std::vector<Slide> slides;
    if (options.excerpt.firstStep > 0 || options.excerpt.lastStep < trace.lastStep()) {
        for (const Stop &stop : storyboardOf(trace, options.excerpt))
            slides.push_back(stopSlide(trace, stop, options.look));
        return slides;
    }
    slides.push_back(titleSlide(options, options.comment));
    const int first = options.chain.empty() ? trace.placeInChain : 0;
    const int last = options.chain.empty() ? first : static_cast<int>(options.chain.size()) - 1;
    bool hasShownShuffle = false;
    for (int place = first; place <= last; ++place) {
        const Trace *job = place == trace.placeInChain ? &trace : options.chain[place].get();
        const Message name = nameInChain(trace, place);
        slides.push_back(job ? settingsSlide(*job, name, options.look) : tooLargeSlide(name, options.look));
        if (!job)
            continue;
        for (Slide &slide : slidesOfJob(*job, options, hasShownShuffle ? TourLength::Brief : TourLength::Full)) {
            slide.job = name;
            slides.push_back(std::move(slide));
        }
        hasShownShuffle = hasShownShuffle || job->plan.reducers > 0;
    }
    return slides;
}

Scene slideFooter(const Slide &slide, const RenderOptions &options, const QString &number, QSizeF size)
{
    const Theme &theme = options.look.theme;
    Canvas canvas(size, options.look);
    QRectF area = inset(canvas.bounds(), 6, 0);
    const double side = area.width() / 4;
    canvas.text(slide.job.isEmpty() ? options.title : slide.job.text(), cutLeft(area, side, 8), {13, theme.mutedText});
    canvas.text(slide.answer.text(), area.adjusted(0, 0, -side - 8, 0), {17, theme.accent, Qt::AlignHCenter, true});
    canvas.text(number, cutRight(area, side), {13, theme.mutedText, Qt::AlignRight});
    return canvas.finish();
}

} // namespace

int slideCountOf(const Trace &trace, const RenderOptions &options)
{
    return static_cast<int>(slidesOf(trace, options).size());
}

void writeSlides(const Trace &trace, const OutputPath &place, const RenderOptions &options)
{
    RenderOptions titled = options;
    if (titled.title.isEmpty())
        titled.title = QFileInfo(place.name).completeBaseName();
    // A record's id means nothing in another job.
    if (titled.chain.size() > 1)
        titled.look.followed = -1;
    const QSizeF size = options.size;
    const double scale = std::min(size.width() / leastSlide.width(), size.height() / leastSlide.height());
    PdfFile pdf(titled.title, QPageSize(size / PdfFile::dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch),
                scale);
    const std::vector<Slide> slides = slidesOf(trace, titled);
    int pages = 0;
    for (const Slide &slide : slides) {
        options.cancellation.throwIfRequested();
        QRectF room = inset({{}, size / scale}, slideGap, slideGap);
        const QRectF footer = cutBottom(room, slideFooterHeight - 2, 2).translated(0, 2);
        PdfPage page{options.look.theme.backdrop, slide.layOut(room)};
        const QString number = u"%1 / %2"_s.arg(++pages).arg(slides.size());
        page.parts.push_back({slideFooter(slide, titled, number, footer.size()), footer.topLeft()});
        pdf.add(page);
        if (options.progress)
            options.progress(pages / static_cast<double>(slides.size()));
    }
    pdf.write(place);
}

} // namespace shufflescope
