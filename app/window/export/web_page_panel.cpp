#include "app/window/export/web_page_panel.h"

#include "app/render/job_summary.h"
#include "app/render/web/web_page.h"
#include "app/window/lessons/lessons_feature.h"
#include "app/window/session/document.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/bundled.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace shufflescope {
namespace {

constexpr int variationFileRole = Qt::UserRole;

} // namespace

WebPagePanel::WebPagePanel(Workbench &workbench)
    : m_workbench(workbench), m_lessonPath(pathOfOpenLesson(workbench)), m_wholeLesson(new QCheckBox),
      m_title(new QLineEdit(workbench.document().baseName())), m_variations(new QListWidget)
{
    m_wholeLesson->setObjectName(u"webWholeLesson"_s);
    m_title->setObjectName(u"webTitle"_s);
    m_variations->setObjectName(u"webVariations"_s);
    QLabel *titleLabel = plainLabel();
    titleLabel->setBuddy(m_title);
    QPushButton *add = namedButton(u"webAddVariation"_s, Message("WebPagePanel", "Add a job file…"));
    QPushButton *remove = namedButton(u"webRemoveVariation"_s, Message("WebPagePanel", "Remove"));

    auto *titleRow = new QHBoxLayout;
    titleRow->addWidget(titleLabel);
    titleRow->addWidget(m_title, 1);
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {add, remove}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto *ofJob = new QWidget;
    auto *jobLayout = new QVBoxLayout(ofJob);
    jobLayout->setContentsMargins({});
    jobLayout->addLayout(titleRow);
    jobLayout->addWidget(paragraph(
        Message("WebPagePanel", "Variations: other jobs that the reader can switch to, such as this one saved with "
                                "another comparator. Double-click one to rename it.")));
    jobLayout->addWidget(m_variations, 1);
    jobLayout->addLayout(buttons);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_wholeLesson);
    layout->addWidget(ofJob, 1);
    layout->addStretch();

    connect(m_wholeLesson, &QCheckBox::toggled, ofJob, &QWidget::setHidden);
    connect(add, &QPushButton::clicked, this, &WebPagePanel::addVariations);
    connect(remove, &QPushButton::clicked, this, [this] { delete m_variations->currentItem(); });
    connect(m_variations, &QListWidget::currentItemChanged, remove,
            [remove](const QListWidgetItem *item) { remove->setEnabled(item != nullptr); });
    remove->setEnabled(false);
    m_wholeLesson->setVisible(!m_lessonPath.isEmpty());
    m_wholeLesson->setChecked(!m_lessonPath.isEmpty());
    keepTranslated(this, [this, titleLabel] {
        m_wholeLesson->setText(Message("WebPagePanel", "The whole lesson, with its text and questions").text());
        titleLabel->setText(Message("WebPagePanel", "Title").text());
        m_variations->setAccessibleName(Message("WebPagePanel", "Variations").text());
    });
}

bool WebPagePanel::exportsLesson() const
{
    return m_wholeLesson->isChecked();
}

void WebPagePanel::whenSubjectChanges(QObject *context, std::function<void()> changed) const
{
    connect(m_wholeLesson, &QCheckBox::toggled, context, std::move(changed));
}

void WebPagePanel::addVariations()
{
    const QString &path = m_workbench.document().path();
    for (const QString &file :
         QFileDialog::getOpenFileNames(this, Message("WebPagePanel", "Variations").text(),
                                       isBundled(path) ? QString() : QFileInfo(path).path(), u"*.toml"_s)) {
        auto *item = new QListWidgetItem(titleOfJobAt(file), m_variations);
        item->setData(variationFileRole, file);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(file)));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
}

ExportTask::Work WebPagePanel::work(Destination destination) const
{
    const Document &document = m_workbench.document();
    const auto titleOr = [](const QString &typed, const QString &otherwise) {
        return typed.trimmed().isEmpty() ? otherwise : typed.trimmed();
    };
    const WebPageSpec spec{{{titleOr(m_title->text(), document.baseName()), document.job()}},
                           exportsLesson() ? m_lessonPath : QString()};
    std::vector<std::pair<QString, QString>> others;
    for (int row = 0; row < m_variations->count() && !exportsLesson(); ++row) {
        const QString file = m_variations->item(row)->data(variationFileRole).toString();
        others.emplace_back(titleOr(m_variations->item(row)->text(), titleOfJobAt(file)), file);
        destination.sources += file;
    }
    return [spec, others, destination](const Cancellation &cancellation, const std::function<void(double)> &report) {
        WebPageSpec whole = spec;
        for (const auto &[title, file] : others)
            whole.variations.push_back({title, loadJob(file)});
        whole.cancellation = cancellation;
        whole.progress = report;
        return writeWebPage(whole, destination);
    };
}

} // namespace shufflescope
