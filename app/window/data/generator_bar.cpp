#include "app/window/data/generator_bar.h"

#include "app/window/data/controls.h"
#include "app/window/style/list_box.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFrame>
#include <QSpinBox>

namespace shufflescope {
namespace {

class GeneratorBar : public QFrame {
public:
    explicit GeneratorBar(std::function<void(const GeneratorSettings &)> generate) : m_generate(std::move(generate))
    {
        constexpr int mostRows = 100000;
        const GeneratorSettings defaults;
        setLook(this, WidgetLook::Note);
        auto *row = new QHBoxLayout(this);
        addCaptioned(row, Message("Data", "Pattern"), m_pattern, u"generatorPattern"_s, 2);
        addCaptioned(row, Message("Data", "Rows"), m_rows, u"generatorRows"_s, 1);
        addCaptioned(row, Message("Data", "Seed"), m_seed, u"generatorSeed"_s, 1);
        m_rows->setRange(1, mostRows);
        m_rows->setValue(defaults.rows);
        m_seed->setRange(0, 999999);
        m_seed->setValue(defaults.seed);
        keepTranslated(this, [this] {
            fillList(m_pattern,
                     {{int(DataPattern::Random), Message("Data", "Random order")},
                      {int(DataPattern::Sorted), Message("Data", "Already sorted")},
                      {int(DataPattern::Reversed), Message("Data", "In reverse order")},
                      {int(DataPattern::Skewed), Message("Data", "Skewed: most rows in one group")},
                      {int(DataPattern::ManyTies), Message("Data", "Many ties")}},
                     m_pattern->currentData().toInt());
        });
        connect(m_pattern, &QComboBox::activated, this, &GeneratorBar::report);
        for (QSpinBox *box : {m_rows, m_seed})
            connect(box, &QSpinBox::valueChanged, this, &GeneratorBar::report);
    }

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::ShowToParent)
            report();
        return QFrame::event(event);
    }

private:
    void report()
    {
        m_generate({static_cast<DataPattern>(m_pattern->currentData().toInt()), m_rows->value(), m_seed->value()});
    }

    std::function<void(const GeneratorSettings &)> m_generate;
    QComboBox *m_pattern = new ListBox;
    QSpinBox *m_rows = new QSpinBox;
    QSpinBox *m_seed = new QSpinBox;
};

} // namespace

QWidget *newGeneratorBar(std::function<void(const GeneratorSettings &)> generate)
{
    return new GeneratorBar(std::move(generate));
}

} // namespace shufflescope
