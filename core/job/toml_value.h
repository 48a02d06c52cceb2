#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <vector>

namespace shufflescope {

/// How to write a backslash, for a text in which TOML took one for an escape.
Message backslashAdvice();

/// A value of a TOML document, or the absence of one, that knows its name and line.
/// Each accessor throws BadJob, with that line, if the value is absent or of another kind.
class TomlValue {
public:
    enum class Kind { Absent, Table, List, Text, Integer, Fraction, Boolean, Date };

    /// The document's root table. `path` names the file in errors.
    static TomlValue parse(const QByteArray &toml, const QString &path);

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] bool exists() const { return m_kind != Kind::Absent; }
    /// The dotted path: "input.files". An item has its list's name.
    [[nodiscard]] const QString &name() const { return m_name; }
    /// Where the value starts; for an absent one, where its table starts.
    [[nodiscard]] const Location &location() const { return m_location; }

    /// A table's entry, which may be absent. So is every entry of an absent table.
    [[nodiscard]] TomlValue operator[](QStringView key) const;
    /// A table's keys in the file's order; none if it is absent.
    [[nodiscard]] QStringList keys() const;
    /// Refuses any other key, and names the one that was probably meant.
    void allowOnly(const QStringList &known) const;
    /// A list's items; none if it is absent.
    [[nodiscard]] std::vector<TomlValue> items() const;

    [[nodiscard]] QString text() const;
    /// Empty if the value is absent.
    [[nodiscard]] QString optionalText() const { return exists() ? text() : QString(); }
    /// A list of texts; none if it is absent.
    [[nodiscard]] QStringList texts() const;
    [[nodiscard]] qint64 integer() const;
    /// An integer or a fraction.
    [[nodiscard]] double number() const;
    [[nodiscard]] bool boolean() const;

    [[noreturn]] void fail(const Message &cause) const;

    /// Equal in content, wherever they stand.
    [[nodiscard]] bool hasSameContent(const TomlValue &other) const;

private:
    struct Converter;
    void require(Kind kind, const Message &otherwise) const;
    void requireTable() const;
    [[nodiscard]] QString nameOfEntry(QStringView key) const;

    Kind m_kind = Kind::Absent;
    QString m_key;
    QString m_name;
    Location m_location;
    QString m_text;
    qint64 m_integer = 0;
    double m_fraction = 0;
    std::vector<TomlValue> m_children;
};

} // namespace shufflescope
