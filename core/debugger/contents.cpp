#include "core/debugger/contents.h"

#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/java/runtime/arrays.h"
#include "core/java/runtime/fraction_text.h"

#include <algorithm>

namespace shufflescope::debugger {
namespace {

using java::Object;
using java::Value;
using Kind = java::Type::Kind;

constexpr qsizetype longestText = 200;

/// A field that the library declares, whatever a subclass of the user's calls its own. Zero if there is none.
Value fieldOf(Object *object, QStringView name)
{
    for (const java::Class *type = object ? object->type : nullptr; type; type = type->superclass) {
        for (const java::Field *field : type->fields) {
            if (type->isLibrary && !field->isStatic() && field->name == name)
                return object->fields()[field->slot];
        }
    }
    return {};
}

Object *objectIn(Object *object, QStringView name)
{
    return fieldOf(object, name).object();
}

std::span<Object *> objectsOf(Object *array)
{
    return array ? array->elements<Object *>() : std::span<Object *>();
}

QString escaped(QStringView text)
{
    return cutShort(text.left(longestText + 1).toString(), longestText)
        .replace(u'\\', u"\\\\"_s)
        .replace(u'\t', u"\\t"_s)
        .replace(u'\n', u"\\n"_s)
        .replace(u'\r', u"\\r"_s)
        .replace(QChar::Null, u"\\0"_s);
}

QString quoted(QStringView text)
{
    return u'"' + escaped(text) + u'"';
}

/// Null if it is too long to show.
QString digitsOf(Object *bigInteger)
{
    constexpr int mostWords = 20;
    Object *magnitude = objectIn(bigInteger, u"magnitude");
    if (!magnitude || magnitude->length > mostWords)
        return {};
    const std::span stored = magnitude->elements<std::uint32_t>();
    std::vector<std::uint32_t> words(stored.rbegin(), stored.rend());
    QString digits;
    do {
        std::uint64_t rest = 0;
        for (std::uint32_t &word : words) {
            rest = rest << 32 | word;
            word = static_cast<std::uint32_t>(rest / 10);
            rest %= 10;
        }
        digits.prepend(QString::number(rest));
    } while (std::ranges::any_of(words, [](std::uint32_t word) { return word != 0; }));
    return digits;
}

QString bigText(Object *unscaled, int scale)
{
    QString digits = digitsOf(unscaled);
    if (digits.isNull())
        return u"…"_s;
    if (scale > 0 && scale < longestText) {
        digits = digits.rightJustified(scale + 1, u'0');
        digits.insert(digits.size() - scale, u'.');
    } else if (scale != 0) {
        digits += u'E' + QString::number(-qint64{scale});
    }
    return fieldOf(unscaled, u"sign").whole < 0 ? u'-' + digits : digits;
}

QString pathText(Object *uri)
{
    const auto part = [uri](QStringView name, const QString &form) {
        const Object *text = objectIn(uri, name);
        return text ? form.arg(text->text()) : QString();
    };
    return part(u"scheme", u"%1:"_s) + part(u"authority", u"//%1"_s) + part(u"path", u"%1"_s) +
           part(u"fragment", u"#%1"_s);
}

/// Of an Integer, an IntWritable and their like.
std::optional<QString> onlyValueOf(java::Machine::State &state, Object *object)
{
    if (!object->type->isLibrary)
        return std::nullopt;
    const std::vector<java::NamedValue> fields = java::fieldsOf(state.classes, object);
    if (fields.size() != 1 || fields[0].name != u"value" || !fields[0].type->isPrimitive())
        return std::nullopt;
    return primitiveText(fields[0].type->kind, fields[0].value);
}

class ContentsReader {
public:
    ContentsReader(java::Machine::State &state, qint64 most) : m_state(state), m_most(most) {}

    /// False if it is no collection that is known here.
    bool read(Object *object)
    {
        if (!object)
            return false;
        const auto is = [&](QStringView name) { return extends(object->type, name); };
        if (object->type->element) {
            readArray(object, contents.size = object->length);
            return true;
        }
        if (is(u"java.util.HashSet") || is(u"java.util.SortedKeys"))
            return readKeys(objectIn(object, u"map"));
        if (is(u"java.util.Vector"))
            return read(objectIn(object, u"elements"));
        if (is(u"java.util.Arrays$ArrayList"))
            return read(objectIn(object, u"array"));
        if (is(u"org.apache.hadoop.io.ArrayWritable"))
            return read(objectIn(object, u"values"));
        if (is(u"org.apache.hadoop.io.MapWritable"))
            return read(objectIn(object, u"entries"));

        contents.size = fieldOf(object, u"count").whole;
        if (is(u"java.util.ArrayList"))
            readArray(objectIn(object, u"slots"), contents.size);
        else if (is(u"java.util.PriorityQueue"))
            readArray(objectIn(object, u"heap"), contents.size);
        else if (is(u"java.util.ArrayDeque"))
            readArray(objectIn(object, u"ring"), contents.size, fieldOf(object, u"head").whole);
        else if (is(u"java.util.LinkedList"))
            readRing(objectIn(object, u"clasp"), u"next");
        else
            return readMap(object);
        return true;
    }

    Contents contents;

private:
    [[nodiscard]] bool isFull() const { return std::ssize(contents.elements) >= m_most; }
    void add(Object *element) { contents.elements.push_back({{}, m_state.classes.object()->rawType, element}); }

