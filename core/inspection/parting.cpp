// Calls that differ need not be a mistake: readDouble may take what writeLong made of a double's bits, and a count is
// read into no field. So they part only where the record is also harmed, or where fields change places.

#include "core/inspection/parting.h"

#include "core/base/literals.h"

#include <algorithm>

namespace shufflescope::inspection {
namespace {

using Kind = Parting::Kind;

/// One is the other, or holds it.
bool areRelated(const QString &a, const QString &b)
{
    return a == b || a.startsWith(b + u'.') || b.startsWith(a + u'.');
}

bool names(const QStringList &fields, const QString &field)
{
    return std::ranges::any_of(fields, [&](const QString &other) { return areRelated(other, field); });
}

bool anyRunNames(const std::vector<ByteRun> &runs, const QString &field)
{
    return std::ranges::any_of(runs, [&](const ByteRun &run) { return names(run.fields, field); });
}

bool hasChanged(const PartBytes &part, const QString &field)
{
    return std::ranges::any_of(part.changed, [&](const ChangedField &other) { return areRelated(other.name, field); });
}

/// For two runs that start at the same byte.
std::optional<Parting> partingBetween(const PartBytes &part, const ByteRun &written, const ByteRun &read)
{
    Parting parting = {.begin = written.begin, .end = std::max(written.end, read.end)};
    const auto as = [&](Kind kind, const Message &sentence) {
        parting.kind = kind;
        parting.sentence = sentence;
        return parting;
    };
    const bool isHarmed = part.failure || part.taken < std::ssize(part.bytes) || !part.changed.empty();
    const bool isKnownWhole = written.end == read.end && !read.fails && written.fields.size() == 1 &&
                              names(read.fields, written.fields.front()) && !hasChanged(part, written.fields.front());
    if (!written.encoding.isEmpty() && !read.encoding.isEmpty() && written.encoding != read.encoding && isHarmed &&
        !isKnownWhole) {
        return as(Kind::OtherType, Message("Bytes", "They part at byte %1: %2 wrote these bytes, but %3 reads them.")
                                       .arg(written.begin)
                                       .arg(written.call)
                                       .arg(read.call));
    }
    if (read.fails || written.end != read.end || written.fields.size() != 1)
        return std::nullopt;
    const QString &field = written.fields.front();
    if (read.fields.isEmpty()) {
        if (part.failure || !hasChanged(part, field) || anyRunNames(part.read, field))
            return std::nullopt;
        return as(Kind::NotKept,
                  Message("Bytes", "They part at byte %1: %2 reads the bytes of %3, but that field does not get them.")
                      .arg(written.begin)
                      .arg(read.call)
                      .arg(field));
    }
    if (names(read.fields, field) || !(hasChanged(part, field) || anyRunNames(part.written, read.fields.front())))
        return std::nullopt;
    return as(Kind::OtherField, Message("Bytes", "They part at byte %1: these bytes come from %2, but go into %3.")
                                    .arg(written.begin)
                                    .arg(field)
                                    .arg(read.fields.join(u", "_s)));
}

Parting partingAtFailure(const PartBytes &part, const Error &failure)
{
    const bool isInCall = !part.read.empty() && part.read.back().fails;
    Parting parting = {Kind::Fails, isInCall ? part.read.back().begin : part.taken, std::ssize(part.bytes)};
    parting.read = isInCall ? static_cast<int>(part.read.size()) - 1 : -1;
    if (isInCall && failure.javaException.startsWith(u"java.io.EOFException")) {
        parting.kind = Kind::PastTheEnd;
        parting.sentence = Message("Bytes", "They part at byte %1: %2 reads past the end of what write made.")
                               .arg(parting.begin)
                               .arg(part.read.back().call);
    } else {
        parting.sentence = Message("Bytes", "They part at byte %1: reading fails there.").arg(parting.begin);
    }
    return parting;
}

} // namespace

std::optional<Parting> partingOf(const PartBytes &part)
{
    for (int written = 0, read = 0; written < std::ssize(part.written) && read < std::ssize(part.read);) {
        const qint64 ahead = part.written[written].begin - part.read[read].begin;
        if (ahead == 0) {
            if (std::optional<Parting> parting = partingBetween(part, part.written[written], part.read[read])) {
                parting->written = written;
                parting->read = read;
                return parting;
            }
        }
        written += ahead <= 0 ? 1 : 0;
        read += ahead >= 0 ? 1 : 0;
    }
    if (part.failure)
        return partingAtFailure(part, *part.failure);
    if (part.taken >= std::ssize(part.bytes))
        return std::nullopt;
    const auto unread = std::ranges::find_if(part.written, [&](const ByteRun &run) { return run.end > part.taken; });
    return Parting{Kind::LeftOver,
                   part.taken,
                   std::ssize(part.bytes),
                   unread == part.written.end() ? -1 : static_cast<int>(unread - part.written.begin()),
                   -1,
                   Message("Bytes", "They part at byte %1: readFields stops there. Bytes left over: %2.")
                       .arg(part.taken)
                       .arg(std::ssize(part.bytes) - part.taken)};
}

} // namespace shufflescope::inspection
