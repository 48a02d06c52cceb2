#include "app/window/session/input_stamp.h"

#include "core/base/literals.h"
#include "core/input/source.h"

#include <QDateTime>
#include <QFileDevice>

namespace shufflescope {

QString stampOf(const InputSpec &input)
{
    if (input.text)
        return {};
    try {
        QString stamp;
        for (const InputSource &source : listSources(input)) {
            const std::unique_ptr<QIODevice> device = source.open();
            const auto &file = static_cast<const QFileDevice &>(*device);
            stamp += source.file + u' ' + QString::number(source.size);
            // A copy may be given the old time of modification, but not the old time of its metadata.
            for (const auto time : {QFileDevice::FileModificationTime, QFileDevice::FileMetadataChangeTime})
                stamp += u' ' + QString::number(file.fileTime(time).toMSecsSinceEpoch());
            stamp += u'\n';
        }
        return stamp;
    } catch (const Error &error) {
        return u"unreadable: "_s + error.location.file;
    }
}

} // namespace shufflescope
