#include "tests/app/support/language_scope.h"

namespace shufflescope::test {

LanguageScope::LanguageScope(Language language)
{
    installLanguage(language);
}

LanguageScope::~LanguageScope()
{
    installLanguage(Language::English);
}

} // namespace shufflescope::test
