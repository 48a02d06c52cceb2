#include "app/window/findings/findings_view.h"

#include "app/window/findings/code_labels.h"
#include "app/window/findings/findings_search.h"
#include "app/window/inspection/inspection_feature.h"
#include "app/window/session/runner.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/base/text.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QTextDocument>

namespace shufflescope {
namespace {

/// A button cannot wrap its text, and the panel is narrow.
QString shortFileName(const Location &source)
{
    constexpr qsizetype longest = 16;
    const QFileInfo file(source.file);
    const QString name = file.fileName().size() <= longest ? file.fileName() : file.completeBaseName();
    return cutShort(name, longest).replace(u'&', u"&&"_s);
}

bool isNote(const Finding &finding)
{
    return finding.kind == Finding::Kind::Skew;
}

class FindingCard : public QFrame {
public:
    FindingCard(const Finding &finding, const std::function<void()> &showStep, const std::function<void()> &showSource,
                const std::function<void()> &applyFix)
        : m_layout(new QVBoxLayout(this))
    {
        setObjectName(idOf(finding.kind));
        setLook(this, isNote(finding) ? WidgetLook::Note : WidgetLook::Warning);
        keepTranslated(this, [this, finding] {
            setAccessibleName(titleOf(finding.kind).text());
            setAccessibleDescription(finding.evidence.text());
        });
        m_layout->setContentsMargins(10, 8, 10, 8);
        m_layout->addWidget(paragraph(titleOf(finding.kind), WidgetLook::Heading));
        if (const Location &source = finding.source; !source.file.isEmpty()) {
            m_showSource = addButton(u"showFindingSource"_s,
                                     Message("FindingsView", "%1, line %2").arg(shortFileName(source)).arg(source.line),
                                     showSource);
            m_showSource->setToolTip(Qt::convertFromPlainText(QDir::toNativeSeparators(source.file)));
            setCursor(Qt::PointingHandCursor);
        }
        m_layout->addWidget(sentenceWithCode(finding.evidence));
        m_layout->addWidget(sentenceWithCode(finding.consequence));
        // The cause and the edit are to be seen together, without scrolling.
        if (finding.fix)
            addMend(finding, applyFix);
        for (const Message &remark : remarksOn(finding))
            m_layout->addWidget(sentenceWithCode(remark, WidgetLook::Muted));
        if (finding.step) {
            m_showStep = addButton(u"showFindingStep"_s, Message("FindingsView", "Show the step"), showStep);
            setLook(m_showStep, finding.fix ? WidgetLook::Link : WidgetLook::Primary);
            setCursor(Qt::PointingHandCursor);
        } else if (!m_showSource) {
            m_layout->addWidget(paragraph(Message("FindingsView", "This comes after the rows that can be animated."),
                                          WidgetLook::Muted));
        }
        if (!finding.fix)
            addMend(finding, {});
    }

    QPushButton *addButton(const QString &name, const Message &text, std::function<void()> action)
    {
        QPushButton *button = namedButton(name, text, WidgetLook::Link);
        connect(button, &QPushButton::clicked, this, std::move(action));
        m_layout->addWidget(button, 0, Qt::AlignLeft);
        return button;
    }

protected:
    void mousePressEvent(QMouseEvent *event) override
    {
        for (QPushButton *button : {m_showStep, m_showSource}) {
            if (button && event->button() == Qt::LeftButton)
                button->click();
        }
    }

private:
    void addMend(const Finding &finding, const std::function<void()> &applyFix)
    {
        const Message heading =
            isNote(finding) ? Message("FindingsView", "What helps") : Message("FindingsView", "How to fix it");
        m_layout->addWidget(paragraph(heading, WidgetLook::Heading));
        if (finding.fix) {
            m_layout->addWidget(diffView(*finding.fix));
            setLook(addButton(u"applyFix"_s, Message("FindingsView", "Apply this fix"), applyFix), WidgetLook::Primary);
        }
        m_layout->addWidget(sentenceWithCode(finding.mend));
    }

