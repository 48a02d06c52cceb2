#pragma once

#include "core/base/error.h"
#include "core/job/assignment_spec.h"
#include "core/job/project_spec.h"
#include "core/job/tour_spec.h"
#include "core/record/field.h"

#include <QStringList>

#include <map>
#include <optional>
#include <variant>
#include <vector>

namespace shufflescope {

struct Column {
    /// "_" skips the cell.
    QString name;
    ScalarType type = ScalarType::String;

    [[nodiscard]] bool isSkipped() const { return name == u"_"; }
    bool operator==(const Column &) const = default;
};

/// What becomes of a table's rows of totals.
enum class TotalRows { Refuse, Skip, Keep };

struct InputSpec {
    /// Absolute paths of files or folders. A job file stores them relative to itself.
    QStringList files;
    /// Data that the job itself holds, in place of files.
    std::optional<QString> text;
    /// None: every line goes to the map code whole.
    std::vector<Column> columns;
    /// Empty: found from the content. " " means any run of spaces and tabs.
    QString separator;
    /// These two are found from the content, unless they are set. Blank lines count as title rows.
    std::optional<bool> header;
    std::optional<int> titleRows;
    /// "." or ",". Empty: found from the content.
    QString decimalMark;
    TotalRows totals = TotalRows::Refuse;
    /// Empty: UTF-8.
    QString encoding;
    /// 0: a map task for each file, or for each 128 MiB of it.
    qint64 recordsPerMap = 0;

    bool operator==(const InputSpec &) const = default;
};

struct RuleTerm {
    QString field;
    bool descending = false;

    bool operator==(const RuleTerm &) const = default;
};

/// A rule or Java, never both. With neither, the default applies.
struct ComparatorSpec {
    std::vector<RuleTerm> by;
    QString java = {};

    [[nodiscard]] bool isDefault() const { return by.empty() && java.isEmpty(); }
    bool operator==(const ComparatorSpec &) const = default;
};

/// A whole key, a value for each field: qint64 for int and long, double for float and double.
using KeyLiteral = std::vector<std::variant<qint64, double, QString>>;

/// At most one of `by`, `splitPoints`, `autoSplitPoints` and `java` is set; with several reducers, exactly one.
struct PartitionSpec {
    int reducers = 1;
    QStringList by;
    std::vector<KeyLiteral> splitPoints;
    bool autoSplitPoints = false;
    QString java;

    bool operator==(const PartitionSpec &) const = default;
};

/// The comments that belong to one table or setting of a job file, each with its # mark.
struct SettingComments {
    QStringList above;
    QString beside;

    bool operator==(const SettingComments &) const = default;
};

/// Everything that a job file says, as a plain value. docs/job-file.md gives the meaning of each part.
struct Job {
    /// The comment that opens the file, without its # marks.
    QString comment;
    /// The other comments, under the name of their table or setting: "sort", "sort.by".
    std::map<QString, SettingComments> comments;
    InputSpec input;
    Shape key;
    Shape value;
    /// Empty: each field takes the column of its name.
    QString mapJava;
    ComparatorSpec sort;
    ComparatorSpec group;
    PartitionSpec partition;
    /// Empty: no combiner.
    QString combineJava;
    /// Empty: the key and the value of every record.
    QString reduceJava;
    QStringList outputColumns;
    ShuffleSpec shuffle;
    /// The file's [lesson] table as TOML text, which only core/lesson reads.
    QString lesson;
    /// If set, the job is a whole program, and the rules, snippets and input are left at their defaults.
    std::optional<ProjectSpec> project;
    TourSpec tour;
    std::optional<AssignmentSpec> assignment;

    [[nodiscard]] QString keyClass() const;
    [[nodiscard]] QString valueClass() const;
    [[nodiscard]] const QString &java(CodePlace place) const;
    /// Sets the Java of a place and drops the rule that it replaces.
    void setJava(CodePlace place, const QString &code);
    /// The sort rule with its default filled in: every key field ascending. It does not apply if the sort is Java.
    [[nodiscard]] std::vector<RuleTerm> sortRule() const;

    bool operator==(const Job &) const = default;
};

} // namespace shufflescope
