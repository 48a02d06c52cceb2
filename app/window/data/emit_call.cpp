#include "app/window/data/emit_call.h"

#include "core/base/literals.h"
#include "core/job/names.h"

#include <QRegularExpression>

namespace shufflescope {

QString mapCodeFollowingFields(const Job &before, const Job &after)
{
    // An argument is a run of literals, balanced brackets and anything else but a comma or a comment.
    static const QString argument =
        uR"((?:(?<literal>"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')|(?<nest>\((?:(?&literal)|(?&nest)|[^"'()])*+\))|(?!//|/\*)[^"'(),])++)"_s;
    static const QRegularExpression callStart(uR"(\bemit\s*\()"_s);
    static const QRegularExpression nextArgument(u"\\G(%1)(?<end>[,)])"_s.arg(argument));

    const QString &code = before.mapJava;
    const QStringList was = namesOf(before.key.fields) + namesOf(before.value.fields);
    const QStringList now = namesOf(after.key.fields) + namesOf(after.value.fields);
    if (was == now || code.count(callStart) != 1)
        return code;
    const qsizetype start = callStart.match(code).capturedEnd();
    QStringList arguments;
    qsizetype end = start;
    for (bool isClosed = false; !isClosed;) {
        const QRegularExpressionMatch match = nextArgument.match(code, end);
        if (!match.hasMatch())
            return code;
        arguments += match.captured(1).trimmed();
        end = match.capturedEnd();
        isClosed = match.captured(u"end") == u")";
    }
    if (arguments.size() != was.size())
        return code;

    QStringList moved;
    for (qsizetype i = 0; i < now.size(); ++i) {
        // The key and the value may each have a field of this name.
        const qsizetype from = i < std::ssize(after.key.fields) ? was.indexOf(now[i]) : was.lastIndexOf(now[i]);
        const bool isRenamed = from < 0 && was.size() == now.size() && !now.contains(was[i]);
        moved += arguments.value(isRenamed ? i : from, now[i]);
    }
    return code.left(start) + moved.join(u", ") + code.sliced(end - 1);
}

} // namespace shufflescope
