#pragma once

#include "core/base/cancellation.h"
#include "core/java/program.h"
#include "core/java/runtime/object.h"

#include <any>
#include <functional>
#include <list>

namespace shufflescope::java {

/// A Java exception on its way through C++. A native throws it to Java, and Machine::call throws it to its caller.
/// Root the object before running any more Java.
struct Thrown {
    Object *exception;
};

/// System.exit was called. Like an Error, it passes every `catch` and `finally`.
struct Exit {
    int status;
};

struct MachineOptions {
    /// Takes what is printed to System.out and System.err, in pieces that need not be whole lines.
    std::function<void(QStringView text, bool isError)> console = {};
    Cancellation cancellation = {};
    /// Machines with the same seed give the same identity hashes and the same unseeded Random.
    std::uint32_t seed = 0;
    std::int64_t heapBytes = 512 << 20;
    /// For natives that reach beyond the machine: one value of each type, fetched with Machine::service.
    std::vector<std::any> services = {};
};

/// Runs a program. It has its own heap and static fields, as a JVM has.
///
/// Garbage is collected only while Java runs. So C++ may hold an object freely until its next call(), and across that
/// call only if it is an argument of a running native or of the call itself, or is held by a Root.
/// A passed limit throws JobFailed, and an Error from a native passes through; Java code can catch neither.
class Machine {
public:
    /// A step is a call, a turn of a loop, or what a native charges for as much work.
    static constexpr std::int64_t defaultSteps = 300'000'000;

    /// Keeps an object alive. It must not outlive its machine.
    class Root {
    public:
        Root(Machine &machine, Object *object);
        ~Root();
        Q_DISABLE_COPY_MOVE(Root)

        [[nodiscard]] Object *get() const { return *m_place; }
        void set(Object *object) { *m_place = object; }

    private:
        std::list<Object *> &m_roots;
        std::list<Object *>::iterator m_place;
    };

    /// The program must outlive the machine.
    Machine(Program &program, MachineOptions options);
    ~Machine();
    Q_DISABLE_COPY_MOVE(Machine)

    [[nodiscard]] Program &program() const;
    [[nodiscard]] const MachineOptions &options() const;
    /// The service of that type, which must have been given.
    template <typename T> [[nodiscard]] T service() const
    {
        for (const std::any &candidate : options().services) {
            if (const T *found = std::any_cast<T>(&candidate))
                return *found;
        }
        throw std::bad_any_cast();
    }

    /// Calls a static method, or an instance method virtually, with `this` first. Throws Thrown, Exit and Error.
    Value call(Method *method, std::initializer_list<Value> arguments);
    /// Calls `main` of a class that Program::mainClasses lists. Throws as call() does.
    void runMain(const QString &mainClass, const QStringList &arguments);

    /// From now on the code may take so many steps. Renew it whenever the code has made progress, as for each record.
    void allowSteps(std::int64_t steps = defaultSteps);
    /// For a native whose work grows with its input: about one step for 16 characters. It also notices a cancellation.
    void charge(std::int64_t steps);

    Object *newString(QStringView text);
    /// Its units are zero, to be filled in before Java sees it.
    Object *newString(qsizetype length);
    /// `type` is an array class's binary name: "[B", "[Ljava.lang.String;". The elements are zero.
    Object *newArray(const QString &type, qsizetype length);
    Object *newByteArray(qsizetype length);
    Object *newBytes(QByteArrayView bytes);
    Object *newStrings(const QStringList &texts);
    /// Throws Thrown with a new exception of a library class: "java.io.IOException". A null message stays null.
    [[noreturn]] void raise(const QString &className, const QString &message = {});

    /// The innermost line of the user's own source that is running now; it has no file if there is none.
    [[nodiscard]] Location userLocation() const;
    /// Until it is replaced or emptied, `watcher` hears of each return from a method of the user's.
    void watchReturns(std::function<void(const Method &method, int line)> watcher);
    /// A JobFailed error with the exception's toString(), and the user's line on which it or its cause was made.
    Error errorFor(Object *exception);

    struct State;
    /// For the natives and the interpreter of core/java itself.
    [[nodiscard]] State &state() const { return *m_state; }

private:
    std::unique_ptr<State> m_state;
};

} // namespace shufflescope::java
