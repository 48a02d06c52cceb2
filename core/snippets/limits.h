#pragma once

#include <cstdint>

namespace shufflescope::snippets {

constexpr std::int64_t mebibyte = 1 << 20;

/// The Java of one place, as UTF-8.
constexpr std::int64_t maxSourceBytes = 65536;
/// Brackets, blocks and operators within one another; and calls within one another. The compiler recurses no deeper
/// than this, which 512 KiB of stack hold in an optimised build.
constexpr int maxDepth = 200;
/// In one call of the user's code. A reducer earns both anew with each value.
constexpr std::int64_t maxSteps = 10'000'000;
constexpr std::int64_t maxBytesPerCall = 64 * mebibyte;
/// What a task may keep from one call or value to the next.
constexpr std::int64_t maxKeptBytes = 256 * mebibyte;
/// A step is a turn of a loop or a call, and one more for each so many instructions or characters that it handles.
constexpr int workPerStep = 16;

} // namespace shufflescope::snippets
