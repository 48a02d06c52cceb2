#include "app/render/web/page_words.h"

#include "app/language/thread_language.h"
#include "core/base/message.h"

#include <QJsonArray>

namespace shufflescope {

QJsonArray inEachLanguage(const std::function<QString()> &text)
{
    QJsonArray versions;
    for (const Language language : allLanguages) {
        const ThreadLanguage scope(language);
        versions += text();
    }
    return versions;
}

QJsonObject pageWords()
{
    const std::vector<std::pair<QStringView, Message>> words = {
        {u"language", Message("WebPage", "Language")},
        {u"theme", Message("WebPage", "Light or dark")},
        {u"variation", Message("WebPage", "Variation")},
        {u"job", Message("WebPage", "Job")},
        {u"phases", Message("WebPage", "Phases")},
        {u"play", Message("WebPage", "Play (Space)")},
        {u"pause", Message("WebPage", "Pause (Space)")},
        {u"back", Message("WebPage", "Step back (Left)")},
        {u"forward", Message("WebPage", "Step forward (Right)")},
        {u"position", Message("WebPage", "Position in the job")},
        {u"grain", Message("WebPage", "How fine a step is")},
        {u"grain0", Message("WebPage", "Step: tour")},
        {u"grain1", Message("WebPage", "Step: phase")},
        {u"grain2", Message("WebPage", "Step: record")},
        {u"grain3", Message("WebPage", "Step: comparison")},
        {u"passage", Message("WebPage", "This page's steps")},
        {u"speed", Message("WebPage", "Speed")},
        {u"nextOfRecord", Message("WebPage", "Its next step")},
        {u"stopFollowing", Message("WebPage", "Stop following this record (F)")},
        {u"output", Message("WebPage", "Output")},
        {u"empty", Message("WebPage", "empty")},
        {u"leftOut", Message("WebPage", "Records not shown here: %1")},
        {u"help", Message("WebPage", "Tap or click a card or a line of the output to follow its record. Swipe the "
                                     "picture, or press Left and Right, to step.")},
        {u"madeWith", Message("WebPage", "Made with ShuffleScope. This page needs no network.")},
        {u"pageOf", Message("WebPage", "Page %1 of %2")},
        {u"previousPage", Message("WebPage", "Back")},
        {u"nextPage", Message("WebPage", "Next")},
        {u"watch", Message("WebPage", "Watch")},
        {u"skip", Message("WebPage", "Skip to the answer")},
        {u"prediction", Message("WebPage", "Your prediction")},
        {u"answer", Message("WebPage", "The answer: %1")},
        {u"right", Message("WebPage", "✓ You were right: %1")},
        {u"wrong", Message("WebPage", "× You said: %1\nThe answer: %2")},
        {u"toExplanation", Message("WebPage", "↑ Read the explanation")},
        {u"score", Message("WebPage", "Right predictions: %1 of %2")},
        {u"task", Message("WebPage", "Task")},
        {u"taskNeedsApp",
         Message("WebPage", "This page cannot run code. To do the task, open the lesson in ShuffleScope.")},
        {u"hint", Message("WebPage", "Hint %1")},
    };
    QJsonObject json;
    for (const auto &word : words)
        json[word.first] = inEachLanguage([&] { return word.second.text(); });
    return json;
}

} // namespace shufflescope
