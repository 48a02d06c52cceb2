#pragma once

// What the app cannot know about a project's Java, it asks. Each function opens a dialog over the window and returns at
// once.

#include "core/base/message.h"

#include <QStringList>

#include <functional>

namespace shufflescope {

class Workbench;

/// Edits the document's project with the answer.
void askForDriver(Workbench &workbench, const QStringList &drivers);

struct EncodingOffer {
    QString encoding;
    Message title;
    /// One line of the sources as it reads in this encoding.
    QString line;
};
void askForEncoding(Workbench &workbench, const std::vector<EncodingOffer> &offers,
                    const std::function<void(const QString &encoding)> &take);

} // namespace shufflescope
