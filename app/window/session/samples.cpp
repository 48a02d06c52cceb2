#include "app/window/session/samples.h"

#include "core/base/literals.h"

#include <QFileInfo>

namespace shufflescope {

std::vector<Sample> allSamples()
{
    return {{u":/sample-data/simple-sort.toml"_s, Message("Samples", "Simple sort")},
            {firstSamplePath(), Message("Samples", "Secondary sort")},
            {u":/sample-data/phones-by-traffic.toml"_s, Message("Samples", "Phones by total traffic")},
            {u":/sample-data/dearest-item.toml"_s, Message("Samples", "Dearest item per order")},
            {u":/sample-data/word-count.toml"_s, Message("Samples", "Word count")}};
}

QString firstSamplePath()
{
    return u":/sample-data/secondary-sort.toml"_s;
}

QString jobTitle(const QString &path)
{
    for (const Sample &sample : allSamples()) {
        if (sample.path == path)
            return sample.title.text();
    }
    return path.isEmpty() ? Message("Samples", "Untitled job").text() : QFileInfo(path).fileName();
}

} // namespace shufflescope
