#include "app/window/authoring/form_widgets.h"
#include "app/window/authoring/lesson_forms.h"
#include "app/window/session/document.h"
#include "app/window/style/list_box.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/job/project_table.h"
#include "core/job/table_reading.h"
#include "core/job/table_writing.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>

namespace shufflescope {
namespace {

/// A file that was edited by hand may hold anything. Trying the lesson then says what is wrong.
template <typename Read> auto readOrEmpty(const Read &read) -> decltype(read())
{
    try {
        return read();
    } catch (const Error &) {
        return {};
    }
}

class TaskForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Authoring)

public:
    explicit TaskForm(LessonDesk &desk) : m_desk(desk), m_task(*desk.draft.task)
    {
        QBoxLayout *column = newFormColumn(this);
        addTextField(column, desk, m_task, u"text"_s, tr("What students should do"), 3);
        addJobs(column);
        addLabelled(column, tr("What may change"), m_parts);
        newFormColumn(m_parts)->setSpacing(0);
        showParts();
        addSecondData(column);
        addWordField(column, desk, m_task, u"compare"_s, tr("The output must match"),
                     {{u"files"_s, tr("File by file, in order")},
                      {u"joined"_s, tr("In order, over all files")},
                      {u"any-order"_s, tr("In any order")}});
        addLabelled(column, tr("Hints"), m_hintList);
        newFormColumn(m_hintList);
        for (const TomlValue &hint : readOrEmpty([&] { return m_task[u"hints"_s].items(); }))
            addHint(readOrEmpty([&] { return readLessonText(hint); }));
        addHint({});
        addTextField(column, desk, m_task, u"explanation"_s, tr("Explanation, shown on passing"), 2);
        column->addStretch();
    }

private:
    [[nodiscard]] Job given() const
    {
        return readOrEmpty([&] { return jobOf(m_desk.draft, m_task); });
    }

    void addJobs(QBoxLayout *column)
    {
        const auto start = [this] { return jobOf(m_desk.draft, m_task); };
        const auto solution = [this] { return solutionOf(m_desk.draft); };
        const auto taking = [this](const std::function<void(const Job &)> &take) {
            return [this, take] {
                m_desk.change([&] { take(m_desk.workbench().document().job()); });
                showParts();
            };
        };
        const auto where = [this](const std::function<Job()> &job) {
            return m_desk.isInWindow(job) ? tr("It is the job in the window.") : tr("The window shows another job.");
        };
        addWindowField(column, m_desk,
                       {u"start"_s, tr("Students start from"), tr("Take the window's job"),
                        [where, start] { return where(start); },
                        taking([this](const Job &job) { setJob(m_desk.draft, m_task, job); }),
                        [this, start] { m_desk.show(start); }});
        addWindowField(column, m_desk,
                       {u"solution"_s, tr("Your solution"), tr("Take the window's job"),
                        [this, where, solution] {
                            return readOrEmpty(solution) == given()
                                       ? tr("It is still the same as the start. Change the job in the job panel, and "
                                            "take it as one of the two.")
                                       : where(solution);
                        },
                        taking([this](const Job &job) { setSolution(m_desk.draft, job); }),
                        [this, solution] { m_desk.show(solution); }});
    }

    [[nodiscard]] QStringList mayChange() const
    {
        return readOrEmpty([&] { return m_task[u"may_change"_s].texts(); });
    }

    void showParts()
    {
        qDeleteAll(m_parts->findChildren<QCheckBox *>());
        const std::optional<ProjectSpec> project = given().project;
        for (const auto &file : project ? project->sourceTexts : std::map<QString, QString>())
            addPart(file.first, file.first);
        for (int part = project ? static_cast<int>(JobPart::Maps) : 0; part < jobPartNames().size(); ++part)
            addPart(jobPartNames()[part], labelOf(static_cast<JobPart>(part)));
    }

