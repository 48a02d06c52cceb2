#include "app/window/findings/findings_feature.h"

#include "app/window/findings/findings_search.h"
#include "app/window/findings/findings_view.h"
#include "app/window/findings/two_keys_view.h"
#include "app/window/session/document.h"
#include "app/window/session/preferences.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QScrollArea>

namespace shufflescope {
namespace {

/// Whoever opens a project with a mistake wants the cause. After that first check the tab stays the user's choice.
void openOnFirstMistake(Workbench &workbench, FindingsSearch *search)
{
    const auto isFirstCheck = std::make_shared<bool>(true);
    QObject::connect(&workbench.document(), &Document::loaded, search, [isFirstCheck] { *isFirstCheck = true; });
    QObject::connect(search, &FindingsSearch::changed, search, [&workbench, search, isFirstCheck] {
        if (search->state() != FindingsSearch::State::Done || !std::exchange(*isFirstCheck, false))
            return;
        const Findings &findings = search->findings();
        if (findings.job.project && findings.job.lesson.isEmpty() && !findings.list.empty() &&
            !workbench.preferences().isPresenting())
            workbench.showTab(u"findings"_s);
    });
}

} // namespace

void installFindings(Workbench &workbench)
{
    auto *search = new FindingsSearch(workbench);
    openOnFirstMistake(workbench, search);
    const auto tryKeys = [&workbench](const CitedRecord &a, const CitedRecord &b) {
        workbench.showTab(u"keys"_s);
        workbench.window()->findChild<TwoKeysView *>()->pickCited(a, b);
    };
    workbench.addTab(u"findings"_s, Message("FindingsView", "Findings"),
                     [&workbench, search, tryKeys] { return findingsView(workbench, *search, tryKeys); });
    workbench.addTab(u"keys"_s, Message("TwoKeys", "Two keys"), [&workbench, search] {
        QScrollArea *area = scrollingColumn(new TwoKeysView(workbench, *search));
        keepTranslated(area, [area] { area->setAccessibleName(Message("TwoKeys", "Try two keys").text()); });
        return area;
    });
    QObject::connect(search, &FindingsSearch::changed, search, [&workbench, search] {
        workbench.setTabBadge(u"findings"_s, static_cast<int>(search->findings().list.size()));
    });
}

} // namespace shufflescope
