#pragma once

// One HTML file that plays a job, a project or a lesson, offline. docs/web-page.md says what it holds.
//
// The page has no engine and no layout. Every scene is laid out here, in each language and for a wide and an upright
// screen, and stored as its difference from the one before. The script, in resources/web, only blends and paints them.

#include "app/language/language.h"
#include "core/base/cancellation.h"
#include "core/storage/destination.h"
#include "core/trace/trace.h"

#include <functional>

namespace shufflescope {

/// A job among those that the reader can switch between.
struct PageVariation {
    QString title;
    Job job;
};

struct WebPageSpec {
    /// At least one, and the page opens on the first. Not used if there is a lesson.
    std::vector<PageVariation> variations;
    /// The file of a lesson.
    QString lesson = {};
    /// If above 0, the jobs read only the first so many rows.
    qint64 rowLimit = 0;
    /// By default, the finest steps of which there are not too many.
    std::optional<Grain> finestGrain = {};
    /// How the page opens. By default it follows the reader's browser.
    std::optional<Language> language = {};
    std::optional<bool> isDark = {};
    Cancellation cancellation = {};
    /// From 0 to 1.
    std::function<void(double)> progress = {};
};

/// By its suffix, in any letter case.
bool isWebPagePath(const QString &path);
/// Runs the jobs, and writes the whole file or nothing, on any thread. No file that a job reads is ever replaced.
/// Returns what the author should know, such as what was left out. A job that fails as on Hadoop is shown up to its
/// failure; any other Error is thrown.
std::vector<Message> writeWebPage(const WebPageSpec &spec, Destination destination);

} // namespace shufflescope
