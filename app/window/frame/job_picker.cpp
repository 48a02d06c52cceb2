#include "app/window/frame/job_picker.h"

#include "app/window/session/document.h"
#include "app/window/session/samples.h"
#include "app/window/style/list_box.h"
#include "app/window/style/widgets.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"

namespace shufflescope {

QWidget *jobPicker(Workbench &workbench)
{
    auto *picker = new ListBox;
    picker->setObjectName(u"jobPicker"_s);
    picker->setMinimumWidth(150);
    picker->setMaximumWidth(230);
    const Document *document = &workbench.document();
    const auto list = [picker, document] {
        picker->clear();
        for (const Sample &sample : allSamples())
            picker->addItem(sample.title.text(), sample.path);
        const int sample = picker->findData(document->path());
        if (sample < 0 || document->isModified()) {
            const QString title = jobTitle(*document);
            picker->insertItem(0, document->isModified() ? Message("TopBar", "%1 (edited)").arg(title).text() : title);
        }
        picker->setCurrentIndex(document->isModified() ? 0 : std::max(0, sample));
        picker->setAccessibleName(Message("TopBar", "Job").text());
    };
    keepTranslated(picker, list);
    QObject::connect(document, &Document::fileStateChanged, picker, list);
    QObject::connect(picker, &QComboBox::activated, picker, [picker, list, &workbench] {
        if (const QString path = picker->currentData().toString(); !path.isEmpty())
            workbench.openFile(path);
        list();
    });
    return picker;
}

} // namespace shufflescope
