#pragma once

#include "core/base/message.h"

namespace shufflescope {

class Document;
struct Job;

/// A job that is compiled into the program.
struct Sample {
    QString path;
    Message title;
};

std::vector<Sample> allSamples();
/// The job that the window opens on.
QString firstSamplePath();

/// What to call the document's job: a sample's title, its file's name, its project's name, or "Untitled job".
QString jobTitle(const Document &document);
/// The same for slides and worksheets, where a file goes without its suffix.
QString printedTitleOf(const Document &document);

/// A sample project's files have no path that another program could follow, so a job file holds them as text.
Job withOwnCopyOfSample(Job job);

} // namespace shufflescope
