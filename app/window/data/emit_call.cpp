#include "app/window/data/emit_call.h"

#include "core/base/literals.h"
#include "core/java/syntax/token_search.h"
#include "core/job/names.h"

#include <algorithm>

namespace shufflescope {

QString mapCodeFollowingFields(const Job &before, const Job &after)
{
    const QString &code = before.mapJava;
    const QStringList was = namesOf(before.key.fields) + namesOf(before.value.fields);
    const QStringList now = namesOf(after.key.fields) + namesOf(after.value.fields);
    const std::vector<java::CallRanges> calls = java::plainCallsOf(code, u"emit"_s);
    if (was == now || calls.size() != 1 || calls.front().arguments.size() != was.size())
        return code;
    const auto &[inside, arguments] = calls.front();
    // A comment would swallow the arguments that are moved behind it.
    const auto hasComment = [](const QString &argument) {
        return !java::mentions(argument + u';', argument + u"\n;"_s);
    };
    if (std::ranges::any_of(arguments, hasComment))
        return code;

    QStringList moved;
    for (qsizetype i = 0; i < now.size(); ++i) {
        // The key and the value may each have a field of this name.
        const qsizetype from = i < std::ssize(after.key.fields) ? was.indexOf(now[i]) : was.lastIndexOf(now[i]);
        const bool isRenamed = from < 0 && was.size() == now.size() && !now.contains(was[i]);
        moved += arguments.value(isRenamed ? i : from, now[i]);
    }
    return code.first(inside.begin) + moved.join(u", ") + code.sliced(inside.end);
}

} // namespace shufflescope