    void addPart(const QString &name, QString label)
    {
        auto *box = new QCheckBox(label.replace(u'&', u"&&"_s));
        box->setObjectName(u"may-change-"_s + name);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setChecked(mayChange().contains(name));
        connect(box, &QCheckBox::toggled, this, [this, name](bool on) {
            QStringList names = mayChange();
            names.removeAll(name);
            if (on)
                names += name;
            std::ranges::transform(names, names.begin(), writing::quoted);
            m_desk.change([&] { m_task.set(u"may_change"_s, tomlList(names)); });
        });
        m_parts->layout()->addWidget(box);
    }

    /// A project's second data set starts as its first.
    [[nodiscard]] std::vector<BoundPath> secondFiles() const
    {
        const std::vector<BoundPath> own = readOrEmpty([&] { return readBoundPaths(m_task[u"second_data"_s]); });
        return own.empty() ? given().project.value_or(ProjectSpec()).files : own;
    }

    void addSecondData(QBoxLayout *column)
    {
        QPlainTextEdit *rows = newRowsEdit(u"edit-second_data"_s);
        rows->setFixedHeight(7 * fontMetrics().height());
        rows->setPlaceholderText(tr("Other rows in the form of the job's own. They catch a lucky answer."));
        addLabelled(column, tr("A second data set"), rows);
        if (!m_desk.draft.job.project) {
            rows->setPlainText(m_task.word(u"second_data"_s));
            connect(rows, &QPlainTextEdit::textChanged, this,
                    [this, rows] { m_desk.change([&] { m_task.setWord(u"second_data"_s, rows->toPlainText()); }); });
            return;
        }
        auto *paths = new ListBox;
        paths->setAccessibleName(tr("Input that it replaces"));
        column->insertWidget(column->indexOf(rows), paths);
        connect(paths, &QComboBox::currentIndexChanged, this, [this, rows](int index) {
            const QSignalBlocker quiet(rows);
            const std::vector<BoundPath> files = secondFiles();
            rows->setPlainText(index < std::ssize(files) ? files[index].text.value_or(QString()) : QString());
        });
        for (const BoundPath &bound : secondFiles())
            paths->addItem(bound.path);
        connect(rows, &QPlainTextEdit::textChanged, this,
                [this, rows, paths] { setSecondFile(paths->currentText(), rows->toPlainText()); });
    }

    void setSecondFile(const QString &path, const QString &rows)
    {
        QStringList entries;
        for (const BoundPath &bound : secondFiles()) {
            const std::optional<QString> text = bound.path == path ? rows : bound.text;
            entries += tomlKey(bound.path) + u" = "_s +
                       (text ? tomlTable({u"text = "_s + writing::block(*text)}) : writing::quoted(bound.file));
        }
        m_desk.change([&] { m_task.set(u"second_data"_s, tomlTable(entries)); });
    }

    void addHint(const LessonText &text)
    {
        TextBox *box = m_hints.emplace_back(new TextBox(u"hint-%1"_s.arg(m_hints.size()), text, m_desk.language, 1));
        box->setAccessibleName(tr("Hint %1").arg(m_hints.size()));
        box->edited = [this] {
            QStringList items;
            for (const TextBox *hint : m_hints) {
                if (!hint->text().isEmpty())
                    items += tomlOf(hint->text());
            }
            m_desk.change([&] { m_task.set(u"hints"_s, items.isEmpty() ? QString() : tomlList(items)); });
            if (!m_hints.back()->text().isEmpty())
                addHint({});
        };
        m_hintList->layout()->addWidget(box);
    }

    LessonDesk &m_desk;
    DraftTable &m_task;
    QWidget *m_parts = new QWidget;
    QWidget *m_hintList = new QWidget;
    /// The last is always empty, for one more.
    std::vector<TextBox *> m_hints;
};

} // namespace

QWidget *newTaskForm(LessonDesk &desk)
{
    return new TaskForm(desk);
}

} // namespace shufflescope
