#pragma once

#include "core/java/runtime/state.h"

#include <QHash>

#include <map>

namespace shufflescope::inspection {

/// Follows values through the instructions that really run, to tell from which field a written value came, or in which
/// fields a read one ended. Each value carries marks: fields while writing, and calls while reading. The user's code is
/// followed instruction by instruction. A call into the library passes on the marks of all that it was given.
class FieldFlow {
public:
    enum class Direction { Writing, Reading };

    FieldFlow(java::Machine &machine, Direction direction, java::Object *stream);

    /// These three are as a CallListener hears them. While reading, `mark` is given for a call that took bytes.
    void running(const java::Instruction &instruction, const java::Value *registers);
    void entering(const java::Function &callee, const java::Instruction &call, const java::Value *registers);
    void left(std::optional<int> mark);

    /// While writing: the fields from which the arguments of the library's running call came, as "address.city".
    [[nodiscard]] QStringList fieldsGiven() const;
    /// After reading: for each mark, the record's fields that hold something of that call.
    [[nodiscard]] std::map<int, QStringList> fieldsFilled(java::Object *record) const;

private:
    /// Sorted.
    using Marks = QList<int>;

    struct Call {
        const java::Method *method = nullptr;
        bool isUsers = false;
        int resultRegister = 0;
        /// Of the user's code.
        std::vector<Marks> registers = {};
        /// The library's code gives all that it was given.
        Marks result = {};
        // For a call from the user's code into the library.
        java::Object *receiver = nullptr;
        std::vector<java::Object *> arrays = {};
        Marks arguments = {};
        qint64 storesBefore = 0;
    };

    void follow(const java::Instruction &instruction, const java::Value *registers);
    void enterLibrary(Call &entered, const java::Instruction &call, const java::Value *registers);
    Marks marksOfField(java::Object *object, int slot, const Marks &ofObject);
    void collect(java::Object *object, const QString &path, int depth, std::map<int, QStringList> &fields) const;
    /// So that no other object gets its address.
    java::Object *kept(java::Object *object);

    java::Machine &m_machine;
    Direction m_direction;
    java::Object *m_stream;
    std::vector<Call> m_calls;
    /// By mark, while writing. The first is the record itself.
    QStringList m_paths = {QString()};
    std::map<std::pair<java::Object *, int>, Marks> m_slots;
    /// All that was put into an object.
    QHash<java::Object *, Marks> m_contents;
    std::map<java::Object *, java::Machine::Root> m_roots;
    /// How often any code has stored a field.
    qint64 m_stores = 0;
};

} // namespace shufflescope::inspection
