#include "app/window/lessons/glossary_dialog.h"

#include "app/language/language.h"
#include "app/window/lessons/lesson_widgets.h"
#include "core/base/literals.h"
#include "core/lesson/lesson_file.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QLineEdit>
#include <QTableWidget>

namespace shufflescope {
namespace {

class GlossaryDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Glossary)

public:
    explicit GlossaryDialog(QWidget *parent) : QDialog(parent)
    {
        setObjectName(u"glossaryDialog"_s);
        m_search->setClearButtonEnabled(true);
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(m_search);
        layout->addWidget(m_table);
        resize((QSize(48, 28) * fontMetrics().height()).boundedTo(parent->size()));

        connect(m_search, &QLineEdit::textChanged, this, &GlossaryDialog::fill);
        keepTranslated(this, [this] {
            setWindowTitle(tr("Glossary"));
            m_table->setAccessibleName(windowTitle());
            m_search->setPlaceholderText(tr("Search in any language"));
            m_search->setAccessibleName(m_search->placeholderText());
            fill();
        });
    }

private:
    void fill()
    {
        QStringList headings;
        for (const Language language : allLanguages)
            headings += nameOf(language);

        std::vector<QStringList> rows;
        for (const GlossaryTerm &term : m_terms) {
            QStringList cells;
            for (const Language language : allLanguages)
                cells += term.name.in(codeOf(language));
            cells += localText(term.meaning);
            if (cells.join(u'\n').contains(m_search->text().trimmed(), Qt::CaseInsensitive))
                rows.push_back(cells);
        }
        fillTextTable(m_table, headings << tr("Meaning"), rows, std::ssize(allLanguages));
    }

    std::vector<GlossaryTerm> m_terms = loadGlossary(u":/resources/lessons/glossary.toml"_s);
    QLineEdit *m_search = new QLineEdit;
    QTableWidget *m_table = newTextTable();
};

} // namespace

QDialog *newGlossaryDialog(QWidget *parent)
{
    return new GlossaryDialog(parent);
}

} // namespace shufflescope
