#pragma once

#include "app/language/language.h"

#include <QTranslator>

namespace shufflescope {

/// While it lives, messages and pictures on this thread are in its language, and the rest of the process keeps its own.
/// So an export can write all three while the window stays as it is. A thread may have only one at a time.
class ThreadLanguage {
public:
    explicit ThreadLanguage(Language language);
    ~ThreadLanguage();
    Q_DISABLE_COPY_MOVE(ThreadLanguage)

private:
    QTranslator m_translator;
};

} // namespace shufflescope
