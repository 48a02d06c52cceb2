#include "app/render/video.h"

#include "app/render/ffmpeg.h"
#include "app/render/video_file.h"
#include "core/base/literals.h"

#include <algorithm>

#include <QFileInfo>

namespace shufflescope {
namespace {

/// A GIF counts time in hundredths of a second.
constexpr double gifFramesPerSecond = 12.5;
constexpr double mp4FramesPerSecond = 25;
constexpr size_t paletteSamples = 16;
/// 256 colours of four bytes.
constexpr qint64 paletteBytes = 1024;

QStringList words(const QString &text)
{
    return text.split(u' ');
}

void encode(const Trace &trace, const RenderOptions &options, double framesPerSecond, const QStringList &arguments,
            const std::function<bool()> &isWhole)
{
    const std::vector<Shot> shots = shotsOf(storyboardOf(trace, options.excerpt), framesPerSecond);
    Ffmpeg ffmpeg(options.size, framesPerSecond, arguments, options.cancellation);
    double done = 0;
    for (const Shot &shot : shots) {
        const QImage image = slideImage(trace, shot.moment, options.look, options.size);
        for (int frame = 0; frame < shot.frames; ++frame)
            ffmpeg.addFrame(image);
        if (options.progress)
            options.progress(++done / static_cast<double>(shots.size()));
    }
    ffmpeg.finish(isWhole);
}

/// Choosing the colours in the pass that writes the GIF would make ffmpeg hold every frame in memory.
void writePalette(const Trace &trace, const QString &path, const RenderOptions &options)
{
    const std::vector<Stop> stops = storyboardOf(trace, options.excerpt);
    Ffmpeg ffmpeg(options.size, 1, words(u"-vf palettegen -f rawvideo -pix_fmt bgra"_s) << Ffmpeg::fileArgument(path),
                  options.cancellation);
    const size_t samples = std::min(paletteSamples, stops.size());
    for (size_t sample = 1; sample <= samples; ++sample) {
        const Stop &stop = stops[sample * stops.size() / samples - 1];
        ffmpeg.addFrame(slideImage(trace, Moment::at(stop.frame, stop.caption), options.look, options.size));
    }
    ffmpeg.finish([&] { return QFileInfo(path).size() == paletteBytes; });
}

} // namespace

void writeGif(const Trace &trace, const QString &path, const RenderOptions &options)
{
    const QString palette = path + u".palette"_s;
    writePalette(trace, palette, options);
    // Without dithering, what stands still keeps its pixels, and a frame stores only what moved.
    encode(trace, options, gifFramesPerSecond,
           words(u"-f rawvideo -pixel_format bgra -video_size 16x16 -i"_s)
               << Ffmpeg::fileArgument(palette) << words(u"-lavfi paletteuse=dither=none:diff_mode=rectangle -f gif"_s)
               << Ffmpeg::fileArgument(path),
           [&] { return isWholeGif(path); });
}

void writeMp4(const Trace &trace, const QString &path, const RenderOptions &options)
{
    RenderOptions even = options;
    even.size += QSize(options.size.width() % 2, options.size.height() % 2);
    encode(trace, even, mp4FramesPerSecond,
           words(u"-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p -c:v libx264 -preset veryfast "
                 "-crf 20 -movflags +faststart -f mp4"_s)
               << Ffmpeg::fileArgument(path),
           [&] { return isWholeMp4(path); });
}

} // namespace shufflescope
