#include "app/render/render.h"

#include "app/render/slides/deck.h"
#include "app/render/video.h"
#include "app/scene/narration.h"
#include "app/scene/slide.h"
#include "app/scene/tour/captions.h"
#include "core/base/literals.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <algorithm>
#include <array>

namespace shufflescope {
namespace {

/// In the order of PictureFormat.
constexpr std::array<QStringView, 5> suffixes = {u"png", u"svg", u"pdf", u"gif", u"mp4"};
/// At this resolution a pixel of the picture is a pixel of CSS.
constexpr int dotsPerInch = 96;

void paintPage(QPainter &painter, const Trace &trace, const Moment &moment, const Look &look, QSize size)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    paintSlide(painter, QRectF({}, size), trace, moment, look);
    painter.restore();
}

void writePng(const Trace &trace, const OutputPath &place, const RenderOptions &options)
{
    QBuffer png;
    slideImage(trace, stillOf(trace, options.excerpt), options.look, options.size).save(&png, "png");
    writeOutputFile(place, png.data());
}

void writeSvg(const Trace &trace, const OutputPath &place, const RenderOptions &options)
{
    QBuffer svg;
    // The generator would open it as text, which on Windows ends lines with CR LF.
    svg.open(QIODevice::WriteOnly);
    QSvgGenerator generator;
    generator.setOutputDevice(&svg);
    generator.setResolution(dotsPerInch);
    generator.setSize(options.size);
    generator.setViewBox(QRect({}, options.size));
    // Qt copies these two into the XML unescaped, so they may hold no text of the user's.
    generator.setTitle(u"ShuffleScope"_s);
    generator.setDescription(nameOf(trace.steps[options.excerpt.lastStep].phase));
    QPainter painter(&generator);
    paintPage(painter, trace, stillOf(trace, options.excerpt), options.look, options.size);
    painter.end();
    // XML cannot hold most control characters, and one from the data would make the whole file unreadable.
    QString text = QString::fromUtf8(svg.data());
    for (QChar &unit : text) {
        if ((unit < u' ' && unit != u'\n' && unit != u'\t') || unit >= QChar(0xFFFE))
            unit = QChar::ReplacementCharacter;
    }
    writeOutputFile(place, text.toUtf8());
}

} // namespace

std::optional<PictureFormat> pictureFormatOf(const QString &path)
{
    const auto found = std::find(suffixes.begin(), suffixes.end(), QFileInfo(path).suffix().toLower());
    if (found == suffixes.end())
        return {};
    return static_cast<PictureFormat>(found - suffixes.begin());
}

bool isStill(PictureFormat format)
{
    return format == PictureFormat::Png || format == PictureFormat::Svg;
}

bool isVideo(PictureFormat format)
{
    return format == PictureFormat::Gif || format == PictureFormat::Mp4;
}

QSize defaultSizeOf(PictureFormat format)
{
    if (format == PictureFormat::Png)
        return {1920, 1080};
    return format == PictureFormat::Gif ? QSize(960, 540) : QSize(1280, 720);
}

Moment stillOf(const Trace &trace, const Excerpt &excerpt)
{
    const bool opensTour = excerpt.overview && excerpt.lastStep == 0;
    return Moment::at(frameOf(trace, excerpt, excerpt.lastStep), opensTour ? tellWholeJob(trace) : Sentences());
}

QImage slideImage(const Trace &trace, const Moment &moment, const Look &look, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    QPainter painter(&image);
    paintPage(painter, trace, moment, look, size);
    painter.end();
    return image;
}

void renderTrace(const Trace &trace, PictureFormat format, const Destination &destination, const RenderOptions &options)
{
    const StagedOutput output(destination);
    switch (format) {
    case PictureFormat::Png:
        writePng(trace, output.place(), options);
        break;
    case PictureFormat::Svg:
        writeSvg(trace, output.place(), options);
        break;
    case PictureFormat::Pdf:
        writeSlides(trace, output.place(), options);
        break;
    case PictureFormat::Gif:
        writeGif(trace, output.place().path, options);
        break;
    case PictureFormat::Mp4:
        writeMp4(trace, output.place().path, options);
        break;
    }
    options.cancellation.throwIfRequested();
    output.commit();
}

} // namespace shufflescope
