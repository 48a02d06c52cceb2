#include "app/window/job_panel/place_section.h"

#include "app/window/editor/java_editor.h"
#include "app/window/job_panel/field_button.h"
#include "app/window/job_panel/rule_rows.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/java/syntax/token_search.h"
#include "core/job/choices.h"
#include "core/record/field_text.h"
#include "core/snippets/rule_to_java.h"
#include "core/trace/queries.h"

#include <QApplication>
#include <QBoxLayout>
#include <QToolButton>

namespace shufflescope {
namespace {

/// For object names, and the title.
std::pair<QString, Message> namesOf(CodePlace place)
{
    switch (place) {
    case CodePlace::Map:
        return {u"map"_s, Message("JobPanel", "Map")};
    case CodePlace::Partition:
        return {u"partition"_s, Message("JobPanel", "Partitioner")};
    case CodePlace::Sort:
        return {u"sort"_s, Message("JobPanel", "Sort comparator")};
    case CodePlace::Combine:
        return {u"combine"_s, Message("JobPanel", "Combiner")};
    case CodePlace::Group:
        return {u"group"_s, Message("JobPanel", "Grouping comparator")};
    case CodePlace::Reduce:
        break;
    }
    return {u"reduce"_s, Message("JobPanel", "Reducer")};
}

QToolButton *viewButton(const QString &name)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setCheckable(true);
    setLook(button, WidgetLook::Tab);
    return button;
}

/// Java in one line: its last emit or write, which says most about what it does.
QString gistOf(const QString &java)
{
    const QStringList lines = java.trimmed().split(u'\n');
    QStringList outputs = lines;
    outputs.removeIf(
        [](const QString &line) { return !java::mentions(line, u"emit("_s) && !java::mentions(line, u"write("_s); });
    const QString gist = (outputs.isEmpty() ? lines.first() : outputs.last()).simplified().left(80);
    return lines.size() > 1 ? u"… "_s + gist : gist;
}

/// For a partitioner that is neither a ready choice nor Java.
QString ownPartitionText(const PartitionSpec &partition)
{
    if (!partition.by.isEmpty())
        return PlaceSection::tr("Hash of %1").arg(partition.by.join(u", "));
    return partition.splitPoints.empty() ? PlaceSection::tr("None chosen")
                                         : PlaceSection::tr("Ranges, at given split points");
}

/// `job` with the rule that `earlier` has in a place, if that still fits; or else with the place's plainest rule.
Job withRuleOf(Job job, const std::optional<Job> &earlier, CodePlace place)
{
    job.setJava(place, {});
    const bool fits = earlier && earlier->key == job.key;
    if (place == CodePlace::Sort && fits)
        job.sort = earlier->sort;
    if (place == CodePlace::Group && fits)
        job.group = earlier->group;
    if (place == CodePlace::Partition && fits && earlier->partition.reducers == job.partition.reducers)
        job.partition = earlier->partition;
    else if (place == CodePlace::Partition)
        job = withReducerCount(job, job.partition.reducers);
    return job;
}

/// Java cannot sample the keys, so it gets the split points that the last run chose.
Job withChosenSplitPoints(Job job, const Trace *trace)
{
    if (!job.partition.autoSplitPoints || !trace || trace->job.key != job.key)
        return job;
    job.partition.autoSplitPoints = false;
    for (const std::string &point : trace->outline.splitPoints) {
        KeyLiteral &literal = job.partition.splitPoints.emplace_back();
        for (const QString &text : fieldTexts(job.key, point)) {
            const ScalarType type = scalarTypeOf(job.key.fields[literal.size()].type);
            if (type == ScalarType::String)
                literal.emplace_back(text);
            else if (type == ScalarType::Float || type == ScalarType::Double)
                literal.emplace_back(text.toDouble());
            else
                literal.emplace_back(text.toLongLong());
        }
    }
    return job;
}

} // namespace

PlaceSection::PlaceSection(Workbench &workbench, CodePlace place)
    : m_workbench(workbench), m_place(place), m_title(wrappingLabel(WidgetLook::Heading)),
      m_asRule(viewButton(namesOf(place).first + u"AsRule"_s)), m_asJava(viewButton(namesOf(place).first + u"AsJava"_s))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    auto *header = new QHBoxLayout;
    header->setSpacing(0);
    layout->addLayout(header);
    header->addWidget(m_title, 1);
    header->addWidget(m_asRule);
    header->addWidget(m_asJava);

    Document *document = &workbench.document();
    if (place == CodePlace::Sort || place == CodePlace::Group) {
        m_rows = new RuleRows(*document, place);
        layout->addWidget(m_rows);
    } else {
        m_list = new ListBox;
        m_list->setObjectName(namesOf(place).first + u"Choices"_s);
        layout->addWidget(m_list);
        connect(m_list, &QComboBox::activated, this, [this, document](int index) {
            if (const auto choices = offeredChoices(document->job(), m_place); index < std::ssize(choices))
                document->edit(choices[index].job);
            else if (!document->job().java(m_place).isEmpty())
                switchToJava();
        });
    }

    connect(m_asJava, &QToolButton::clicked, this, &PlaceSection::switchToJava);
    connect(m_asRule, &QToolButton::clicked, this, &PlaceSection::switchToRule);
    connect(document, &Document::loaded, this, [this] {
        m_lastRule.reset();
        m_lastJava.clear();
        showJava(false);
    });
    connect(document, &Document::jobChanged, this, &PlaceSection::follow);
    connect(&workbench.player(), &Player::stepChanged, this, &PlaceSection::markDecision);
    connect(&workbench.runner(), &Runner::resultChanged, this, &PlaceSection::markDecision);
    showJava(false);
    keepTranslated(this, [this] { setTexts(); });
}

