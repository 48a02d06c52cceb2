#include "app/window/findings/findings_feature.h"

#include "app/window/findings/examiner.h"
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
void openOnFirstMistake(Workbench &workbench, Examiner *examiner)
{
    const auto isFirstCheck = std::make_shared<bool>(true);
    QObject::connect(&workbench.document(), &Document::loaded, examiner, [isFirstCheck] { *isFirstCheck = true; });
    QObject::connect(examiner, &Examiner::changed, examiner, [&workbench, examiner, isFirstCheck] {
        if (examiner->state() != Examiner::State::Done || !std::exchange(*isFirstCheck, false))
            return;
        const Findings &findings = examiner->findings();
        if (findings.job.project && findings.job.lesson.isEmpty() && !findings.list.empty() &&
            !workbench.preferences().isPresenting())
            workbench.showTab(u"findings"_s);
    });
}

} // namespace

void installFindings(Workbench &workbench)
{
    auto *examiner = new Examiner(workbench);
    openOnFirstMistake(workbench, examiner);
    const auto tryKeys = [&workbench](const CitedRecord &a, const CitedRecord &b) {
        workbench.showTab(u"keys"_s);
        workbench.window()->findChild<TwoKeysView *>()->pickCited(a, b);
    };
    workbench.addTab(u"findings"_s, Message("FindingsView", "Findings"),
                     [&workbench, examiner, tryKeys] { return findingsView(workbench, *examiner, tryKeys); });
    workbench.addTab(u"keys"_s, Message("TwoKeys", "Two keys"), [&workbench, examiner] {
        QScrollArea *area = scrollingColumn(new TwoKeysView(workbench, *examiner));
        keepTranslated(area, [area] { area->setAccessibleName(Message("TwoKeys", "Try two keys").text()); });
        return area;
    });
    QObject::connect(examiner, &Examiner::changed, examiner, [&workbench, examiner] {
        workbench.setTabBadge(u"findings"_s, static_cast<int>(examiner->findings().list.size()));
    });
}

} // namespace shufflescope
