#include "app/window/authoring/authoring_feature.h"
#include "app/window/lessons/lesson_progress.h"
#include "core/authoring/lesson_draft.h"
#include "core/authoring/packed_job.h"
#include "core/job/job_file.h"
#include "core/lesson/lesson_file.h"
#include "core/lesson/lesson_run.h"
#include "tests/app/support/session_steps.h"
#include "tests/app/support/widget_checks.h"
#include "tests/app/support/window_fixture.h"
#include "tests/core/support/files.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

using namespace shufflescope;
using namespace shufflescope::test;

namespace {

constexpr int patience = 20000;

TomlValue lessonTableOf(const QString &path)
{
    return TomlValue::parse(readFile(path), path)[u"lesson"];
}

/// Whatever the order of their keys.
bool holdsTheSame(const TomlValue &a, const TomlValue &b)
{
    if (a.kind() != b.kind())
        return false;
    if (a.kind() == TomlValue::Kind::List)
        return std::ranges::equal(a.items(), b.items(), holdsTheSame);
    if (a.kind() != TomlValue::Kind::Table)
        return a.hasSameContent(b);
    return std::ranges::all_of(a.keys() + b.keys(), [&](const QString &key) { return holdsTheSame(a[key], b[key]); });
}

/// Bundled data becomes text when a lesson is saved.
Job withDataAsText(Job job)
{
    if (!job.input.files.isEmpty())
        job.input.text = QString::fromUtf8(readFile(std::exchange(job.input.files, {}).front()));
    return job;
}

} // namespace

class LessonEditorTest : public QObject {
    Q_OBJECT

    void type(const QString &name, const QString &text) const
    {
        m_window->find<QPlainTextEdit>(name)->setPlainText(text);
    }

    void click(const QString &name) const
    {
        m_window->find<QAbstractButton>(name)->click();
        m_window->waitForRun();
    }

    void choose(const QString &name, int index) const
    {
        auto *box = m_window->find<QComboBox>(name);
        box->setCurrentIndex(index);
        emit box->activated(index);
        m_window->waitForRun();
    }

    [[nodiscard]] QString said(const QString &name) const { return m_window->find<QLabel>(name)->text(); }

    void openEditor(const QString &path) const
    {
        editLesson(m_window->workbench(), path);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->window()->findChild<QWidget *>("lessonEditor"), patience);
        m_window->waitForRun();
    }

    void saveAs(const QString &path) const
    {
        onNextDialog([path](QWidget *dialog) {
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
            qobject_cast<QDialog *>(dialog)->accept();
        });
        click("saveLesson");
        QTRY_VERIFY_WITH_TIMEOUT(said("editorState").contains("Saved"), patience);
    }

    std::unique_ptr<WindowFixture> m_window;

