#include "app/window/job_panel/rule_rows.h"

#include "app/window/job_panel/field_button.h"
#include "app/window/session/document.h"
#include "core/base/literals.h"
#include "core/job/choices.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace shufflescope {
namespace {

/// A menu that is filled anew each time that it opens.
QMenu *menuFilledBy(QWidget *parent, std::function<void(QMenu *)> fill)
{
    auto *menu = new QMenu(parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill = std::move(fill)] {
        menu->clear();
        fill(menu);
    });
    return menu;
}

QToolButton *linkButton(const QString &name, std::function<void(QMenu *)> fill)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menuFilledBy(button, std::move(fill)));
    setLook(button, WidgetLook::Link);
    return button;
}

void check(QAction *action, bool checked)
{
    action->setCheckable(true);
    action->setChecked(checked);
}

} // namespace

RuleRows::RuleRows(Document &document, CodePlace place)
    : m_document(document), m_place(place), m_layout(new QVBoxLayout(this))
{
    setObjectName(place == CodePlace::Sort ? u"sort"_s : u"group"_s);
    m_choices = linkButton(objectName() + u"Choices"_s, [this](QMenu *menu) { fillChoicesMenu(menu); });
    m_add = linkButton(objectName() + u"AddField"_s, [this](QMenu *menu) { fillAddMenu(menu); });
    auto *links = new QHBoxLayout;
    links->addWidget(m_choices);
    links->addStretch();
    links->addWidget(m_add);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(3);
    m_layout->addLayout(links);
    connect(&document, &Document::jobChanged, this, &RuleRows::follow);
    keepTranslated(this, [this] {
        m_choices->setText(tr("Ready choices"));
        m_add->setText(tr("Add a field"));
        follow();
    });
}

std::vector<RuleTerm> RuleRows::rule() const
{
    return m_place == CodePlace::Sort ? m_document.job().sortRule() : m_document.job().group.by;
}

QStringList RuleRows::unusedFields() const
{
    QStringList names;
    for (const Field &field : m_document.job().key.fields)
        names << field.name;
    for (const RuleTerm &term : rule())
        names.removeAll(term.field);
    return names;
}

void RuleRows::setRule(std::vector<RuleTerm> rule)
{
    if (rule == this->rule())
        return;
    Job job = m_document.job();
    (m_place == CodePlace::Sort ? job.sort : job.group) = ComparatorSpec{std::move(rule)};
    m_document.edit(withDependentsUpdated(m_document.job(), std::move(job)));
}

void RuleRows::follow()
{
    const std::vector<RuleTerm> terms = rule();
    // Rows are hidden rather than deleted, since an edit comes from a row's own menu.
    const size_t shown = std::max<size_t>(1, terms.size());
    while (m_rows.size() < shown)
        addRow();
    for (size_t i = 0; i < m_rows.size(); ++i) {
        m_rows[i]->setVisible(i < shown);
        if (i < terms.size()) {
            m_rows[i]->setTexts(u"%1 %2"_s.arg(QString::number(i + 1), terms[i].field),
                                terms[i].descending ? tr("descending") : tr("ascending"));
        }
    }
    if (terms.empty())
        m_rows.front()->setTexts(tr("as the sort comparator"), {});
    m_add->setVisible(!unusedFields().isEmpty());
    setFocusProxy(m_rows.front());
}

void RuleRows::addRow()
{
    const int term = static_cast<int>(m_rows.size());
    auto *row = new FieldButton;
    row->setObjectName(u"%1Row%2"_s.arg(objectName()).arg(term));
    row->setMenu(menuFilledBy(row, [this, term](QMenu *menu) { fillRowMenu(menu, term); }));
    row->layout()->setContentsMargins(9, 3, 24, 3);
    m_layout->insertWidget(term, row);
    setTabOrder(m_rows.empty() ? m_choices->previousInFocusChain() : m_rows.back(), row);
    m_rows.push_back(row);
}

void RuleRows::markTerm(int term)
{
    for (int i = 0; i < std::ssize(m_rows); ++i)
        setDecided(m_rows[i], i == term);
}

void RuleRows::fillRowMenu(QMenu *menu, int term)
{
    const std::vector<RuleTerm> terms = rule();
    if (terms.empty())
        return fillChoicesMenu(menu);
    const auto offer = [&](const QString &text, const std::function<void(std::vector<RuleTerm> &)> &change) {
        std::vector<RuleTerm> changed = terms;
        change(changed);
        return menu->addAction(text, this, [this, changed] { setRule(changed); });
    };
    const RuleTerm &now = terms[term];
    check(offer(tr("%1, ascending").arg(now.field), [&](auto &rule) { rule[term].descending = false; }),
          !now.descending);
    check(offer(tr("%1, descending").arg(now.field), [&](auto &rule) { rule[term].descending = true; }),
          now.descending);
    menu->addSeparator();
    for (const QString &field : unusedFields())
        offer(tr("Use %1 instead").arg(field), [&](auto &rule) { rule[term].field = field; });
    if (term > 0)
        offer(tr("Move up"), [&](auto &rule) { std::swap(rule[term], rule[term - 1]); });
    if (term + 1 < std::ssize(terms))
        offer(tr("Move down"), [&](auto &rule) { std::swap(rule[term], rule[term + 1]); });
    if (terms.size() > 1 || m_place == CodePlace::Group)
        offer(tr("Remove"), [&](auto &rule) { rule.erase(rule.begin() + term); });
}

void RuleRows::fillAddMenu(QMenu *menu)
{
    for (const QString &field : unusedFields()) {
        std::vector<RuleTerm> longer = rule();
        longer.push_back({field, false});
        menu->addAction(field, this, [this, longer] { setRule(longer); });
    }
}

void RuleRows::fillChoicesMenu(QMenu *menu)
{
    for (const OfferedChoice &choice : offeredChoices(m_document.job(), m_place))
        check(menu->addAction(choice.title.text(), this, [this, choice] { m_document.edit(choice.job); }),
              choice.isCurrent);
}

} // namespace shufflescope
