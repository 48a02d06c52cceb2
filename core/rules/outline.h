#pragma once

// A job of rules and snippets in the engine's terms, as far as that needs no input.

#include "core/rules/task_rules.h"

namespace shufflescope {

/// It does not exist if the place has no Java.
CodePart snippetAt(const CompiledJob &compiled, CodePlace place);

/// It has no splits.
JobPlan planOf(const CompiledJob &compiled);
/// It has no mappers and no notes.
JobOutline outlineOf(const CompiledJob &compiled, const std::vector<std::string> &splitPoints);
/// A value without bytes has no fields.
RecordFields fieldsOf(const Job &job, RecordView record);

} // namespace shufflescope
