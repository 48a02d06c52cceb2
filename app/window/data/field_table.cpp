#include "app/window/data/field_table.h"

#include "app/window/data/controls.h"
#include "app/window/style/list_box.h"
#include "app/window/style/widgets.h"
#include "core/base/literals.h"
#include "core/job/names.h"
#include "core/job/validation.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace shufflescope {
namespace {

ListItems roleItems(FieldTable::Mode mode)
{
    ListItems items = {{int(FieldRole::AscendingKey), Message("Data", "Key")}};
    if (mode == FieldTable::Mode::NewJob) {
        items = {{int(FieldRole::GroupKey), Message("Data", "Key: group by it")},
                 {int(FieldRole::AscendingKey), Message("Data", "Key: sort ascending")},
                 {int(FieldRole::DescendingKey), Message("Data", "Key: sort descending")}};
    }
    items.emplace_back(int(FieldRole::Value), Message("Data", "Value"));
    items.emplace_back(int(FieldRole::Unused), Message("Data", "Not used"));
    return items;
}

ListItems typeItems(const Field &field, const std::vector<Column> &columns)
{
    const qsizetype column = namesOf(columns).indexOf(field.name);
    ListItems items;
    for (const FieldType type : allFieldTypes()) {
        if (column < 0 || type == field.type || widensTo(columns[column].type, scalarTypeOf(type)))
            items.emplace_back(int(type), Message::verbatim(nameOf(type)));
    }
    return items;
}

QToolButton *arrowButton(const QString &icon)
{
    auto *button = new QToolButton;
    button->setIcon(QIcon(u":/resources/icons/%1.svg"_s.arg(icon)));
    button->setIconSize({12, 12});
    return button;
}

} // namespace

FieldTable::FieldTable(Mode mode) : m_mode(mode), m_grid(new QGridLayout)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_grid);
    column->addStretch();
    m_grid->setSpacing(4);
    m_grid->setColumnStretch(0, 3);
    m_grid->setColumnStretch(1, mode == Mode::NewJob ? 0 : 4);
    m_grid->setColumnStretch(2, mode == Mode::NewJob ? 4 : 3);
    keepTranslated(this, [this] { showFields(); });
}

void FieldTable::setFields(std::vector<PlannedField> fields, std::vector<Column> columns)
{
    m_fields = std::move(fields);
    m_columns = std::move(columns);
    while (m_rows.size() < m_fields.size())
        addRow();
    for (; m_rows.size() > m_fields.size(); m_rows.pop_back()) {
        const Row &row = m_rows.back();
        qDeleteAll(std::initializer_list<QWidget *>{row.name, row.type, row.role, row.up, row.down});
    }
    showFields();
}

void FieldTable::addRow()
{
    const size_t index = m_rows.size();
    const Row row =
        m_rows.emplace_back(Row{new QLineEdit, new ListBox, new ListBox, arrowButton(u"up"_s), arrowButton(u"down"_s)});
    int column = 0;
    for (QWidget *widget : std::initializer_list<QWidget *>{row.name, row.type, row.role, row.up, row.down})
        m_grid->addWidget(widget, static_cast<int>(index), column++);
    row.name->setObjectName(u"fieldName%1"_s.arg(index));
    row.type->setObjectName(u"fieldType%1"_s.arg(index));
    row.role->setObjectName(u"fieldRole%1"_s.arg(index));
    row.up->setObjectName(u"fieldUp%1"_s.arg(index));
    row.type->setVisible(m_mode != Mode::NewJob);
    if (m_mode != Mode::Free) {
        row.name->setReadOnly(true);
        row.name->setProperty("isCaption", true);
        row.name->setFocusPolicy(Qt::NoFocus);
        setLook(row.name, WidgetLook::Heading);
    }

    const auto take = [this, index, row] {
        m_fields[index] = {{row.name->text().trimmed(), static_cast<FieldType>(row.type->currentData().toInt())},
                           static_cast<FieldRole>(row.role->currentData().toInt())};
        emit edited();
    };
    connect(row.name, &QLineEdit::textEdited, this, take);
    connect(row.type, &QComboBox::activated, this, take);
    connect(row.role, &QComboBox::activated, this, take);
    connect(row.up, &QToolButton::clicked, this, [this, index] { move(index, index - 1); });
    connect(row.down, &QToolButton::clicked, this, [this, index] { move(index, index + 1); });
}

void FieldTable::move(size_t from, size_t to)
{
    std::swap(m_fields[from], m_fields[to]);
    showFields();
    const Row &moved = m_rows[to];
    (moved.up->isEnabled() && (to < from || !moved.down->isEnabled()) ? moved.up : moved.down)->setFocus();
    emit edited();
}

void FieldTable::showFields()
{
    for (size_t i = 0; i < m_rows.size(); ++i) {
        const Row &row = m_rows[i];
        const Field &field = m_fields[i].field;
        row.name->setText(field.name);
        row.name->setCursorPosition(0);
        fillList(row.type, typeItems(field, m_columns), int(field.type));
        fillList(row.role, roleItems(m_mode), int(m_fields[i].role));
        row.up->setEnabled(i > 0);
        row.down->setEnabled(i + 1 < m_rows.size());
        row.name->setAccessibleName(Message("Data", "Name of field %1").arg(i + 1).text());
        row.type->setAccessibleName(Message("Data", "Type of %1").arg(field.name).text());
        row.role->setAccessibleName(Message("Data", "Role of %1").arg(field.name).text());
        row.up->setAccessibleName(Message("Data", "Move %1 up").arg(field.name).text());
        row.down->setAccessibleName(Message("Data", "Move %1 down").arg(field.name).text());
        for (QToolButton *button : {row.up, row.down})
            button->setToolTip(plainToolTip(button->accessibleName()));
    }
}

} // namespace shufflescope
