#include "app/window/data/table_page.h"

#include "app/window/data/controls.h"
#include "app/window/data/doubt_bar.h"
#include "app/window/data/generator_bar.h"
#include "app/window/data/preview_grid.h"
#include "app/window/data/reading_bar.h"
#include "app/window/data/table_draft.h"
#include "app/window/session/settings.h"
#include "app/window/style/elided_label.h"
#include "app/window/style/worded.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr QStringView folderSetting = u"dataFolder";

QString lastFolder()
{
    return QSettings().value(folderSetting, QDir::homePath()).toString();
}

QStringList remembered(QStringList paths)
{
    paths.removeAll(QString());
    if (!paths.isEmpty())
        keepSetting(folderSetting, QFileInfo(paths.front()).absolutePath());
    return paths;
}

Message sizeOf(const TablePreview &preview)
{
    const QString rows = QLocale().toString(preview.rowCount);
    if (preview.error)
        return {};
    if (!preview.isCountedWhole)
        return Message("Data", "more than %1 rows").arg(rows);
    if (preview.fileCount > 1)
        return Message("Data", "%1 files, %2 rows").arg(preview.fileCount).arg(rows);
    return preview.rowCount == 1 ? Message("Data", "1 row") : Message("Data", "%1 rows").arg(rows);
}

} // namespace

QStringList askForDataFiles(QWidget *parent)
{
    return remembered(QFileDialog::getOpenFileNames(parent, Message("Data", "Open data files").text(), lastFolder()));
}

QStringList askForDataFolder(QWidget *parent)
{
    return remembered({QFileDialog::getExistingDirectory(parent, Message("Data", "Open a folder of data files").text(),
                                                         lastFolder())});
}

TablePage::TablePage(TableDraft *draft, const Preferences &preferences, const std::vector<RuleTerm> &order)
    : m_draft(draft), m_source(new ElidedLabel(WidgetLook::Title)), m_size(plainLabel(WidgetLook::Muted)),
      m_generate(namedButton(u"generateData"_s, Message("Data", "Generate rows"))), m_tabs(new QTabWidget),
      m_views(new QStackedWidget), m_grid(new PreviewGrid(preferences)), m_text(new QPlainTextEdit),
      m_status(wrappingLabel(WidgetLook::Muted, u"dataStatus"_s)),
      m_problem(wrappingLabel(WidgetLook::Warning, u"dataProblem"_s)),
      m_countFromEnd(namedButton(u"countFromEnd"_s,
                                 Message("Data", "The rows differ on purpose: count the last cells from the end"))),
      m_fromEndCaption(plainLabel()), m_fromEnd(new QSpinBox)
{
    QWidget *generator =
        newGeneratorBar([draft, order](const GeneratorSettings &settings) { draft->generate(order, settings); });
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(newSourceRow());
    column->addWidget(generator);
    column->addWidget(newReadingBar(draft));
    column->addWidget(m_tabs, 1);
    column->addWidget(m_status);
    column->addWidget(m_problem);
    column->addWidget(newDoubtBar(draft));
    column->addLayout(newRaggedRow());
    generator->hide();
    m_generate->setCheckable(true);
    connect(m_generate, &QPushButton::toggled, generator, &QWidget::setVisible);
    connect(m_generate, &QPushButton::clicked, draft, [draft](bool isOn) {
        if (!isOn)
            draft->stopGenerating();
    });

    m_views->addWidget(m_grid);
    m_views->addWidget(newEncodingChooser(draft));
    m_tabs->addTab(m_views, {});
    m_tabs->addTab(m_text, {});
    nameControl(m_tabs->tabBar(), u"dataTabs"_s, Message("Data", "View of the data"));
    nameControl(m_text, u"dataText"_s, Message("Data", "The data as text"));
    setLook(m_text, WidgetLook::Code);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);

    connect(m_grid, &PreviewGrid::columnEdited, draft, &TableDraft::setColumn);
    connect(m_grid, &PreviewGrid::textEdited, draft, &TableDraft::setText);
    connect(m_text, &QPlainTextEdit::textChanged, draft, [this] { m_draft->setText(m_text->toPlainText()); });
    connect(draft, &TableDraft::previewChanged, this, &TablePage::showPreview);
    keepTranslated(this, [this] { showPreview(); });
}

void TablePage::startTyping()
{
    m_tabs->setCurrentWidget(m_text);
    m_text->setFocus();
}

void TablePage::startGenerating()
{
    m_generate->setChecked(true);
}

