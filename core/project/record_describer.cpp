#include "core/project/record_describer.h"

#include "core/base/text.h"
#include "core/project/java_calls.h"
#include "core/record/field_text.h"

namespace shufflescope {
namespace {

constexpr std::int64_t stepsForOneObject = 2'000'000;
/// Code that fails may do so by running out of steps, which must not be paid for on every record.
constexpr int mostFailures = 20;
constexpr qsizetype longestField = 200;

} // namespace

class Session;

std::vector<NamedField> namedFieldsOf(java::Value list)
{
    const QStringList parts = stringsOf(list);
    std::vector<NamedField> fields;
    for (qsizetype i = 0; i + 2 < parts.size(); i += 3)
        fields.push_back({parts[i], parts[i + 1], !parts[i + 2].isEmpty()});
    return fields;
}

RecordDescriber::RecordDescriber(java::Program &program, QStringList settings, const Cancellation &cancellation)
    : m_files({.limits = {.memoryBytes = 1 << 20}}),
      m_machine(program, {.cancellation = cancellation,
                          .heapBytes = 64 << 20,
                          .services = {static_cast<Session *>(nullptr), &m_files}}),
      m_settings(std::move(settings))
{
}

std::optional<std::vector<NamedField>> RecordDescriber::readBack(Bytes bytes, bool isKey)
{
    if (m_failures >= mostFailures)
        return std::nullopt;
    auto fields = attempt([&] {
        m_machine.allowSteps(stepsForOneObject + 100 * std::ssize(bytes));
        if (!m_settings.isEmpty())
            m_machine.call(hadoopMethod(m_machine, u"Fields", u"prepare"_s),
                           {m_machine.newStrings(std::exchange(m_settings, {}))});
        return namedFieldsOf(
            m_machine.call(hadoopMethod(m_machine, u"Fields", u"readBack"_s), {m_machine.newBytes(bytes), isKey}));
    });
    m_failures += fields ? 0 : 1;
    return fields;
}

QStringList RecordDescriber::textsOf(Bytes bytes, bool isKey, qsizetype longest)
{
    const auto fields = readBack(bytes, isKey);
    if (!fields)
        return {u'<' +
                cutShort(QString::fromLatin1(QByteArray(bytes.data(), std::ssize(bytes)).left(longest).toHex(' ')),
                         longest) +
                u'>'};
    QStringList texts;
    for (const NamedField &field : *fields)
        texts += cutShort(field.text, longest);
    return texts;
}

QString RecordDescriber::keyText(Bytes key)
{
    return tupleText(textsOf(key, true, longestField));
}

QString RecordDescriber::recordText(RecordView record)
{
    return tupleText(textsOf(record.key, true, longestField) + textsOf(record.value, false, longestField));
}

QStringList RecordDescriber::fieldTexts(RecordView record)
{
    constexpr qsizetype whole = std::numeric_limits<int>::max();
    return textsOf(record.key, true, whole) + textsOf(record.value, false, whole);
}

} // namespace shufflescope
