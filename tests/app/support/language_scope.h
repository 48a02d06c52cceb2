#pragma once

#include "app/language/language.h"

namespace shufflescope::test {

/// Installs a language for as long as it lives, then English again.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)
};

} // namespace shufflescope::test
