#include "app/window/stage/tour_feature.h"

#include "app/window/project/question_dialog.h"
#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/lesson/bookmarks.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace shufflescope {
namespace {

/// Asks for the note of a bookmark at the present step. If there is one already, it can also be removed.
void editBookmark(Workbench &workbench)
{
    Player &player = workbench.player();
    if (!player.trace())
        return;
    player.pause();
    Bookmark bookmark = bookmarkAt(*player.trace(), player.step());
    bookmark.overview = player.showsOverview();
    const TourSpec tour = workbench.document().job().tour;
    const auto position = std::ranges::find_if(tour.bookmarks,
                                               [&](const Bookmark &other) {
                                                   return other.overview == bookmark.overview &&
                                                          stepOf(*player.trace(), other) == player.step();
                                               }) -
                          tour.bookmarks.begin();
    const bool exists = position < std::ssize(tour.bookmarks);

    auto *dialog = new QuestionDialog(workbench, u"bookmarkDialog"_s, Message("Bookmarks", "Bookmark this step"));
    QLabel *explanation = plainLabel(WidgetLook::Muted);
    explanation->setWordWrap(true);
    explanation->setText(Message("Bookmarks", "The tour will stop here, and show your note in its caption.").text());
    auto *note = new QLineEdit(exists ? tour.bookmarks[position].note : QString());
    note->setObjectName(u"bookmarkNote"_s);
    note->setAccessibleName(Message("Bookmarks", "Note").text());
    note->setPlaceholderText(note->accessibleName());
    dialog->body->addWidget(explanation);
    dialog->body->addWidget(note);
    if (exists) {
        dialog->addButton(u"removeBookmark"_s, Message("Bookmarks", "Remove"), WidgetLook::Plain, [=, &workbench] {
            TourSpec edited = tour;
            edited.bookmarks.erase(edited.bookmarks.begin() + position);
            edited.onlyBookmarks = edited.onlyBookmarks && !edited.bookmarks.empty();
            dialog->acceptThen([edited, &workbench] { workbench.document().editTour(edited); });
        });
    }
    const auto keep = [=, &workbench] {
        TourSpec edited = tour;
        (exists ? edited.bookmarks[position] : edited.bookmarks.emplace_back(bookmark)).note = note->text().trimmed();
        dialog->acceptThen([edited, &workbench] { workbench.document().editTour(edited); });
    };
    dialog->addButton(u"keepBookmark"_s, Message("Bookmarks", "Keep"), WidgetLook::Primary, keep)->setDefault(true);
    dialog->open();
    note->setFocus();
}

void addBookmarks(Workbench &workbench)
{
    using enum Workbench::ActionPlace;
    Document *document = &workbench.document();
    QAction *mark = workbench.addAction(ViewMenu, u"bookmark"_s, Message("Bookmarks", "Bookmark this step…"));
    mark->setShortcut(Qt::Key_M);
    QObject::connect(mark, &QAction::triggered, mark, [&workbench] { editBookmark(workbench); });

    QAction *only =
        workbench.addAction(ViewMenu, u"onlyBookmarks"_s, Message("Bookmarks", "Let the bookmarks replace the tour"));
    only->setCheckable(true);
    QObject::connect(only, &QAction::triggered, document, [document](bool on) {
        document->editTour({document->job().tour.bookmarks, on});
    });
    QAction *clear = workbench.addAction(ViewMenu, u"clearBookmarks"_s, Message("Bookmarks", "Remove all bookmarks"));
    QObject::connect(clear, &QAction::triggered, document, [document] { document->editTour({}); });

    const auto follow = [=, &workbench] {
        const TourSpec &tour = document->job().tour;
        workbench.player().setTour(tour);
        only->setChecked(tour.onlyBookmarks);
        for (QAction *action : {only, clear})
            action->setEnabled(!tour.bookmarks.empty());
    };
    QObject::connect(document, &Document::tourChanged, only, follow);
    follow();
}

void goOnToNextJob(Workbench &workbench, bool plays)
{
    Runner &runner = workbench.runner();
    Player &player = workbench.player();
    const int job = runner.shownJob();
    const bool hasShownShuffle = player.trace() && player.trace()->plan.reducers > 0;
    runner.showJob(job + 1);
    if (runner.shownJob() == job)
        return;
    player.setTourLength(hasShownShuffle ? TourLength::Brief : TourLength::Full);
    if (plays)
        player.play();
}

void goBackToPreviousJob(Workbench &workbench)
{
    const int job = workbench.runner().shownJob();
    workbench.runner().showJob(job - 1);
    if (workbench.runner().shownJob() != job)
        workbench.player().goToLastStop();
}

} // namespace

void installTour(Workbench &workbench)
{
    using enum Workbench::ActionPlace;
    Player *player = &workbench.player();
    QAction *overview = workbench.addAction(ViewMenu, u"overview"_s, Message("Tour", "Overview or close-up"));
    overview->setShortcut(Qt::Key_O);
    QObject::connect(overview, &QAction::triggered, player, &Player::toggleOverview);

    QAction *jobMap = workbench.addAction(ViewMenu, u"jobMapShown"_s, Message("Tour", "Job map above close-ups"));
    jobMap->setShortcut(Qt::Key_J);
    jobMap->setCheckable(true);
    Preferences *preferences = &workbench.preferences();
    const auto showChoice = [=] { jobMap->setChecked(preferences->showsJobMap()); };
    showChoice();
    QObject::connect(preferences, &Preferences::presentingChanged, jobMap, showChoice);
    QObject::connect(jobMap, &QAction::triggered, preferences, &Preferences::setJobMapShown);

    addBookmarks(workbench);
    QObject::connect(
        player, &Player::tourEnded, workbench.window(),
        [&workbench](bool wasPlaying) { goOnToNextJob(workbench, wasPlaying); }, Qt::QueuedConnection);
    QObject::connect(
        player, &Player::tourRewound, workbench.window(), [&workbench] { goBackToPreviousJob(workbench); },
        Qt::QueuedConnection);
}

} // namespace shufflescope
