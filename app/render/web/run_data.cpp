#include "app/render/web/run_data.h"

#include "app/language/thread_language.h"
#include "app/render/web/reel.h"
#include "app/render/web/tracks.h"
#include "app/scene/phase_bar.h"
#include "app/scene/picture.h"
#include "app/scene/waypoints.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr qsizetype mostOutputLines = 5000;
constexpr qsizetype longestOutputLine = 1000;

/// Scenes of one picture differ least, so they are stored side by side.
bool isStoredBefore(const Frame &a, const Frame &b)
{
    return std::tie(a.picture, a.step, a.tick) < std::tie(b.picture, b.step, b.tick);
}

std::vector<Frame> framesOf(const std::vector<Track> &tracks)
{
    std::vector<Frame> frames;
    for (const Track &track : tracks) {
        for (const TrackStop &stop : track) {
            frames.insert(frames.end(), stop.way.begin(), stop.way.end());
            frames.push_back(stop.still);
        }
    }
    std::ranges::sort(frames, isStoredBefore);
    frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
    return frames;
}

QJsonArray filesOf(const Trace &trace)
{
    const std::vector<OutputFileView> files = outputFilesOf(trace);
    const qsizetype share = std::max<qsizetype>(20, mostOutputLines / std::max<qsizetype>(1, std::ssize(files)));
    QJsonArray json;
    for (const OutputFileView &file : files) {
        QJsonArray lines;
        for (const TracedOutputLine *line : std::span(file.lines).first(std::min<size_t>(file.lines.size(), share)))
            lines += QJsonArray{cutShort(line->text, longestOutputLine), line->record};
        json += QJsonObject{{u"name"_s, outputName(file.name)},
                            {u"lines"_s, lines},
                            {u"leftOut"_s, std::ssize(file.lines) - lines.size() + file.unseen}};
    }
    return json;
}

/// Writes the parts of a run that depend on the language, and keeps the tables that they share.
class RunWriter {
public:
    RunWriter(const PageRun &run, const Cancellation &cancellation) : m_run(run), m_cancellation(cancellation) {}

    QJsonObject write(const std::function<void(double)> &progress)
    {
        const QJsonArray records = recordsJson();
        QJsonArray editions;
        for (const Language language : allLanguages) {
            const ThreadLanguage scope(language);
            editions += edition([&](double done) {
                progress((static_cast<double>(editions.size()) + done) / std::ssize(allLanguages));
            });
        }
        QJsonArray stations;
        for (const QList<int> &steps : m_stations.values())
            stations += jsonOf(steps);
        return {{u"table"_s, m_table.toJson()},
                {u"editions"_s, editions},
                {u"records"_s, records},
                {u"stationSteps"_s, stations}};
    }

private:
    [[nodiscard]] const Trace &trace() const { return *m_run.trace; }

    QJsonArray recordsJson()
    {
        QJsonArray records;
        for (RecordId record = 0; record < std::ssize(trace().records); ++record) {
            m_cancellation.throwIfRequested();
            QJsonArray path;
            for (const Waypoint &waypoint : pathOf(trace(), record))
                path +=
                    QJsonArray{m_waypoints.numberOf({static_cast<int>(waypoint.kind), waypoint.number}), waypoint.step};
            QList<int> steps;
            for (int step = 0; m_run.finestGrain >= Grain::Record && (step = nextStepOf(trace(), record, step)) >= 0;) {
                if (trace().steps[step].grain <= m_run.finestGrain)
                    steps += step;
            }
            const std::vector<RecordId> lineage = lineageOf(trace(), record);
            records += QJsonObject{{u"key"_s, shortened(keyText(trace(), record))},
                                   {u"lineage"_s, jsonOf({lineage.begin(), lineage.end()})},
                                   {u"path"_s, path},
                                   {u"steps"_s, jsonOf(steps)}};
        }
        return records;
    }

    int stationsOf(const Step &step)
    {
        const auto [known, isNew] = m_stationsOfTask.try_emplace({step.map, step.reducer});
        if (isNew) {
            const auto firsts = firstStepsAtStations(trace(), step);
            known->second = m_stations.numberOf({firsts.begin(), firsts.end()});
        }
        return known->second;
    }

