#include "core/lesson/rehearsal.h"

#include "core/base/literals.h"
#include "core/lesson/lesson_run.h"
#include "core/lesson/marking.h"

#include <QRegularExpression>

#include <algorithm>

namespace shufflescope {
namespace {

[[noreturn]] void refuse(const Message &cause)
{
    throw Error(Error::Kind::BadJob, cause);
}

int stepOf(const Trace &trace, const LessonStop &stop, const char *name)
{
    const int step = findStop(trace, stop);
    if (step < 0)
        refuse(Message("Lesson", "The run of this page's job has no step that matches “%1”.")
                   .arg(QString::fromLatin1(name)));
    return step;
}

QString plain(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified().replace(u", "_s, u","_s);
}

/// "6" of "6 times" or "共6次"; any other text as it is. The units are listed, since many other words change the
/// number: "6 million", "6 or more", "6万", "6次以上".
QString withoutUnit(const QString &plainText)
{
    static const QRegularExpression counted(countedAnswerPattern());
    const QRegularExpressionMatch match = counted.match(plainText);
    return match.hasMatch() ? match.captured(1) : plainText;
}

RehearsedPage rehearsePage(const LessonPage &page, const Trace &trace, int defaultStart)
{
    RehearsedPage result;
    result.from = page.from ? stepOf(trace, *page.from, "from") : defaultStart;
    result.to = page.to ? stepOf(trace, *page.to, "to") : result.from;
    if (result.to < result.from && runSideBySide(trace.steps[result.from], trace.steps[result.to]))
        result.from = result.to - 1;
    if (page.to && result.to <= result.from)
        refuse(Message("Lesson", "This page's “to” is not after the step at which the page starts. Set “from”."));

    if (!page.follow.isEmpty() && (result.followed = findRecord(trace, page.follow)) < 0)
        refuse(Message("Lesson", "No record has the key “%1”.").arg(page.follow));

    if (!page.prediction)
        return result;
    const Prediction &prediction = *page.prediction;
    const auto answer = prediction.measure ? takeMeasure(trace, result.to, *prediction.measure) : prediction.answer;
    if (!answer)
        refuse(Message("Lesson", "This page's “measure” cannot be taken at the step where the page stops."));
    result.answer = *answer;
    if (!prediction.choices.empty())
        result.rightChoice = rightChoiceOf(prediction, result.answer);
    return result;
}

void rehearseTask(const LessonTask &task, const Cancellation &cancellation)
{
    if (const TaskMark mark = markTask(task, task.solution, cancellation); mark.fault)
        refuse(Message("Lesson", "The solution does not pass its own task. %1").arg(mark.fault->text()));
    if (!markTask(task, task.job, cancellation).fault)
        refuse(Message("Lesson", "The task's job passes as it is handed out, so there is nothing to do."));
}

} // namespace

int rightChoiceOf(const Prediction &prediction, const QString &answer)
{
    const auto &choices = prediction.choices;
    auto right = std::find_if(choices.begin(), choices.end(),
                              [&](const PredictionChoice &choice) { return plain(choice.value) == plain(answer); });
    if (right == choices.end()) {
        right = std::find_if(choices.begin(), choices.end(),
                             [](const PredictionChoice &choice) { return choice.value == u"*"; });
    }
    if (right == choices.end())
        refuse(Message("Lesson", "The answer is “%1”, which is not among the choices.").arg(answer));
    return static_cast<int>(right - choices.begin());
}

std::vector<RehearsedPage> rehearse(const Lesson &lesson, const Cancellation &cancellation)
{
    std::vector<RehearsedPage> pages;
    qint64 line = 0;
    try {
        LessonRun run;
        const LessonPage *before = nullptr;
        for (const LessonPage &page : lesson.pages) {
            line = page.line;
            const bool hasSameJob = before && before->job == page.job;
            if (!hasSameJob)
                run = runLessonJob(page.job, cancellation);
            if (page.placeInChain >= std::ssize(run.jobs)) {
                refuse(Message("Lesson", "“chain_job” is %1, but the program's last job is number %2.")
                           .arg(page.placeInChain + 1)
                           .arg(run.jobs.size()));
            }
            const bool goesOn = hasSameJob && before->placeInChain == page.placeInChain;
            pages.push_back(rehearsePage(page, *run.jobs[page.placeInChain], goesOn ? pages.back().to : 0));
            before = &page;
        }
        if (lesson.task) {
            line = lesson.task->line;
            rehearseTask(*lesson.task, cancellation);
        }
    } catch (const Error &error) {
        if (error.kind == Error::Kind::Cancelled)
            throw;
        throw Error(Error::Kind::BadJob, Message::verbatim(error.text()), {lesson.path, line});
    }
    return pages;
}

QString countedAnswerPattern()
{
    return uR"(^(?:[一总總]?共 ?)?(-?\d+(?:\.\d+)?)(?: ?(?:)"
           u"(?:time|record|spill|merge|round|group|call|line|row|key|value|byte|file|segment|partition|split|"
           u"comparison|"
           u"swap|item|word|mapper|map|combiner|reducer|reduce|task)s?|pass(?:es)?|"
           u"[次个個条條笔筆组組轮輪遍趟回行列段份种種件键鍵值]|字节|位元組|记录|記錄|紀錄|溢写|溢寫|归并|歸併|"
           u"调用|呼叫|比较|比較|交换|交換|文件|檔案|分区|分區|分组|分組|切片|任务|任務"
           u"))*+[.。]?$"_s;
}

bool isSameAnswer(const QString &typed, const QString &answer)
{
    return plain(typed) == plain(answer) || withoutUnit(plain(typed)) == plain(answer);
}

} // namespace shufflescope
