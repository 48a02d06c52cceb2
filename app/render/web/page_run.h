#pragma once

#include "app/render/web/web_page.h"
#include "app/scene/tour/tour.h"

namespace shufflescope {

/// The steps that a page of a lesson plays.
struct Passage {
    int from = 0;
    int to = 0;
    Grain pace = Grain::Comparison;
    /// In the overview: every step, and the picture that stands while the question is open.
    bool isOverview = false;
    bool opensInOverview = false;
    /// The one that the question is about, to be shown as it counts.
    std::optional<Counter> counter = {};
};

/// One job as the page holds it. A variation has one, or one for each job of its chain.
struct PageRun {
    std::shared_ptr<const Trace> trace;
    /// The number of its variation or, in a lesson, of its job among those that differ.
    int variation = 0;
    TourSpec tour = {};
    TourLength tourLength = TourLength::Full;
    Grain finestGrain = Grain::Tour;
    std::vector<Passage> passages = {};
    /// For the reader and the author alike.
    std::vector<Message> notes = {};
};

/// Runs a job, on its first rows if it is too large to animate, and adds the files that it read to `sources`.
/// Gives at least one run. Throws as writeWebPage does.
std::vector<PageRun> pageRunsOf(const Job &job, int variation, const WebPageSpec &spec, QStringList &sources);

/// Gives each run the finest grain that the page has room for, or else the one that is `wanted`.
void chooseGrains(std::vector<PageRun> &runs, std::optional<Grain> wanted);
void noteOmittedSteps(std::vector<PageRun> &runs);

} // namespace shufflescope
