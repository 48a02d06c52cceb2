#include "app/window/findings/code_labels.h"

#include "app/window/style/worded.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QRegularExpression>

namespace shufflescope {
namespace {

/// A label breaks only at spaces, and would cut off a name such as org.apache.hadoop.io.LongWritable.
QString breakable(const QString &text, int longestWord)
{
    constexpr QChar zeroWidthSpace(0x200B);
    const QRegularExpression longWord(u"[!-~]{%1,}"_s.arg(longestWord + 1));
    static const QRegularExpression joint(u"(?<=[.($/,])|(?<=[a-z])(?=[A-Z])"_s);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &word : longWord.globalMatch(text)) {
        result += text.sliced(done, word.capturedStart() - done) + word.captured().replace(joint, zeroWidthSpace);
        done = word.capturedEnd();
    }
    return result + text.sliced(done);
}

QLayout *diffRow(const DiffLine &line)
{
    constexpr int longestWord = 14;
    const bool isAdded = line.kind == DiffLine::Kind::Added;
    const WidgetLook look = isAdded ? WidgetLook::Success : WidgetLook::Danger;
    QLabel *sign = plainLabel(look);
    sign->setText(isAdded ? u"+"_s : u"−"_s);
    QLabel *code = wrappingLabel(look, isAdded ? u"addedLine"_s : u"removedLine"_s);
    // The panel has no room for indentation.
    code->setText(breakable(line.text.trimmed(), longestWord));
    auto *row = new QHBoxLayout;
    row->addWidget(sign, 0, Qt::AlignTop);
    row->addWidget(code, 1);
    return row;
}

} // namespace

QLabel *sentenceWithCode(const Message &sentence, WidgetLook look)
{
    static constexpr int longestWord = 22;
    QLabel *label = wrappingLabel(look);
    keepTranslated(label, [label, sentence] { label->setText(breakable(sentence.text(), longestWord)); });
    return label;
}

QWidget *diffView(const Fix &fix)
{
    auto *view = new QFrame;
    view->setObjectName(u"fixDiff"_s);
    setLook(view, WidgetLook::Card);
    auto *column = new QVBoxLayout(view);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(2);
    for (const FileChange &change : fix.files) {
        for (const Hunk &hunk : hunksOf(change, 0)) {
            column->addWidget(sentenceWithCode(
                Message("FindingsView", "%1, line %2").arg(QFileInfo(change.path).fileName()).arg(hunk.newLine),
                WidgetLook::Muted));
            for (const DiffLine &line : hunk.lines) {
                if (!line.text.trimmed().isEmpty())
                    column->addLayout(diffRow(line));
            }
        }
    }
    return view;
}

} // namespace shufflescope
