#pragma once

// Rows with many ties, and pieces of Java for the reducer of ranker().

#include "tests/core/support/marked_class.h"

#include <random>

namespace shufflescope::test::homework {

inline const QString writing = "c.write(new Text(%1), null);";
inline const QString name = "s.split(\",\")[0]";
inline const QString score = "Integer.parseInt(s.split(\",\")[2])";
inline const QString byScore = "all.sort((a, b) -> b.split(\",\")[2].compareTo(a.split(\",\")[2]));";

/// Rows of a name, a team and a score of two digits, with many ties.
inline QString teamRows(int count, int teams, std::mt19937 &chance)
{
    QString rows;
    for (int row = 0; row < count; ++row)
        rows += QString("n%1,t%2,%3\n").arg(row).arg(row % teams).arg(10 + 7 * (chance() % 5));
    return rows;
}

inline QString shuffledBy(int seed)
{
    return QString("Collections.shuffle(all, new Random(%1));").arg(seed);
}

/// It groups by team, and may put a group in an order of its own.
inline QByteArray perTeam(const QString &order, const QString &code)
{
    return ranker("f[1]", order + code + "all.clear();");
}

inline QByteArray withReducerCount(QByteArray java, int reducers)
{
    return java.replace("job.setMapperClass",
                        "job.setNumReduceTasks(" + QByteArray::number(reducers) + "); job.setMapperClass");
}

} // namespace shufflescope::test::homework
