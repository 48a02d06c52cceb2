#include "app/window/inspection/inspection_dialog.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/preferences.h"
#include "app/window/session/runner.h"
#include "app/window/style/worded.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

#include <algorithm>

namespace shufflescope {

InspectionDialog::InspectionDialog(Workbench &workbench, const QString &name, const Message &title, QSize size,
                                   Qt::Alignment place)
    : QDialog(workbench.window()), m_workbench(workbench), m_content(new QVBoxLayout(new QWidget(this))),
      m_buttons(new QHBoxLayout), m_status(wrappingLabel(WidgetLook::Plain, u"inspectionStatus"_s)), m_size(size),
      m_place(place)
{
    setObjectName(name);
    // D works here too, and the debugger then needs the keys.
    QAction *debug = workbench.commonActions().debug;
    addAction(debug);
    connect(debug, &QAction::triggered, this, [this] {
        if (isActiveWindow())
            m_workbench.window()->activateWindow();
    });
    m_status->setAlignment(Qt::AlignCenter);
    m_content->setContentsMargins({});
    QPushButton *close = namedButton(u"closeInspection"_s, Message("Inspection", "Close"));
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto *bottom = new QHBoxLayout;
    bottom->addLayout(m_buttons);
    bottom->addStretch();
    bottom->addWidget(close);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_status, 1);
    layout->addWidget(m_content->parentWidget(), 1);
    layout->addLayout(bottom);
    keepTranslated(this, [this, title] {
        setWindowTitle(title.text());
        m_status->setText(m_sentence.text());
    });

    const auto closeIfOutdated = [this] {
        if (!isOutdated())
            return;
        m_subject.reset();
        reject();
    };
    connect(&workbench.runner(), &Runner::resultChanged, this, closeIfOutdated);
    connect(&workbench.runner(), &Runner::withholdingChanged, this, closeIfOutdated);
}

bool InspectionDialog::isOutdated() const
{
    const Runner &runner = m_workbench.runner();
    if (!m_subject || runner.areResultsWithheld())
        return true;
    const auto isSubject = [this](const JobOutcome &job) { return job.attempt.trace == m_subject; };
    return runner.trace() != m_subject && !(runner.project() && std::ranges::any_of(runner.project()->jobs, isSubject));
}

void InspectionDialog::openWith(const Message &sentence)
{
    say(sentence);
    openAbout(nullptr);
}

void InspectionDialog::openAbout(std::shared_ptr<const Trace> trace)
{
    m_subject = std::move(trace);
    if (const double zoom = m_workbench.preferences().zoom(); std::exchange(m_placedAt, zoom) != zoom) {
        // The window manager needs room for its frame.
        const QRect room = m_workbench.window()->geometry().adjusted(12, 40, -12, -12);
        setGeometry(QStyle::alignedRect(Qt::LeftToRight, m_place, (m_size * zoom).boundedTo(room.size()), room));
    }
    show();
    raise();
    activateWindow();
}

void InspectionDialog::say(const Message &sentence)
{
    m_sentence = sentence;
    m_status->setText(sentence.text());
    m_status->setHidden(sentence.isEmpty());
    m_content->parentWidget()->setVisible(sentence.isEmpty());
    for (int index = 0; index < m_buttons->count(); ++index)
        m_buttons->itemAt(index)->widget()->setVisible(sentence.isEmpty());
}

} // namespace shufflescope