    QJsonArray trackJson(const Track &track, const std::vector<Frame> &frames, Numbering<QStringList> &captions,
                         std::optional<Counter> counter)
    {
        const auto numberOf = [&](const Frame &frame) {
            return static_cast<int>(std::ranges::lower_bound(frames, frame, isStoredBefore) - frames.begin());
        };
        QJsonArray json;
        for (const TrackStop &stop : track) {
            const Step &step = trace().steps[stop.still.step];
            QJsonArray way;
            for (const Frame &frame : stop.way)
                way += numberOf(frame);
            const Narration &told = stop.narration;
            QJsonObject entry{{u"step"_s, stop.still.step},
                              {u"way"_s, way},
                              {u"still"_s, numberOf(stop.still)},
                              {u"travel"_s, qRound(1000 * stop.travelSeconds)},
                              {u"rest"_s, qRound(1000 * stop.restSeconds)},
                              {u"caption"_s, captions.numberOf({told.title, told.event, told.outcome})},
                              {u"station"_s, static_cast<int>(stationOf(step))},
                              {u"stationSteps"_s, stationsOf(step)},
                              {u"record"_s, step.record()}};
            if (stop.captionDelay > 0)
                entry[u"captionDelay"] = stop.captionDelay;
            if (told.isFailure)
                entry[u"fails"] = true;
            if (counter)
                entry[u"counted"] =
                    Message("WebPage", "%1 so far: %2").arg(nameOf(*counter)).arg(step.counters[*counter]).text();
            json += entry;
        }
        return json;
    }

    QJsonArray reelOf(const std::vector<Frame> &frames, QSizeF size, const std::function<void(double)> &progress)
    {
        const Look light{Theme::light()};
        const Look dark{Theme::dark()};
        QJsonArray reel;
        QList<int> before;
        int tableCursor = 0;
        for (const Frame &frame : frames) {
            m_cancellation.throwIfRequested();
            QList<int> items =
                m_table.itemsOf(pictureScene(trace(), frame, light, size), pictureScene(trace(), frame, dark, size));
            reel += jsonOf(piecesOf(items, before, tableCursor));
            before = std::move(items);
            progress(static_cast<double>(reel.size()) / static_cast<double>(frames.size()));
        }
        return reel;
    }

    QJsonObject edition(const std::function<void(double)> &progress)
    {
        const std::vector<Track> tracks = tracksOf(m_run);
        const std::vector<Frame> frames = framesOf(tracks);
        Numbering<QStringList> captions;
        QJsonArray tracksJson;
        for (const Track &track : tracks) {
            const qsizetype passage = tracksJson.size() - grainCount;
            tracksJson +=
                trackJson(track, frames, captions, passage < 0 ? std::nullopt : m_run.passages[passage].counter);
        }
        QJsonArray reels;
        for (const QSizeF size : pageShapes) {
            reels += reelOf(frames, size, [&](double done) {
                progress((static_cast<double>(reels.size()) + done) / std::ssize(pageShapes));
            });
        }
        QJsonArray captionsJson;
        for (const QStringList &caption : captions.values())
            captionsJson += QJsonArray::fromStringList(caption);
        QJsonArray waypoints;
        for (const auto &[kind, number] : m_waypoints.values())
            waypoints += nameOf(Waypoint{static_cast<Waypoint::Kind>(kind), number}).text();
        QJsonArray notes;
        for (const Message &note : m_run.notes)
            notes += note.text();
        return {{u"tracks"_s, tracksJson},   {u"captions"_s, captionsJson},  {u"reels"_s, reels},
                {u"waypoints"_s, waypoints}, {u"files"_s, filesOf(trace())}, {u"notes"_s, notes}};
    }

    const PageRun &m_run;
    const Cancellation &m_cancellation;
    ItemTable m_table;
    Numbering<std::pair<int, qint64>> m_waypoints;
    Numbering<QList<int>> m_stations;
    std::map<std::pair<int, int>, int> m_stationsOfTask;
};

} // namespace

QJsonObject dataOfRun(const PageRun &run, const Cancellation &cancellation, const std::function<void(double)> &progress)
{
    return RunWriter(run, cancellation).write(progress);
}

} // namespace shufflescope
