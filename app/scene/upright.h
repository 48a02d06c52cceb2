#pragma once

#include <QSizeF>

namespace shufflescope {

/// The size for a phone that is held upright. It is the only one below smallestPicture that is laid out.
constexpr QSizeF uprightPicture(382, 520);

/// In such a picture, parts that elsewhere stand side by side stand one above the other.
inline bool isUpright(QSizeF picture)
{
    return picture.width() < 480 && picture.height() > picture.width();
}

} // namespace shufflescope
