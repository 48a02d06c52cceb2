#pragma once

#include <QObject>

namespace shufflescope {

/// The first direct child of this type that fits, or null. Unlike QObject::findChild, it needs no Q_OBJECT.
template <typename Child, typename Test> Child *childOfType(const QObject *parent, const Test &fits)
{
    for (QObject *object : parent->children()) {
        if (auto *child = dynamic_cast<Child *>(object); child && fits(*child))
            return child;
    }
    return nullptr;
}

template <typename Child> Child *childOfType(const QObject *parent)
{
    return childOfType<Child>(parent, [](const Child &) { return true; });
}

} // namespace shufflescope