bool PlaceSection::takesRule() const
{
    return m_rows || m_place == CodePlace::Partition;
}

void PlaceSection::setTexts()
{
    m_title->setText(namesOf(m_place).second.text());
    m_asRule->setText(takesRule() ? tr("Rule") : tr("Choice"));
    m_asJava->setText(u"Java"_s);
    for (QToolButton *button : {m_asRule, m_asJava})
        button->setAccessibleName(tr("%1: %2").arg(m_title->text(), button->text()));
    m_asJava->setToolTip(tr("Show it as Java, and edit it there"));
    if (m_list)
        m_list->setAccessibleName(m_title->text());
    follow();
}

void PlaceSection::follow()
{
    if (m_list)
        listChoices();
    if (!takesRule())
        return;
    // An editor that was just emptied stays, for what is typed or pasted next.
    const bool typing = m_editor && m_editor->isVisible() && m_editor->isAncestorOf(QApplication::focusWidget());
    const Job &job = m_workbench.document().job();
    Job emptied = job;
    emptied.setJava(m_place, {});
    // A ready choice that is Java stays in the list, until the user asks for its code.
    const bool showsChoice = m_list && !m_asJava->isChecked() && !currentChoice(job, m_place).isEmpty();
    showJava((!job.java(m_place).isEmpty() && !showsChoice) || (typing && job == emptied));
}

void PlaceSection::listChoices()
{
    const Job &job = m_workbench.document().job();
    m_list->clear();
    int current = -1;
    for (const OfferedChoice &choice : offeredChoices(job, m_place)) {
        if (choice.isCurrent && current < 0)
            current = m_list->count();
        m_list->addItem(choice.title.text());
    }
    if (current < 0) {
        current = m_list->count();
        const QString &java = job.java(m_place);
        m_list->addItem(java.isEmpty() && m_place == CodePlace::Partition ? ownPartitionText(job.partition)
                                                                          : gistOf(java));
    }
    m_list->setCurrentIndex(current);
}

void PlaceSection::showJava(bool java)
{
    QWidget *rule = m_rows ? static_cast<QWidget *>(m_rows) : m_list;
    if (java && !m_editor) {
        m_editor = newJavaEditor(m_workbench, m_place);
        layout()->addWidget(m_editor);
        setTabOrder(m_asJava, m_editor);
    }
    m_asJava->setChecked(java);
    m_asRule->setChecked(!java);
    // Hiding the widget that has the focus would pass it on to some other part of the job.
    if (const QWidget *leaving = java ? rule : m_editor; leaving && leaving->isAncestorOf(QApplication::focusWidget()))
        (java ? m_asJava : m_asRule)->setFocus();
    rule->setVisible(!java);
    if (m_editor)
        m_editor->setVisible(java);
}

void PlaceSection::switchToJava()
{
    Job job = m_workbench.document().job();
    if (job.java(m_place).isEmpty()) {
        const bool sameRule = m_lastRule && withRuleOf(job, m_lastRule, m_place) == job && m_lastRule->key == job.key;
        const QString java =
            sameRule && !m_lastJava.isEmpty()
                ? m_lastJava
                : snippets::ruleToJava(withChosenSplitPoints(job, m_workbench.runner().trace().get()), m_place);
        m_lastRule = job;
        job.setJava(m_place, java);
        m_workbench.document().edit(std::move(job));
    }
    showJava(true);
}

void PlaceSection::switchToRule()
{
    const Job job = m_workbench.document().job();
    const bool isReady = m_list && !currentChoice(job, m_place).isEmpty();
    if (takesRule() && m_asJava->isChecked() && !isReady) {
        m_lastJava = job.java(m_place);
        m_lastRule = withRuleOf(job, m_lastRule, m_place);
        m_workbench.document().edit(*m_lastRule);
    }
    showJava(false);
}

void PlaceSection::markDecision()
{
    const Player &player = m_workbench.player();
    std::optional<Decision> decision;
    if (player.trace() && !m_workbench.runner().isStale())
        decision = decisionAt(*player.trace(), player.step());
    const bool here = decision && decision->place == m_place;
    if (m_rows)
        m_rows->markTerm(here ? decision->ruleTerm : -1);
    else
        setDecided(m_list, here);
}

void PlaceSection::takeFocus(int javaLine)
{
    if (!m_workbench.document().job().java(m_place).isEmpty())
        showJava(true);
    if (m_asJava->isChecked())
        focusJavaEditor(m_editor, javaLine);
    else if (m_rows)
        m_rows->setFocus();
    else
        m_list->setFocus();
}

} // namespace shufflescope
