#include "app/window/data/doubt_bar.h"

#include "app/window/data/table_draft.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"
#include "core/input/cell_value.h"

#include <QBoxLayout>
#include <QLocale>
#include <QPushButton>

namespace shufflescope {
namespace {

struct Answer {
    Message title;
    std::function<void()> give;
};

Answer readAsText(TableDraft *draft, size_t column)
{
    return {Message("Data", "It is text: keep each cell as it is"),
            [=] { draft->setColumnType(column, ScalarType::String); }};
}

std::vector<Answer> numberFormats(TableDraft *draft, const Doubt &doubt)
{
    std::vector<Answer> answers;
    for (const DecimalMark mark : {DecimalMark::StatedPoint, DecimalMark::StatedComma}) {
        if (const std::optional<Scalar> number = parseCell(doubt.cell.toStdString(), ScalarType::Double, mark)) {
            const QString plain = QString::number(std::get<double>(*number), 'f', QLocale::FloatingPointShortest);
            const bool isPoint = mark == DecimalMark::StatedPoint;
            const Message title =
                isPoint ? Message("Data", "Decimal point: it is %1") : Message("Data", "Decimal comma: it is %1");
            answers.push_back({title.arg(plain), [=] { draft->setDecimalMark(isPoint ? u"."_s : u","_s); }});
        }
    }
    answers.push_back(readAsText(draft, doubt.column));
    return answers;
}

std::vector<Answer> tableTops(TableDraft *draft, const Doubt &doubt)
{
    std::vector<Answer> answers;
    for (const TableTop &top : doubt.tops) {
        const Message title = !top.header   ? Message("Data", "Line %1 is a title").arg(top.titleRows)
                              : *top.header ? Message("Data", "Line %1 is the header").arg(top.titleRows + 1)
                                            : Message("Data", "The records start in line %1").arg(top.titleRows + 1);
        answers.push_back({title, [=] {
                               draft->setTitleRows(static_cast<int>(top.titleRows));
                               if (top.header)
                                   draft->setHeader(top.header);
                           }});
    }
    return answers;
}

std::vector<Answer> answersFor(TableDraft *draft)
{
    const TablePreview &preview = draft->preview();
    if (!preview.doubt) {
        if (!preview.isHeaderUnsure)
            return {};
        return {{Message("Data", "Line %1 is a record, not the header").arg(preview.headerLine),
                 [=] { draft->setHeader(false); }}};
    }
    const Doubt doubt = *preview.doubt;
    switch (doubt.kind) {
    case Doubt::Kind::TotalRow:
        return {{Message("Data", "Leave out the rows of totals"), [=] { draft->setTotals(TotalRows::Skip); }},
                {Message("Data", "They are records"), [=] { draft->setTotals(TotalRows::Keep); }}};
    case Doubt::Kind::NumberFormat:
        return numberFormats(draft, doubt);
    case Doubt::Kind::FurtherCells:
        return {{Message("Data", "Ignore the extra cells"), [=] { draft->skipCellsUpTo(doubt.column); }}};
    case Doubt::Kind::FirstRows:
        return tableTops(draft, doubt);
    case Doubt::Kind::RaggedRows:
        return {{Message("Data", "Read whole lines, for map code to cut"), [=] { draft->setSeparator(std::nullopt); }}};
    case Doubt::Kind::ColumnType:
        break;
    }
    const ScalarType type = preview.reading.questions.front().numberType;
    return {
        {Message("Data", "They are numbers: 9 comes before 100"), [=] { draft->setColumnType(doubt.column, type); }},
        readAsText(draft, doubt.column)};
}

} // namespace

QWidget *newDoubtBar(TableDraft *draft)
{
    constexpr size_t mostAnswers = 3;
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    std::vector<QPushButton *> buttons;
    for (size_t index = 0; index < mostAnswers; ++index) {
        QPushButton *button = buttons.emplace_back(new QPushButton);
        button->setObjectName(u"dataAnswer%1"_s.arg(index));
        button->setAutoDefault(false);
        row->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, draft, [=] {
            if (const std::vector<Answer> answers = answersFor(draft); index < answers.size())
                answers[index].give();
        });
    }
    row->addStretch();
    const auto show = [=] {
        const std::vector<Answer> answers = answersFor(draft);
        for (size_t index = 0; index < buttons.size(); ++index) {
            buttons[index]->setVisible(index < answers.size());
            buttons[index]->setText(index < answers.size() ? answers[index].title.text() : QString());
        }
        bar->setHidden(answers.empty());
    };
    keepTranslated(bar, show);
    QObject::connect(draft, &TableDraft::previewChanged, bar, show);
    return bar;
}

} // namespace shufflescope
