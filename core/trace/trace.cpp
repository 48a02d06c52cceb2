#include "core/trace/trace.h"

#include "core/base/literals.h"

namespace shufflescope {

TracedRecord tracedRecord(RecordView record, const RecordFields &fields)
{
    static const std::vector<NamedField> nullKey = {{{}, u"(null)"_s, true}};
    TracedRecord traced{std::string(record.key), std::string(record.value), {}, {}};
    for (const NamedField &field : fields.key.empty() ? nullKey : fields.key) {
        traced.keyFields += field.text;
        traced.keyNames += field.name;
        traced.keyIsNumber += field.isNumber;
    }
    for (const NamedField &field : fields.value) {
        traced.valueFields += field.text;
        traced.valueNames += field.name;
    }
    return traced;
}

} // namespace shufflescope