private slots:
    void init() { m_window = std::make_unique<WindowFixture>(); }
    void cleanup() { m_window.reset(); }

    void everyBundledLessonLosesNothingInTheEditor()
    {
        for (const QString &path : bundledLessons()) {
            const Lesson before = loadLesson(path);
            openEditor(path);
            for (size_t place = 1; place <= before.pages.size() + 1; ++place) {
                choose("editorPlace", static_cast<int>(place));
                QCOMPARE(namelessControls(m_window->find<QWidget>("lessonEditor")), QStringList());
            }
            const QString saved = m_window->path(QFileInfo(path).fileName());
            saveAs(saved);
            QVERIFY2(said("editorState").startsWith("✓"), qPrintable(said("editorState")));
            m_window->find<QAction>("closeEditor")->trigger();

            for (const QString &key : lessonTableOf(path).keys()) {
                if (key != "jobs")
                    QVERIFY2(holdsTheSame(lessonTableOf(saved)[key], lessonTableOf(path)[key]), qPrintable(path + key));
            }
            const Lesson after = loadLesson(saved);
            QCOMPARE(after.pages.size(), before.pages.size());
            for (size_t page = 0; page < before.pages.size(); ++page)
                QVERIFY(after.pages[page].job == withDataAsText(before.pages[page].job));
            QVERIFY(after.task->job == withDataAsText(before.task->job));
            QVERIFY(after.task->solution == withDataAsText(before.task->solution));
        }
    }

    void whatTheEditorDoesNotKnowIsKept()
    {
        writeFile(m_window->path("a/other.txt"), "b\n");
        const QString path =
            writeFile(m_window->path("a/own.toml"), readFile(sourcePath("tests/authoring/unknown-settings.toml")));
        LessonDraft draft = loadLessonDraft(path);
        draft.pages[0].setText("text", {{{"en", "It's '''\\"}, {"zh_CN", "一\n二"}}});
        const QString saved = m_window->path("moved.toml");
        saveJob(lessonFileOf(draft, saved), saved);
        for (const char *kept : {"# about the title\ntitle", "# beside", "# about the page\n[[", "# at the end"})
            QVERIFY2(readFile(saved).contains(kept), kept);
        const TomlValue lesson = lessonTableOf(saved);
        QCOMPARE(tomlOf(lesson[u"later"], saved), "[{ name = \"x\", on = true, share = 0.5 }]");
        QCOMPARE(lesson[u"jobs"][u"other one"][u"input"][u"files"].texts(), {"a/other.txt"});
        QCOMPARE(lesson[u"page"].items()[0][u"future"][u"depth"].integer(), 3);
        QVERIFY(loadLessonDraft(saved).pages[0].text("text") == draft.pages[0].text("text"));
    }

    void everyStepCanBeAStop()
    {
        for (const QString &path : {bundledLessons().at(9), bundledLessons().at(11)}) {
            const auto trace = runLessonJob(loadLesson(path).pages.front().job).jobs.front();
            for (int step = 0; step <= trace->lastStep(); ++step) {
                DraftTable page;
                page.set("to", stopTomlAt(*trace, step));
                QCOMPARE(findStop(*trace, *readLessonStop(page["to"])), step);
            }
        }
    }

    void aLessonIsWrittenTriedSavedAndOpenedAgain()
    {
        openEditor({});
        click("tryLesson");
        QTRY_COMPARE_WITH_TIMEOUT(said("editorState"), "The lesson needs a title.", patience);
        type("edit-title", "Pairs");
        choose("textLanguage", 1);
        type("edit-title", "数对");
        choose("editorPlace", 1);
        type("edit-text", "看分组。");
        const int stop = findStop(*m_window->player().trace(), {.kind = StepKind::GroupEnd});
        m_window->player().jumpTo(stop);
        click("take-to");
        click("asksPrediction");
        type("edit-question", "几组？");
        choose("edit-measure", m_window->find<QComboBox>("edit-measure")->findData("groups"));
        const QString groups = QString::number(m_window->player().trace()->reducers.front().calls.size());
        QTest::keyClicks(m_window->find<QLineEdit>("choice-0"), "99");
        QVERIFY(said("state-answer").contains("not among the choices"));
        QTest::keyClicks(m_window->find<QLineEdit>("choice-1"), groups);
        QCOMPARE(said("state-answer"), "Choice B is right: " + groups);

        choose("editorPlace", 2);
        type("edit-text", "请排序。");
        type("edit-second_data", "1 2\n1 1\n");
        click("tryLesson");
        QTRY_VERIFY_WITH_TIMEOUT(!said("editorState").startsWith("Trying"), patience);
        QVERIFY2(said("editorState").startsWith("The task: The task's job passes"), qPrintable(said("editorState")));
        const Job solution = m_window->document().job();
        m_window->edit([](Job &job) { job.sort.by = {{"first"}, {"second", true}}; });
        click("take-start");
        QVERIFY(m_window->find<QCheckBox>("may-change-sort")->isChecked());

        choose("editorPlace", 1);
        QCOMPARE(m_window->player().step(), stop);
        click("tryLesson");
        QTRY_VERIFY_WITH_TIMEOUT(!said("editorState").startsWith("Trying"), patience);
        QCOMPARE(said("editorState"), QString());
        m_window->waitForRun();
        click("lessonChoice1");
        click("lessonSecond");
        QVERIFY(said("lessonVerdict").contains("You were right"));
        click("backToEditor");
        QVERIFY(ownLessons().isEmpty());

        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!m_window->window()->close());
        const QString path = m_window->path("pairs.toml");
        saveAs(path);
        QCOMPARE(ownLessons(), {path});
        const Lesson lesson = loadLesson(path);
        QCOMPARE(rehearse(lesson).front().to, stop);
        QVERIFY(lesson.task->solution.sort == solution.sort && lesson.task->job.sort.by.back().descending);

        m_window->restart();
        openEditor(path);
        QCOMPARE(m_window->find<QPlainTextEdit>("edit-title")->toPlainText(), "Pairs");
        choose("textLanguage", 1);
        QCOMPARE(m_window->find<QPlainTextEdit>("edit-title")->toPlainText(), "数对");
    }

    void anUnsavedLessonSurvivesACrash()
    {
        for (const QString &path : {QString(), bundledLessons().front()}) {
            openEditor(path);
            choose("editorPlace", 1);
            type("edit-text", "Not saved yet");
            for (int crash = 0; crash < 2; ++crash)
                QVERIFY(killAndRestore(*m_window, "Not saved yet"));
            choose("editorPlace", 1);
            QCOMPARE(m_window->find<QPlainTextEdit>("edit-text")->toPlainText(), "Not saved yet");
            saveAs(m_window->path(path.isEmpty() ? "new.toml" : "old.toml"));
            QTRY_VERIFY(recoveryCopiesOf(*m_window).isEmpty());
            m_window->restart();
        }
        QVERIFY(readFile(m_window->path("new.toml")).contains("Not saved yet"));
        QCOMPARE(loadLesson(m_window->path("old.toml")).pages.size(),
                 loadLesson(bundledLessons().front()).pages.size());
    }

    void anEditOfTheJobIsNotDroppedUnasked()
    {
        openEditor({});
        type("edit-title", "Pairs");
        click("addPage");
        QCOMPARE(m_window->window()->focusWidget()->objectName(), "edit-text");
        type("edit-text", "Watch.");
        m_window->edit([](Job &job) { job.partition.reducers = 5; });
        saveAs(m_window->path("pairs.toml"));
        QVERIFY2(said("editorState").contains("without your change"), qPrintable(said("editorState")));
        answerNextQuestion(QMessageBox::Cancel);
        choose("editorPlace", 0);
        QCOMPARE(m_window->document().job().partition.reducers, 5);
    }

    void otherExercisesStayOutOfALesson()
    {
        Job job = loadJob(sourcePath("sample-data/projects/order-join/job.toml"));
        job.project->sourceTexts["Exam.java"] = "class Exam {}";
        QVERIFY(m_window->workbench().openJob(job));
        openEditor({});
        const auto &sources = m_window->document().job().project->sourceTexts;
        QVERIFY(sources.size() == 4 && !sources.contains("Exam.java"));
    }

    void aProjectBecomesALessonWithItsJavaInside()
    {
        const Job solution = packedJobOf(loadJob(sourcePath("sample-data/projects/secondary-sort/job.toml"))).job;
        LessonDraft draft = newLessonDraft(solution);
        draft.head.setWord("title", "Pairs");
        draft.pages.clear();
        draft.task.emplace(draft.anchor);
        setSolution(draft, solution);
        for (const char *call : {"job.setGroupingComparatorClass", "job.setNumReduceTasks"}) {
            Job start = solution;
            for (auto &file : start.project->sourceTexts)
                file.second.replace(call, QString("// ") + call);
            setJob(draft, *draft.task, start);
        }
        QCOMPARE(draft.variations.size(), 1);
        draft.task->setWord("text", "Group them.");
        draft.task->set("second_data",
                        tomlTable({tomlKey(solution.project->files.front().path) + " = { text = \"1 2\\n1 1\" }"}));
        LessonTask task;
        try {
            task = *tryLessonDraft(draft).lesson.task;
        } catch (const Error &error) {
            QFAIL(qPrintable(error.text()));
        }
        QVERIFY(task.solution.project == solution.project);
        QCOMPARE(task.mayChangeFiles.size(), 1);
        QVERIFY_THROWS_EXCEPTION(Error, setJob(draft, *draft.task, loadJob(sourcePath("sample-data/word-count.toml"))));
    }
};

QTEST_MAIN(LessonEditorTest)
#include "lesson_editor_test.moc"