    QVBoxLayout *m_layout;
    QPushButton *m_showStep = nullptr;
    QPushButton *m_showSource = nullptr;
};

Message statusOf(const FindingsSearch &search)
{
    if (search.state() == FindingsSearch::State::Working)
        return Message("FindingsView", "Checking the job…");
    if (search.state() == FindingsSearch::State::NoRun)
        return Message("FindingsView", "The job is checked as soon as it runs.");
    if (search.state() == FindingsSearch::State::Failed)
        return Message("FindingsView", "The job could not be checked.");
    return cleanVerdictOf(search.findings());
}

class FindingsView : public QWidget {
public:
    FindingsView(Workbench &workbench, FindingsSearch &search, TryKeys tryKeys)
        : m_workbench(workbench), m_search(search), m_tryKeys(std::move(tryKeys))
    {
        setObjectName(u"findingsView"_s);
        (new QVBoxLayout(this))->setContentsMargins({});
        connect(&search, &FindingsSearch::changed, this, [this] {
            m_isCurrent = false;
            if (isVisible())
                refill();
        });
    }

protected:
    void showEvent(QShowEvent *) override { refill(); }

private:
    void refill()
    {
        if (std::exchange(m_isCurrent, true))
            return;
        delete m_content;
        m_content = new QWidget;
        auto *column = new QVBoxLayout(m_content);
        column->setContentsMargins(2, 2, 2, 2);
        const Findings &findings = m_search.findings();
        if (findings.list.empty())
            column->addWidget(paragraph(statusOf(m_search), WidgetLook::Heading));
        for (const Message &note : findings.notes)
            column->addWidget(sentenceWithCode(note, WidgetLook::Muted));
        if (findings.list.empty() && findings.advice.empty()) {
            column->addWidget(paragraph(
                Message("FindingsView", "Each run is checked for comparators that contradict themselves, groups that "
                                        "are split, a combiner that changes the result, and other common mistakes."),
                WidgetLook::Muted));
        }
        for (const Finding &finding : findings.list)
            column->addWidget(cardFor(finding));
        for (const Finding &note : findings.advice)
            column->addWidget(cardFor(note));
        column->addStretch();
        layout()->addWidget(m_content);
        m_content->show();
    }

    QWidget *cardFor(const Finding &finding)
    {
        auto *card = new FindingCard(
            finding, [this, finding] { m_search.leadTo(finding); },
            [this, finding] { m_workbench.revealSource(finding.source); },
            [this, finding] { m_search.applyFix(*finding.fix); });
        if (const auto &partition = finding.mendingPartitioner) {
            const Message text = partition->autoSplitPoints ? Message("FindingsView", "Partition by ranges")
                                                            : Message("FindingsView", "Hash the group's fields");
            card->addButton(u"useMendingPartitioner"_s, text,
                            [this, partition] { m_search.usePartitioner(*partition); });
        }
        if (finding.source.file.isEmpty()) {
            card->addButton(u"showFindingCode"_s, Message("FindingsView", "Show where to change it"),
                            [this, finding] { m_workbench.revealCode(finding.place, finding.javaLine); });
        }
        if (finding.kind == Finding::Kind::KeyNotStoredAsWritten && finding.step && !m_workbench.runner().isLarge()) {
            card->addButton(u"showFindingBytes"_s, Message("FindingsView", "Show the bytes"), [this, finding] {
                m_search.leadTo(finding);
                showBytesAt(m_workbench, *finding.step);
            });
        }
        const bool isAboutKeys = finding.place != CodePlace::Map && finding.place != CodePlace::Combine &&
                                 finding.place != CodePlace::Reduce &&
                                 finding.kind != Finding::Kind::KeyNotStoredAsWritten;
        // A row that a failure names is no record yet.
        if (isAboutKeys && !finding.records.empty() && !finding.records.front().record.key.empty()) {
            card->addButton(u"tryFindingKeys"_s, Message("FindingsView", "Try these keys"), [this, finding] {
                m_search.showJobOf(finding);
                m_tryKeys(finding.records[0], finding.records[finding.records.size() > 1 ? 1 : 0]);
            });
        }
        return card;
    }

    Workbench &m_workbench;
    FindingsSearch &m_search;
    TryKeys m_tryKeys;
    QWidget *m_content = nullptr;
    bool m_isCurrent = false;
};

} // namespace

QWidget *findingsView(Workbench &workbench, FindingsSearch &search, TryKeys tryKeys)
{
    QScrollArea *area = scrollingColumn(new FindingsView(workbench, search, std::move(tryKeys)));
    keepTranslated(area, [area] { area->setAccessibleName(Message("FindingsView", "Findings").text()); });
    return area;
}

} // namespace shufflescope
