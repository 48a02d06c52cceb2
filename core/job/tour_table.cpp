#include "core/job/tour_table.h"

#include "core/base/literals.h"
#include "core/job/names.h"
#include "core/job/step_names.h"
#include "core/job/table_writing.h"

#include <QHash>

#include <limits>

namespace shufflescope {
namespace {

using namespace writing;

int readNumber(const TomlValue &value, int least, int fallback)
{
    constexpr int most = std::numeric_limits<int>::max();
    if (!value.exists())
        return fallback;
    if (value.integer() < least)
        value.fail(Message("Job", "“%1” counts from %2.").arg(value.name()).arg(least));
    if (value.integer() > most)
        value.fail(Message("Job", "“%1” can be at most %2.").arg(value.name()).arg(most));
    return static_cast<int>(value.integer());
}

bool readSwitch(const TomlValue &value)
{
    return value.exists() && value.boolean();
}

Bookmark readBookmark(const TomlValue &table)
{
    table.allowOnly(u"step map reducer nth job overview note"_s.split(u' '));
    const TomlValue step = table[u"step"];
    if (!step.exists())
        step.fail(Message("Job", "A bookmark needs a “step”, such as step = \"sort-compare\"."));
    if (!stepNames().contains(step.text()))
        step.fail(
            withChoices(Message("Job", "“%1” is not a kind of step.").arg(step.text()), step.text(), stepNames()));

    Bookmark bookmark{step.text()};
    bookmark.map = readNumber(table[u"map"], 0, bookmark.map);
    bookmark.reducer = readNumber(table[u"reducer"], 0, bookmark.reducer);
    bookmark.nth = readNumber(table[u"nth"], 1, bookmark.nth);
    bookmark.job = readNumber(table[u"job"], 1, bookmark.job);
    bookmark.overview = readSwitch(table[u"overview"]);
    bookmark.note = table[u"note"].optionalText();
    return bookmark;
}

/// The name under which each bookmark's comments are kept.
QStringList commentNamesOf(const TourSpec &tour)
{
    QStringList names;
    QHash<QString, int> counts;
    for (const Bookmark &bookmark : tour.bookmarks) {
        QString name = u"tour.bookmark/"_s + bookmark.step;
        for (const int number : {bookmark.map, bookmark.reducer, bookmark.nth, bookmark.job})
            name += u',' + QString::number(number);
        names += name + u'#' + QString::number(counts[name]++);
    }
    return names;
}

QString bookmarkTable(const Bookmark &bookmark, const QString &name, CommentWriter &comments)
{
    const Bookmark defaults;
    Table table(name, comments, u"[[tour.bookmark]]"_s);
    table.set(u"step", quoted(bookmark.step));
    if (bookmark.map >= 0)
        table.set(u"map", QString::number(bookmark.map));
    if (bookmark.reducer >= 0)
        table.set(u"reducer", QString::number(bookmark.reducer));
    table.setNumber(u"nth", bookmark.nth, defaults.nth);
    table.setNumber(u"job", bookmark.job, defaults.job);
    table.setUnlessDefault(u"overview", bookmark.overview ? u"true"_s : u"false"_s, !bookmark.overview);
    table.setUnlessDefault(u"note", block(bookmark.note), bookmark.note.isEmpty());
    return table.text();
}

} // namespace

TourSpec readTour(const TomlValue &root)
{
    const TomlValue table = root[u"tour"];
    if (table.exists() && root[u"format"].integer() < 2)
        root[u"format"].fail(Message("Job", "A job file with a [tour] table starts with the line “format = 2”."));
    table.allowOnly({u"only_bookmarks"_s, u"bookmark"_s});
    const TomlValue bookmarks = table[u"bookmark"];
    if (bookmarks.exists() && bookmarks.kind() != TomlValue::Kind::List)
        bookmarks.fail(Message("Job", "Start each bookmark with the line [[tour.bookmark]], in double brackets."));

    TourSpec tour;
    tour.onlyBookmarks = readSwitch(table[u"only_bookmarks"]);
    for (const TomlValue &bookmark : bookmarks.items())
        tour.bookmarks.push_back(readBookmark(bookmark));
    return tour;
}

void attachBookmarkComments(Comments &comments, const TourSpec &tour)
{
    const QStringList names = commentNamesOf(tour);
    for (int position = 0; position < names.size(); ++position) {
        const QString found = nameOfBookmarkAt(position);
        // Its settings follow it at once, since a dot sorts before a digit.
        for (auto next = comments.lower_bound(found);
             next != comments.end() && (next->first == found || next->first.startsWith(found + u'.'));) {
            auto entry = comments.extract(next++);
            entry.key().replace(0, found.size(), names[position]);
            comments.insert(std::move(entry));
        }
    }
}

QString tourTables(const TourSpec &tour, CommentWriter &comments)
{
    // These come first, or [tour] would take their comments for those of bookmarks that are gone.
    QString bookmarks;
    const QStringList names = commentNamesOf(tour);
    for (qsizetype i = 0; i < names.size(); ++i)
        bookmarks += bookmarkTable(tour.bookmarks[i], names[i], comments);

    Table table(u"tour"_s, comments);
    table.setUnlessDefault(u"only_bookmarks", tour.onlyBookmarks ? u"true"_s : u"false"_s, !tour.onlyBookmarks);
    return table.text() + bookmarks;
}

} // namespace shufflescope
