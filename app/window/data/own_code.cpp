#include "app/window/data/own_code.h"

#include "app/window/session/document.h"
#include "app/window/session/samples.h"
#include "app/window/style/worded.h"
#include "core/base/literals.h"
#include "core/job/choices.h"
#include "core/job/job_file.h"
#include "core/job/validation.h"
#include "core/snippets/paste_summary.h"
#include "core/snippets/program.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace shufflescope {
namespace {

/// The key class comes first, since the code of the other places may use it.
constexpr std::array places = {CodePlace::Sort,      CodePlace::Map,     CodePlace::Group,
                               CodePlace::Partition, CodePlace::Combine, CodePlace::Reduce};

/// Java that came with a ready choice, a sample or a lesson is not the user's own.
bool isOwnCode(const Document &document, CodePlace place)
{
    const Job &job = document.job();
    if (job.java(place).trimmed().isEmpty() || (document.path().isEmpty() && !document.isModified()))
        return false;
    const auto isFrom = [&](const Sample &sample) { return loadJob(sample.path).java(place) == job.java(place); };
    return std::ranges::none_of(offeredChoices(job, place), &OfferedChoice::isCurrent) &&
           std::ranges::none_of(allSamples(), isFrom);
}

/// Takes the code of a place from `old`, with the settings that it was written for.
Job withCodeOf(const Job &old, CodePlace place, Job job)
{
    job.setJava(place, old.java(place));
    if (place == CodePlace::Partition)
        job.partition.reducers = old.partition.reducers;
    if (place == CodePlace::Reduce)
        job.outputColumns = old.outputColumns;
    if (job.key.fields == old.key.fields)
        job.key.className = old.key.className;
    if (job.value.fields == old.value.fields)
        job.value.className = old.value.className;
    return job;
}

/// A whole class does not depend on the data: its editor offers to make the job's key fit it.
bool stillApplies(const Job &job, CodePlace place)
{
    if (const auto pasted = snippets::summarisePaste(job.java(place), place); pasted && !pasted->className.isEmpty())
        return true;
    return !findJobProblem(job) && std::ranges::none_of(snippets::diagnose(job), [&](const Error &error) {
        return error.location.place == place;
    });
}

class OwnCodeDialog : public QDialog {
public:
    explicit OwnCodeDialog(QWidget *parent) : QDialog(parent)
    {
        setObjectName(u"ownCodeDialog"_s);
        setWindowTitle(Message("Data", "Your own Java").text());
        QPushButton *back = namedButton(u"ownCodeBack"_s, Message("Data", "Back"));
        QPushButton *create = namedButton(u"ownCodeCreate"_s, Message("Data", "Create the job"), WidgetLook::Primary);
        connect(back, &QPushButton::clicked, this, &QDialog::reject);
        connect(create, &QPushButton::clicked, this, &QDialog::accept);
        auto *buttons = new QHBoxLayout;
        buttons->addStretch();
        buttons->addWidget(back);
        buttons->addWidget(create);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins(16, 14, 16, 14);
        column->setSpacing(12);
        column->addWidget(paragraph(Message("Data", "The present job has Java of your own. What you tick goes into the "
                                                    "new job, in place of the ready choice. The rest is left out.")));
        column->addLayout(m_boxes);
        column->addLayout(buttons);
        create->setDefault(true);
        setMinimumWidth(26 * fontMetrics().height());
    }

    const QCheckBox *offer(CodePlace place, bool applies)
    {
        const Message text = applies ? Message("Data", "Keep %1")
                                     : Message("Data", "Keep %1 (it needs changes for the new key and value)");
        auto *box = new QCheckBox(text.arg(nameOf(place)).text());
        box->setObjectName(u"keep-"_s + tableOf(place));
        box->setChecked(applies);
        m_boxes->addWidget(box);
        return box;
    }

private:
    QVBoxLayout *m_boxes = new QVBoxLayout;
};

} // namespace

std::optional<Job> withOwnCodeKept(const Job &planned, const Document &document, QWidget *parent)
{
    const Job &old = document.job();
    OwnCodeDialog dialog(parent);
    std::vector<std::pair<CodePlace, const QCheckBox *>> offers;
    Job proposed = planned;
    for (const CodePlace place : places) {
        if (!isOwnCode(document, place))
            continue;
        const Job tried = withCodeOf(old, place, proposed);
        const bool applies = stillApplies(tried, place);
        if (applies)
            proposed = tried;
        offers.emplace_back(place, dialog.offer(place, applies));
    }
    if (!offers.empty() && dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    Job job = planned;
    for (const auto &[place, box] : offers) {
        if (box->isChecked())
            job = withCodeOf(old, place, job);
    }
    return job;
}

} // namespace shufflescope
