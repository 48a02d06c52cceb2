#pragma once

#include <QByteArray>
#include <QJsonObject>

namespace shufflescope {

/// JSON as the page holds it: deflated, in base64. So no text of a user's is ever read as HTML.
QByteArray packedJson(const QJsonObject &json);

/// The whole file: resources/web put together, with a policy that lets only that script run and forbids every request.
QByteArray pageHtml(const QString &title, const QByteArray &packedPage, const QByteArrayList &packedRuns);

} // namespace shufflescope
