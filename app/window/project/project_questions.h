#pragma once

// What the app cannot know about a project, it asks. Each function opens a dialog over the window and returns at once.

#include "core/project/project_run.h"

namespace shufflescope {

class Workbench;

/// "FlowDriver reads d:\input. Which file is that?"
Message wordingOf(const PathQuestion &question);

/// These two edit the document's project with the answer.
void askForPath(Workbench &workbench, const PathQuestion &question);
void askForDriver(Workbench &workbench, const QStringList &drivers);

/// Makes the user's file or folder what the document's project finds at `path`, as one edit.
void bindFile(Workbench &workbench, const QString &path, const QString &file);

struct EncodingOffer {
    QString encoding;
    Message title;
    /// One line of the sources as it reads in this encoding.
    QString line;
};
void askForEncoding(Workbench &workbench, const std::vector<EncodingOffer> &offers,
                    const std::function<void(const QString &encoding)> &take);

} // namespace shufflescope
