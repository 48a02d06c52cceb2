#include "app/window/inspection/bytes_dialog.h"

#include "app/window/inspection/part_view.h"
#include "app/window/session/background.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/style/widgets.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/trace/first_row_limits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace shufflescope {
namespace {

Message originOf(const Trace &trace, RecordId id)
{
    constexpr qsizetype longestLine = 80;
    const TracedRecord &record = trace.records[id];
    const Message sentence = record.line >= 0 ? Message("Bytes", "Record %1 of %2, from the input line “%3”")
                             : record.madeByCall >= 0 ? Message("Bytes", "Record %1 of %2, from the combiner")
                                                      : Message("Bytes", "Record %1 of %2, written outside map()");
    const Message numbered = sentence.arg(id + 1).arg(trace.records.size());
    return record.line >= 0 ? numbered.arg(cutShort(trace.lines[record.line].text, longestLine).simplified())
                            : numbered;
}

} // namespace

BytesDialog::BytesDialog(Workbench &workbench)
    : InspectionDialog(workbench, u"bytesDialog"_s, Message("Bytes", "The bytes of a record"), {900, 620},
                       Qt::AlignCenter),
      m_background(new Background(this)), m_area(scrollingColumn(new QWidget)),
      m_previous(namedButton(u"previousBytes"_s, Message("Bytes", "Previous record"))),
      m_next(namedButton(u"nextBytes"_s, Message("Bytes", "Next record")))
{
    for (QPushButton *button : {m_previous, m_next}) {
        button->setAutoDefault(false);
        m_buttons->addWidget(button);
    }
    connect(m_previous, &QPushButton::clicked, this, [this] { inspect(m_record - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { inspect(m_record + 1); });
    m_content->addWidget(m_area);
    connect(this, &QDialog::finished, m_background, &Background::cancel);
    connect(&workbench.preferences(), &Preferences::themeChanged, this, &BytesDialog::showReport);
    keepTranslated(this, [this] { m_area->setAccessibleName(Message("Bytes", "The bytes of a record").text()); });
}

void BytesDialog::openOn(const std::shared_ptr<const Trace> &trace, RecordId record)
{
    m_report.reset();
    say(Message("Bytes", "Running write and readFields…"));
    openAbout(trace);
    inspect(record);
}

void BytesDialog::inspect(RecordId record)
{
    const std::shared_ptr<const Trace> trace = subject();
    m_record = record;
    m_previous->setEnabled(record > 0);
    m_next->setEnabled(record + 1 < std::ssize(trace->records));
    const bool isFirstRows = m_workbench.runner().isLarge() && trace == m_workbench.runner().trace();
    m_background->start(
        [this, trace, record, isFirstRows](const Cancellation &cancellation) -> Background::Delivery {
            return [this, origin = originOf(*trace, record),
                    report = bytesOfRecord(*trace, record, cancellation,
                                           isFirstRows ? firstRowLimits() : std::vector<qint64>{0})] {
                const bool isFirst = !std::exchange(m_report, report);
                m_origin = origin;
                say({});
                showReport();
                if (isFirst)
                    m_area->setFocus();
            };
        },
        [this](const Error &error) { say(Message::verbatim(error.text())); });
}

void BytesDialog::showReport()
{
    if (!m_report)
        return;
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->setSpacing(14);
    layout->addWidget(paragraph(m_origin, WidgetLook::Note));
    QWidget *key = partView(m_workbench, m_report->key, true);
    QWidget *value = partView(m_workbench, m_report->value, false);
    // What is wrong has to be in sight without scrolling.
    const bool isValueFirst = m_report->value.parting && !m_report->key.parting;
    layout->addWidget(isValueFirst ? value : key);
    layout->addWidget(isValueFirst ? key : value);
    layout->addStretch();
    m_area->setWidget(column);
    column->setAutoFillBackground(false);
}

} // namespace shufflescope