bool TablePage::mayDiscardData()
{
    if (!m_draft->hasTypedData())
        return true;
    QMessageBox box(QMessageBox::Question, window()->windowTitle(),
                    Message("Data", "Discard the data that you typed?").text(),
                    QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Discard;
}

QLayout *TablePage::newSourceRow()
{
    QPushButton *files = namedButton(u"otherFiles"_s, Message("Data", "Other files…"));
    QPushButton *guess = namedButton(u"guessColumns"_s, Message("Data", "Detect columns"));
    connect(guess, &QPushButton::clicked, m_draft, &TableDraft::guessColumns);
    connect(files, &QPushButton::clicked, this, [this] {
        if (!mayDiscardData())
            return;
        if (const QStringList paths = askForDataFiles(this); !paths.isEmpty()) {
            m_generate->setChecked(false);
            m_draft->setFiles(paths);
        }
    });
    m_size->setObjectName(u"dataSize"_s);
    auto *row = new QHBoxLayout;
    row->addWidget(m_source);
    row->addWidget(m_size, 1);
    for (QPushButton *button : {files, guess, m_generate}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    return row;
}

QLayout *TablePage::newRaggedRow()
{
    m_countFromEnd->setAutoDefault(false);
    nameControl(m_fromEnd, u"columnsFromEnd"_s, Message("Data", "Columns counted from the end of each row"));
    connect(m_countFromEnd, &QPushButton::clicked, this,
            [this] { m_draft->setColumnsFromEnd(m_draft->preview().suggestedFromEnd); });
    connect(m_fromEnd, &QSpinBox::valueChanged, m_draft, &TableDraft::setColumnsFromEnd);
    auto *row = new QHBoxLayout;
    row->addWidget(m_countFromEnd);
    row->addWidget(m_fromEndCaption);
    row->addWidget(m_fromEnd);
    row->addStretch();
    return row;
}

void TablePage::showPreview()
{
    const TablePreview &preview = m_draft->preview();
    m_tabs->setTabText(0, Message("Data", "Table").text());
    m_tabs->setTabText(1, Message("Data", "Text").text());
    const bool offersEncodings = std::any_of(preview.encodings.begin(), preview.encodings.end(),
                                             [](const EncodingSample &s) { return s.line.has_value(); });
    m_views->setCurrentIndex(offersEncodings ? 1 : 0);
    m_grid->setPreview(preview);
    showSource();
    showText();
    showStatus();

    const int fromEnd = preview.reading.columnsFromEnd;
    m_countFromEnd->setVisible(preview.error && preview.suggestedFromEnd > 0 && fromEnd == 0);
    m_fromEndCaption->setText(Message("Data", "Columns counted from the end of each row").text());
    m_fromEndCaption->setVisible(fromEnd > 0);
    m_fromEnd->setVisible(fromEnd > 0);
    const QSignalBlocker quiet(m_fromEnd);
    m_fromEnd->setRange(0, static_cast<int>(preview.reading.input.columns.size()));
    m_fromEnd->setValue(fromEnd);
}

void TablePage::showSource()
{
    const InputSpec &input = m_draft->reading().input;
    QStringList names;
    for (const QString &path : input.files.mid(0, 3))
        names += QFileInfo(QDir::cleanPath(path)).fileName();
    if (input.files.size() > names.size())
        names += u"…"_s;
    m_source->setText(input.text ? Message("Data", "Data kept in the job").text() : names.join(u", "));
    m_size->setText((m_draft->isBusy() ? Message("Data", "reading…") : sizeOf(m_draft->preview())).text());
}

void TablePage::showText()
{
    const TablePreview &preview = m_draft->preview();
    const std::optional<QString> &text = m_draft->isBusy() ? m_draft->reading().input.text : preview.text;
    m_text->setReadOnly(!text);
    m_text->setPlaceholderText(
        (text ? Message("Data", "Type or paste one row a line, with commas or tabs between the cells.")
              : Message("Data", "Only a single small table can be edited here."))
            .text());
    // Replacing the text that is being typed would move the cursor.
    if (!m_draft->isBusy() && (!text || m_draft->reading().input.text != m_text->toPlainText())) {
        const QSignalBlocker quiet(m_text);
        m_text->setPlainText(text.value_or(QString()));
    }
}

void TablePage::showStatus()
{
    const TablePreview &preview = m_draft->preview();
    QStringList sentences;
    m_problem->setVisible(preview.error && m_views->currentWidget() == m_grid);
    if (preview.error) {
        Error error = *preview.error;
        error.location.file = QFileInfo(error.location.file).fileName();
        m_problem->setText(error.text());
    } else {
        for (size_t i = 0; i < std::min<size_t>(preview.notes.size(), 3); ++i)
            sentences += preview.notes[i].text();
        if (preview.reading.columnsFromEnd > 0)
            sentences += Message("Data", "The job gets map code that cuts each line like this.").text();
        if (preview.text && !preview.file.isEmpty())
            sentences +=
                Message(
                    "Data",
                    "Double-click a cell to change it. Changed data is kept in the job, and the file stays as it is.")
                    .text();
    }

    m_status->setText(sentences.join(u'\n'));
    m_status->setVisible(!sentences.isEmpty());
}

} // namespace shufflescope
