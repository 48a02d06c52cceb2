// Paints the frames with which the web page's own are compared. It uses none of the code that stores a page's scenes.
//
// web_frames JOB LANGUAGE light|dark wide|upright PIXELS GRAIN STOPS FOLDER
//
// For each of the first STOPS stops but the very first, it writes pictures of the way there, PIXELS wide, and prints a
// line: the stop, the milliseconds since the way began, and the picture's file.

#include "app/render/web/run_data.h"
#include "app/scene/motion.h"
#include "app/scene/painter.h"
#include "app/scene/picture.h"
#include "core/job/job_file.h"
#include "core/trace/tracing.h"

#include <QGuiApplication>
#include <QPainter>
#include <QTextStream>

using namespace shufflescope;

namespace {

QImage imageOf(const Trace &trace, const Moment &moment, const Look &look, QSizeF size, int pixels)
{
    const double scale = pixels / size.width();
    QImage image(pixels, qRound(size.height() * scale), QImage::Format_RGB32);
    image.fill(look.theme.surface);
    QPainter painter(&image);
    painter.scale(scale, scale);
    const Moment hop = moment.hop();
    paintScene(painter, between(pictureScene(trace, hop.from, look, size), pictureScene(trace, hop.to, look, size),
                                hop.progress));
    return image;
}

void paintFrames(const QStringList &arguments)
{
    const Job job = loadJob(arguments[1]);
    installLanguage(languageWithCode(arguments[2]).value_or(Language::English));
    const Look look{arguments[3] == u"dark" ? Theme::dark() : Theme::light()};
    const QSizeF size = pageShapes.at(arguments[4] == u"upright" ? 1 : 0);
    const auto grain = static_cast<Grain>(arguments[6].toInt());
    const auto trace = traceJob(job);
    const std::vector<Stop> stops = grain == Grain::Tour ? tourOf(*trace, job.tour) : stopsOf(*trace, grain);
    QTextStream out(stdout);
    for (int index = 1; index < std::min<qsizetype>(std::ssize(stops), arguments[7].toInt()); ++index) {
        const int travel = qRound(1000 * stops[index].travelSeconds);
        // Each stop is caught at another point of its way.
        for (const int time : {travel * (21 + index * 17 % 60) / 100, travel}) {
            const Moment moment = stops[index].reachedFrom(stops[index - 1].frame, static_cast<double>(time) / travel);
            const QString file = QString("%1/%2-%3.png").arg(arguments[8]).arg(index).arg(time);
            imageOf(*trace, moment, look, size, arguments[5].toInt()).save(file);
            out << index << '\t' << time << '\t' << file << '\n';
        }
    }
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    constexpr int argumentCount = 9;
    if (argc != argumentCount)
        return 2;
    try {
        paintFrames(QGuiApplication::arguments());
    } catch (const Error &error) {
        QTextStream(stderr) << error.text() << '\n';
        return 1;
    }
    return 0;
}
