#pragma once

#include "core/job/job.h"

#include <QWidget>

class QBoxLayout;
class QMenu;
class QToolButton;

namespace shufflescope {

class Document;
class FieldButton;

/// The rule of the sort or the grouping comparator: a row for each field and its direction, and the ready choices.
class RuleRows : public QWidget {
    Q_OBJECT

public:
    RuleRows(Document &document, CodePlace place);

    /// Marks the row of a term; -1 marks none.
    void markTerm(int term);

private:
    [[nodiscard]] std::vector<RuleTerm> rule() const;
    [[nodiscard]] QStringList unusedFields() const;
    void setRule(std::vector<RuleTerm> rule);
    void follow();
    void addRow();
    void fillRowMenu(QMenu *menu, int term);
    void fillAddMenu(QMenu *menu);
    void fillChoicesMenu(QMenu *menu);

    Document &m_document;
    CodePlace m_place;
    QBoxLayout *m_layout;
    std::vector<FieldButton *> m_rows;
    QToolButton *m_add;
    QToolButton *m_choices;
};

} // namespace shufflescope
