#pragma once

#include "app/render/storyboard.h"
#include "core/base/cancellation.h"
#include "core/storage/destination.h"

#include <QImage>

#include <functional>
#include <memory>

namespace shufflescope {

enum class PictureFormat { Png, Svg, Pdf, Gif, Mp4 };

/// By the suffix of a file's name, in any letter case.
std::optional<PictureFormat> pictureFormatOf(const QString &path);
bool isStill(PictureFormat format);
bool isVideo(PictureFormat format);
QSize defaultSizeOf(PictureFormat format);

struct RenderOptions {
    /// In pixels. An MP4 gets even sides, which players require.
    QSize size;
    Look look = {};
    Excerpt excerpt = {};
    Cancellation cancellation = {};
    /// From 0 to 1.
    std::function<void(double)> progress = {};
    /// These two open the slides. Without a title they take their file's name.
    QString title = {};
    QString comment = {};
    /// Every job of the project, if the slides are to cover them all. One that has no trace is null.
    std::vector<std::shared_ptr<const Trace>> chain = {};
};

/// What a still picture shows: the excerpt's last step.
Moment stillOf(const Trace &trace, const Excerpt &excerpt);

/// The slide of one moment, in the language now installed, as Format_RGB32.
QImage slideImage(const Trace &trace, const Moment &moment, const Look &look, QSize size);

/// Writes the whole file or nothing, on any thread. Throws Storage or Cancelled.
void renderTrace(const Trace &trace, PictureFormat format, const Destination &destination,
                 const RenderOptions &options);

} // namespace shufflescope
