#include "core/marking/student_lines.h"

#include "core/marking/run_output.h"

namespace shufflescope::marking {
namespace {

template <typename Sequence> qsizetype sharedStartOf(const Sequence &a, const Sequence &b, qsizetype startInB = 0)
{
    return std::mismatch(a.begin(), a.end(), b.begin() + startInB, b.end()).first - a.begin();
}

} // namespace

StudentLines::StudentLines(QByteArrayList lines) : m_lines(std::move(lines)), m_sorted(sortedLines(m_lines))
{
    for (qsizetype place = 0; place < m_lines.size(); ++place) {
        m_places[m_lines.at(place)] += place;
        m_spellings.add(m_lines.at(place), {});
    }
}

qsizetype StudentLines::bytesLikeAnyLine(const QByteArray &line) const
{
    const qsizetype after = std::lower_bound(m_sorted.begin(), m_sorted.end(), line) - m_sorted.begin();
    return std::max(sharedStartOf(line, m_sorted.value(after - 1)), sharedStartOf(line, m_sorted.value(after)));
}

Agreement StudentLines::agreementOf(QByteArrayList lines, bool inOrder) const
{
    Agreement agreement;
    QHash<QByteArray, qsizetype> counts;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        QByteArray &line = lines[index];
        if (agreement.leadingLines == index && !m_places.contains(line))
            line = m_spellings.standardOf(line);
        const QList<qsizetype> places = m_places.value(line);
        const qsizetype earlier = counts[line]++;
        if (earlier >= places.size())
            continue;
        agreement.likeness += index > 0 && m_lines.value(places[earlier] - 1) == lines.at(index - 1) ? 2 : 1;
        agreement.leadingLines += agreement.leadingLines == index;
    }
    if (!inOrder || agreement.leadingLines == 0) {
        agreement.furtherBytes = bytesLikeAnyLine(lines.value(agreement.leadingLines));
        return agreement;
    }
    Agreement best;
    for (const qsizetype start : m_places.value(lines.front())) {
        const qsizetype count = sharedStartOf(lines, m_lines, start);
        best = std::max(best,
                        {count, sharedStartOf(lines.value(count), m_lines.value(start + count)), agreement.likeness});
        if (count == lines.size())
            break;
    }
    return best;
}

bool StudentLines::contains(const QByteArrayList &lines) const
{
    return agreementOf(lines, false).leadingLines == lines.size();
}

} // namespace shufflescope::marking