    void addLink(Object *link)
    {
        if (contents.isMap)
            contents.keys.push_back(objectIn(link, u"key"));
        add(objectIn(link, contents.isMap ? u"value" : u"element"));
    }

    bool readMap(Object *map)
    {
        contents.isMap = true;
        if (extends(map->type, u"java.util.LinkedHashMap"))
            readRing(objectIn(map, u"clasp"), u"newer");
        else if (extends(map->type, u"java.util.HashMap"))
            readBins(objectsOf(objectIn(map, u"bins")), false);
        else if (extends(map->type, u"java.util.Hashtable"))
            readBins(objectsOf(objectIn(map, u"bins")), true);
        else if (extends(map->type, u"java.util.TreeMap"))
            readTree(objectIn(objectIn(map, u"tree"), u"root"));
        else
            return false;
        return true;
    }

    bool readKeys(Object *map)
    {
        if (!read(map) || !std::exchange(contents.isMap, false))
            return false;
        contents.elements.clear();
        for (Object *key : std::exchange(contents.keys, {}))
            add(key);
        return true;
    }

    void readArray(Object *array, qint64 count, qint64 start = 0)
    {
        for (qint64 i = 0; array && i < std::min<qint64>(count, array->length) && !isFull(); ++i) {
            const java::Type *type = array->type->element->rawType;
            const auto index = static_cast<std::int32_t>((start + i) % array->length);
            contents.elements.push_back({{}, type, java::elementOf(m_state, array, type->kind, index)});
        }
    }

    void readRing(Object *clasp, QStringView next)
    {
        for (Object *link = objectIn(clasp, next); link && link != clasp && !isFull(); link = objectIn(link, next))
            addLink(link);
    }

    void readBins(std::span<Object *> bins, bool backwards)
    {
        for (size_t i = 0; i < bins.size() && !isFull(); ++i) {
            for (Object *link = bins[backwards ? bins.size() - 1 - i : i]; link && !isFull();
                 link = objectIn(link, u"next"))
                addLink(link);
        }
    }

    void readTree(Object *node)
    {
        if (!node || isFull())
            return;
        readTree(objectIn(node, u"left"));
        if (!isFull())
            addLink(node);
        readTree(objectIn(node, u"right"));
    }

    java::Machine::State &m_state;
    qint64 m_most;
};

} // namespace

bool extends(const java::Class *type, QStringView name)
{
    return type && (type->name == name || extends(type->superclass, name));
}

QString primitiveText(Kind kind, Value value)
{
    switch (kind) {
    case Kind::Boolean:
        return value.whole != 0 ? u"true"_s : u"false"_s;
    case Kind::Char:
        return u'\'' + escaped(QString(QChar(static_cast<char16_t>(value.whole)))) + u'\'';
    case Kind::Float:
        return QString::fromStdString(java::fractionText(static_cast<float>(value.fraction())));
    case Kind::Double:
        return QString::fromStdString(java::fractionText(value.fraction()));
    default:
        return QString::number(value.whole);
    }
}

std::optional<QString> constantText(java::Machine::State &state, Object *object)
{
    const java::Class *type = object->type;
    if (type == state.classes.string())
        return quoted(object->text());
    if (const Object *name = extends(type, u"java.lang.Enum") ? objectIn(object, u"name") : nullptr)
        return name->text().toString();
    if (type->name == u"org.apache.hadoop.io.NullWritable")
        return type->simpleName;
    if (type->name == u"java.math.BigInteger")
        return bigText(object, 0);
    if (type->name == u"java.math.BigDecimal")
        return bigText(objectIn(object, u"unscaled"), fieldOf(object, u"scale").integer());
    return type->name.startsWith(u"java.lang.") ? onlyValueOf(state, object) : std::nullopt;
}

std::optional<QString> wrappedText(java::Machine::State &state, Object *object)
{
    const auto is = [&](QStringView name) { return extends(object->type, name); };
    if (const Object *units = is(u"java.lang.AbstractStringBuilder") ? objectIn(object, u"units") : nullptr)
        return quoted(units->text().left(fieldOf(object, u"count").integer()));
    if (Object *bytes = is(u"org.apache.hadoop.io.Text") ? objectIn(object, u"bytes") : nullptr) {
        const auto length = std::min<qint64>({fieldOf(object, u"length").whole, bytes->length, 4 * longestText});
        return quoted(QString::fromUtf8(bytes->elements<char>().data(), length));
    }
    if (const Object *message = is(u"java.lang.Throwable") ? objectIn(object, u"message") : nullptr)
        return quoted(message->text());
    if (is(u"org.apache.hadoop.fs.Path") && objectIn(object, u"uri"))
        return quoted(pathText(objectIn(object, u"uri")));
    return onlyValueOf(state, object);
}

QString exceptionText(Object *exception)
{
    const Object *message = objectIn(exception, u"message");
    return exception->type->simpleName + (message ? u": "_s + escaped(message->text()) : QString());
}

std::optional<Contents> contentsOf(java::Machine::State &state, Object *object, qint64 most)
{
    ContentsReader reader(state, most);
    return reader.read(object) ? std::optional(std::move(reader.contents)) : std::nullopt;
}

} // namespace shufflescope::debugger
