#include "app/window/lessons/lesson_list.h"

#include "app/window/lessons/lesson_progress.h"
#include "app/window/lessons/lesson_widgets.h"
#include "core/base/literals.h"
#include "core/lesson/lesson_file.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace shufflescope {
namespace {

class LessonList : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(LessonList)

public:
    explicit LessonList(QWidget *parent) : QDialog(parent)
    {
        setObjectName(u"lessonList"_s);
        setWindowTitle(tr("Lessons"));
        QLabel *intro = lessonLabel({});
        showLessonText(intro, tr("Each lesson takes five to ten minutes: predict, watch, change, check."));
        fillTable();

        QPushButton *openFile = lessonButton(u"lessonOpenFile"_s);
        QPushButton *close = lessonButton(u"lessonListClose"_s);
        openFile->setText(tr("Open a lesson file…"));
        QPushButton *write = lessonButton(u"lessonNew"_s);
        QPushButton *edit = lessonButton(u"lessonEdit"_s);
        write->setText(tr("Write one"));
        write->setToolTip(tr("Starts a new lesson on the open job."));
        edit->setText(tr("Edit"));
        close->setText(tr("Close"));
        m_startOver->setText(tr("Start over"));
        m_start->setDefault(true);
        auto *buttons = new QHBoxLayout;
        buttons->addWidget(openFile);
        buttons->addWidget(write);
        buttons->addWidget(edit);
        buttons->addStretch();
        buttons->addWidget(close);
        buttons->addWidget(m_startOver);
        buttons->addWidget(m_start);

        auto *layout = new QVBoxLayout(this);
        layout->addWidget(intro);
        layout->addWidget(m_table);
        layout->addLayout(buttons);
        resize((QSize(52, 35) * fontMetrics().height()).boundedTo(parent->size()));

        connect(m_table, &QTableWidget::itemSelectionChanged, this, &LessonList::refreshButtons);
        connect(m_table, &QTableWidget::cellDoubleClicked, m_start, &QPushButton::click);
        connect(m_start, &QPushButton::clicked, this, [this] { finish({currentPath()}); });
        connect(m_startOver, &QPushButton::clicked, this, [this] { finish({currentPath(), true}); });
        connect(write, &QPushButton::clicked, this, [this] { finish({.path = {}, .edit = true}); });
        connect(edit, &QPushButton::clicked, this, [this] { finish({.path = currentPath(), .edit = true}); });
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        connect(openFile, &QPushButton::clicked, this, [this] {
            const QString path =
                QFileDialog::getOpenFileName(this, tr("Open a lesson file"), {}, tr("Lessons (*.toml)"));
            if (!path.isEmpty())
                finish({path});
        });

        const auto unfinished = std::find_if(m_paths.begin(), m_paths.end(),
                                             [](const QString &path) { return !progressOf(path).finished; });
        m_table->selectRow(unfinished == m_paths.end() ? 0 : static_cast<int>(unfinished - m_paths.begin()));
        m_table->setFocus();
    }

    [[nodiscard]] const LessonPick &pick() const { return m_pick; }

private:
    [[nodiscard]] QString currentPath() const { return m_paths.value(m_table->currentRow()); }

    static QStringList cellsOf(const QString &path)
    {
        const LessonProgress progress = progressOf(path);
        try {
            const Lesson lesson = loadLesson(path);
            QString state;
            if (progress.finished)
                state = progress.sawSolution ? tr("✓ With the solution") : tr("✓ Done");
            else if (progress.place >= std::ssize(lesson.pages))
                state = tr("At the task");
            else if (progress.place >= 0)
                state = tr("On page %1").arg(progress.place + 1);
            return {localText(lesson.title), localText(lesson.summary), state};
        } catch (const Error &error) {
            return {QFileInfo(path).fileName(), error.message.text(), {}};
        }
    }

    void fillTable()
    {
        std::vector<QStringList> rows;
        for (const QString &path : std::as_const(m_paths))
            rows.push_back(cellsOf(path));
        m_table->setAccessibleName(tr("Lessons"));
        fillTextTable(m_table, {tr("Lesson"), tr("What you learn"), tr("Progress")}, rows, 1);
        m_table->verticalHeader()->show();
    }

    void refreshButtons()
    {
        const bool started = progressOf(currentPath()).place >= 0;
        m_start->setText(started ? tr("Continue") : tr("Start"));
        m_startOver->setEnabled(started);
    }

    void finish(LessonPick pick)
    {
        m_pick = std::move(pick);
        accept();
    }

    QStringList m_paths = bundledLessons() + ownLessons();
    QTableWidget *m_table = newTextTable();
    QPushButton *m_start = lessonButton(u"lessonStart"_s, WidgetLook::Primary);
    QPushButton *m_startOver = lessonButton(u"lessonListStartOver"_s);
    LessonPick m_pick;
};

} // namespace

LessonPick pickLesson(QWidget *parent)
{
    LessonList list(parent);
    list.exec();
    return list.pick();
}

} // namespace shufflescope
