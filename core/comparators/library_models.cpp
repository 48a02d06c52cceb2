#include "core/comparators/library_models.h"

#include "core/comparators/written_layout.h"

namespace shufflescope::symbolic {
namespace {

class ModelledCall {
public:
    ModelledCall(const java::Method &method, std::span<const Symbol> arguments, SymbolicHeap &heap, AssumedKeys &keys)
        : m_method(method), m_name(method.name), m_arguments(arguments), m_heap(heap), m_keys(keys)
    {
    }

    std::optional<Symbol> result()
    {
        const QString &owner = m_method.owner->simpleName;
        if (m_arguments.empty())
            return std::nullopt;
        if (m_name == u"getClass")
            return Known{m_heap.classOf(as<Reference>(m_arguments[0]))};
        if (owner == u"DataInputBuffer" || owner == u"DataInputStream")
            return ofStream();
        if (owner == u"Text" || owner == u"BinaryComparable")
            return ofText();
        if (owner == u"WritableComparator" && m_name.startsWith(u"read"))
            return numberInArray();
        if (owner == u"String")
            return ofString();
        return m_method.owner->package() == u"java.lang" && m_method.isStatic() ? ofBox() : std::nullopt;
    }

private:
    /// The next field of the key that a stream has been set to, which must have been written as `type`.
    FieldOfKey read(const Symbol &stream, std::optional<Stored> type)
    {
        const auto &buffer = as<Reference>(stream);
        require(m_heap.classOf(buffer)->name == u"org.apache.hadoop.io.DataInputBuffer");
        const FieldOfKey next = as<FieldOfKey>(m_heap.get(buffer, SymbolicHeap::content));
        require(next.field < std::ssize(m_keys.layout()) && m_keys.typeOf(next) == type);
        m_heap.put(buffer, SymbolicHeap::content, FieldOfKey{next.side, next.field + 1});
        return next;
    }

    Symbol ofStream()
    {
        if (m_name.startsWith(u"read"))
            return read(m_arguments[0], storedNamed(m_name.mid(4)));
        require(m_name == u"reset" && m_arguments.size() == 4);
        const int side = as<KeyArray>(m_arguments[1]).side;
        const auto &start = as<KeyStart>(m_arguments[2]);
        require(start.side == side && start.plus == 0 && as<KeyLength>(m_arguments[3]).side == side);
        m_heap.put(as<Reference>(m_arguments[0]), SymbolicHeap::content, FieldOfKey{side, 0});
        return Unknown{};
    }

    /// A subclass of Text could take its bytes from anywhere.
    Reference plainText(const Symbol &symbol)
    {
        const auto &text = as<Reference>(symbol);
        require(m_heap.classOf(text)->name == u"org.apache.hadoop.io.Text");
        return text;
    }

    FieldOfKey contentOf(const Symbol &text)
    {
        return as<FieldOfKey>(m_heap.get(plainText(text), SymbolicHeap::content));
    }

    Symbol ofText()
    {
        if (m_arguments.size() == 1) {
            if (m_method.isConstructor())
                return Unknown{};
            require(m_name == u"readString" || m_name == u"toString");
            return m_name == u"readString" ? read(m_arguments[0], Stored::Text) : contentOf(m_arguments[0]);
        }
        require(m_arguments.size() == 2);
        if (m_name == u"readFields") {
            m_heap.put(plainText(m_arguments[0]), SymbolicHeap::content, read(m_arguments[1], Stored::Text));
            return Unknown{};
        }
        return comparison(m_keys.order(contentOf(m_arguments[0]), contentOf(m_arguments[1])));
    }

    Symbol ofString()
    {
        if (m_name == u"toString")
            return m_arguments[0];
        require(m_arguments.size() == 2);
        return comparison(m_keys.orderOfStrings(as<FieldOfKey>(m_arguments[0]), as<FieldOfKey>(m_arguments[1])));
    }

    [[nodiscard]] Symbol comparison(int order) const
    {
        require(m_name == u"compareTo" || m_name == u"equals");
        return m_name == u"equals" ? Known{order == 0} : withSign(order);
    }

    /// WritableComparator's readInt and its like, at the start of a field that no text comes before.
    Symbol numberInArray()
    {
        const auto &start = as<KeyStart>(m_arguments[1]);
        require(as<KeyArray>(m_arguments[0]).side == start.side);
        std::int64_t offset = 0;
        for (int field = 0; const Stored type : m_keys.layout()) {
            require(!isText(type));
            if (offset == start.plus && type == storedNamed(m_name.mid(4)))
                return FieldOfKey{start.side, field};
            offset += static_cast<std::int64_t>(fixedBytes(type));
            ++field;
        }
        throw CannotFollow();
    }

    std::optional<Symbol> ofBox()
    {
        const QString &owner = m_method.owner->simpleName;
        const auto *field = std::get_if<FieldOfKey>(m_arguments.data());
        if (m_name == u"valueOf" && m_arguments.size() == 1 && field && !isText(m_keys.typeOf(*field))) {
            const Reference box = m_heap.allocate(m_method.owner);
            m_heap.put(box, 0, *field);
            m_heap.put(box, SymbolicHeap::content, Known{&m_method});
            return box;
        }
        if (m_name != u"compare")
            return std::nullopt;
        if (owner == u"Integer" || owner == u"Long" || owner == u"Boolean")
            return Known{m_keys.orderOfWholes(m_arguments[0], m_arguments[1])};
        if (field && (owner == u"Double" || owner == u"Float"))
            return Known{m_keys.order(*field, as<FieldOfKey>(m_arguments[1]))};
        return std::nullopt;
    }

    const java::Method &m_method;
    const QString &m_name;
    std::span<const Symbol> m_arguments;
    SymbolicHeap &m_heap;
    AssumedKeys &m_keys;
};

} // namespace

std::optional<Symbol> modelledCall(const java::Method &method, std::span<const Symbol> arguments, SymbolicHeap &heap,
                                   AssumedKeys &keys)
{
    return method.owner->isLibrary ? ModelledCall(method, arguments, heap, keys).result() : std::nullopt;
}

} // namespace shufflescope::symbolic
