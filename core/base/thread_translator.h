#pragma once

class QTranslator;

namespace shufflescope {

/// If set, it alone translates every Message on this thread, in place of those that the application has installed.
inline thread_local const QTranslator *threadTranslator = nullptr;

} // namespace shufflescope
