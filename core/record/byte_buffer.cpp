#include "core/record/byte_buffer.h"

#include <algorithm>

namespace shufflescope {

void ByteBuffer::grow(size_t needed)
{
    m_storage.resize(std::max(needed, m_storage.size() * 3 / 2));
}

} // namespace shufflescope
