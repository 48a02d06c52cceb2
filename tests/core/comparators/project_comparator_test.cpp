// A project's comparator may be replaced by a chain of fields, and its keys' readFields by a decoder. Either must give
// what the interpreter gives, for sound code and for faulty code.

#include "core/comparators/recognition.h"
#include "core/java/files/file_system.h"
#include "core/java/model/symbols.h"
#include "core/project/project_comparator.h"

#include <QTest>

#include <random>

using namespace shufflescope;

namespace {

/// In these texts, % is the field's name, and @ and # are that field of one key and of the other.
struct FieldKind {
    QString declaration;
    /// A Java array of values that comparators get wrong, and how `v`, one of them, is put into the field.
    QString values;
    QString set;
    QString write;
    QString read;
    QStringList comparisons;
};

const QString ints =
    "int[] {Integer.MIN_VALUE, -107374183, -107374182, -1, 0, 1, 200, 2040109465, 2040109466, Integer.MAX_VALUE}";
const QString longs = "long[] {Long.MIN_VALUE, -5, 1, 1000, 1L << 31, 1L << 32, Long.MAX_VALUE}";
const QString floats = "float[] {-2.5f, -0f, 0f, 0.5f, Float.MIN_VALUE, Float.POSITIVE_INFINITY, Float.NaN}";
const QString strings =
    R"(String[] {"", "a", "A", "a\0", "abcdefghijklm", "abcdefghijkln", "\uFEFFa", "\uFF21", "\uD83D\uDE00"})";
const QStringList ofNumbers = {"(int) (@ - #)", "@ < # ? -1 : @ == # ? 0 : 1", "@ > # ? 1 : -1", "Double.compare(@, #)",
                               "@ - # > 0 ? 1 : @ - # < 0 ? -1 : 0"};
const QStringList ofStrings = {"@.compareTo(#)", "@.compareTo(#)", "@.compareToIgnoreCase(#)", "@ == # ? 0 : 1",
                               "@.equals(#) ? 0 : @.compareTo(#)"};

const std::vector<FieldKind> fieldKinds = {
    {"int %", ints, "% = v", "out.writeInt(%)", "% = in.readInt()",
     ofNumbers + QStringList{"Integer.compare(@, #)", "Math.abs(@) - Math.abs(#)"}},
    {"long %", longs, "% = v", "out.writeLong(%)", "% = in.readLong()", ofNumbers + QStringList{"Long.compare(@, #)"}},
    {"long %", ints, "% = v", "out.writeInt((int) %)", "% = in.readInt()", ofNumbers},
    {"short %", ints, "% = (short) v", "out.writeShort(%)", "% = in.readShort()", ofNumbers},
    {"char %", ints, "% = (char) v", "out.writeChar(%)", "% = in.readChar()", ofNumbers},
    {"byte %", ints, "% = (byte) v", "out.writeByte(%)", "% = in.readByte()", ofNumbers},
    {"int %", ints, "% = v", "out.writeByte(%)", "% = in.readUnsignedByte()", ofNumbers},
    {"int %", ints, "% = v", "WritableUtils.writeVInt(out, %)", "% = WritableUtils.readVInt(in)", ofNumbers},
    {"int %", ints, "% = v", "out.writeInt(%)", "% = in.readInt() + Integer.MIN_VALUE", ofNumbers},
    {"int %", ints, "% = v", "out.writeInt(%)", "% += in.readInt()", ofNumbers},
    {"int %", ints, "% = v", "out.writeInt(%)", "in.readInt()", ofNumbers},
    {"float %", ints, "% = v", "out.writeInt((int) %)", "% = in.readFloat()", ofNumbers},
    {"boolean %",
     ints,
     "% = v > 0",
     "out.writeBoolean(%)",
     "% = in.readBoolean()",
     {"Boolean.compare(@, #)", "@ == # ? 0 : @ ? 1 : -1"}},
    {"float %", floats, "% = v", "out.writeFloat(%)", "% = in.readFloat()",
     ofNumbers + QStringList{"Float.compare(@, #)"}},
    {"double %", floats, "% = v", "out.writeDouble(%)", "% = in.readDouble()", ofNumbers},
    {"Integer %", ints, "% = v", "out.writeInt(%)", "% = in.readInt()", ofNumbers + QStringList{"@.compareTo(#)"}},
    {"Long %", longs, "% = v", "out.writeLong(%)", "% = new Long(in.readLong())", ofNumbers},
    {"String %", strings, "% = v", "out.writeUTF(%)", "% = in.readUTF()", ofStrings},
    {"String %", strings, "% = v", "Text.writeString(out, %)", "% = Text.readString(in)", ofStrings},
    {"String %", ints, "% = \"\" + v", "new Text(new byte[] {(byte) 0xE4, (byte) %.hashCode()}).write(out)",
     "% = Text.readString(in)", ofStrings},
    {"Text % = new Text()",
     strings,
     "%.set(v)",
     "%.write(out)",
     "%.readFields(in)",
     {"@.compareTo(#)", "@.toString().compareTo(#.toString())", "@.getLength() - #.getLength()",
      "new String(@.getBytes()).compareTo(new String(#.getBytes()))"}},
    {"IntWritable % = new IntWritable()",
     ints,
     "%.set(v)",
     "%.write(out)",
     "%.readFields(in)",
     {"@.compareTo(#)", "@.get() - #.get()", "@.get() / 7 - #.get() / 7", "(@ = new IntWritable(1)).compareTo(#)"}},
};

/// A key class K, and a comparator C.
QString classes(const QString &members, const QString &fill, const QString &write, const QString &read,
                const QString &compareTo, const QString &comparator = {})
{
    return "import java.io.*; import org.apache.hadoop.io.*;\n"
           "public class K implements WritableComparable<K> { " +
           members +
           "\n"
           "public void write(DataOutput out) throws IOException { " +
           write +
           " }\n"
           "public void readFields(DataInput in) throws IOException { " +
           read +
           " }\n"
           "public int compareTo(K o) { " +
           compareTo +
           " }\n"
           "static byte[] some(int seed) throws IOException { K key = new K(); key.fill(new java.util.Random(seed * "
           "7919L)); "
           "ByteArrayOutputStream bytes = new ByteArrayOutputStream(); key.write(new DataOutputStream(bytes)); "
           "return bytes.toByteArray(); }\n"
           "void fill(java.util.Random dice) { " +
           fill +
           " }\n"
           "static Object comparator() { return new C(); } }\n"
           "class C extends WritableComparator { C() { super(K.class, true); } " +
           comparator + " }";
}

QString madeUpClasses(std::mt19937 &dice)
{
    QString members;
    QString fill;
    QString write;
    QString read;
    QStringList terms;
    for (unsigned field = 1 + dice() % 3; field > 0; --field) {
        const FieldKind &kind = fieldKinds[dice() % fieldKinds.size()];
        const QString name = "f" + QString::number(field);
        const auto named = [&](QString text) { return text.replace('%', name) + "; "; };
        members += named(kind.declaration);
        fill += "{ var all = new " + kind.values + "; var v = all[dice.nextInt(all.length)]; " + named(kind.set) + "}";
        write += named(kind.write);
        read += named(kind.read);
        const bool swaps = dice() % 2 == 0;
        QString term = kind.comparisons[static_cast<qsizetype>(dice() % kind.comparisons.size())];
        term.replace('@', (swaps ? "o." : "this.") + name).replace('#', (swaps ? "this." : "o.") + name);
        terms.insert(dice() % 2 == 0 ? 0 : terms.size(), (dice() % 4 == 0 ? "c = -(" : "c = (") + term + "); ");
    }
    return classes(members, fill, write, read, "int c; " + terms.join("if (c != 0) return c; ") + "return c;");
}

/// Two ints, with these further members and this comparison.
QString pairClasses(const QString &compareTo, const QString &comparator = {}, const QString &members = {})
{
    return classes("int x, y; " + members, "x = dice.nextInt(3) - 1; y = dice.nextInt();",
                   "out.writeInt(x); out.writeInt(y);", "x = in.readInt(); y = in.readInt();", compareTo, comparator);
}

/// A name, which `values` makes with `dice`, with this comparison and these further members.
QString nameClasses(const QString &values, const QString &compareTo, const QString &members = {})
{
    return classes("String name; " + members, "name = " + values + ";", "out.writeUTF(name);", "name = in.readUTF();",
                   compareTo);
}

/// One comparator on a machine of its own.
class Loaded {
public:
    Loaded(java::Program &program, ProjectComparator::Use use)
        : m_machine(program, {.console = [this](QStringView text, bool) { printed += text; }, .services = {&m_files}}),
          m_object(m_machine, m_machine.call(methodOfKey("comparator"), {}).object()),
          m_comparator(m_machine, m_object.get(), "K", use)
    {
    }

    std::string someKey(int seed)
    {
        const std::span bytes = m_machine.call(methodOfKey("some"), {seed}).object()->elements<char>();
        return {bytes.begin(), bytes.end()};
    }

    /// As a sort finds it: by the prefixes, by the chain, or else by the Java.
    int sign(Bytes a, Bytes b)
    {
        const int result = comparePrefixes(m_comparator.prefixOf(a, {}), m_comparator.prefixOf(b, {}), [&] {
            const std::optional<int> quick = m_comparator.compareWithoutJava(a, b);
            return quick ? *quick : m_comparator.compareInJava(a, b);
        });
        return (result > 0) - (result < 0);
    }

    bool isChain() { return recogniseChain(m_machine, m_object.get(), keyClass()).has_value(); }

    [[nodiscard]] bool isDecoded() const { return m_comparator.decodesKeys(); }
    [[nodiscard]] bool keepsStrings() const { return m_comparator.keepsDecodedKeys(); }

    QString printed;

private:
    java::Class *keyClass() { return m_machine.program().findClass("K"); }
    java::Method *methodOfKey(const QString &name) { return keyClass()->methodsByName.value(name); }

    java::FileSystem m_files;
    java::Machine m_machine;
    java::Machine::Root m_object;
    ProjectComparator m_comparator;
};

struct Outcome {
    bool agrees = true;
    bool isChain = false;
    bool isDecoded = false;
    bool keepsStrings = false;
};

Outcome compareWithInterpreter(const QString &source)
{
    java::Program program({{"K.java", source}});
    Loaded interpreted(program, ProjectComparator::Use::Watched);
    Loaded quick(program, ProjectComparator::Use::Unwatched);
    std::vector<std::string> keys(24);
    std::ranges::generate(keys, [&, seed = 0]() mutable { return interpreted.someKey(++seed); });
    Outcome outcome{.isChain = quick.isChain(), .isDecoded = quick.isDecoded(), .keepsStrings = quick.keepsStrings()};
    for (const std::string &a : keys) {
        for (const std::string &b : keys)
            outcome.agrees &= quick.sign(a, b) == interpreted.sign(a, b);
    }
    outcome.agrees &= quick.printed == interpreted.printed;
    return outcome;
}

} // namespace

class ProjectComparatorTest : public QObject {
    Q_OBJECT

private slots:
    void takesForAChainOnlyWhatIsOne_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<bool>("isChain");
        const QString plain = "return x != o.x ? Integer.compare(x, o.x) : y - o.y;";
        const auto raw = [](const QString &body) {
            return "public int compare(byte[] a, int s, int l, byte[] b, int t, int m) { " + body + " }";
        };
        const QString times = "public int compare(WritableComparable a, WritableComparable b) { return "
                              "direction * a.compareTo(b); }";
        QTest::newRow("compareTo") << pairClasses(plain) << true;
        QTest::newRow("bytes") << pairClasses(plain,
                                              raw("return Integer.compare(readInt(a, s + 4), readInt(b, t + 4));"))
                               << true;
        QTest::newRow("bytes, without the offsets")
            << pairClasses(plain, raw("return readInt(a, 0) - readInt(b, 0);")) << false;
        QTest::newRow("bytes, across two fields")
            << pairClasses(plain, raw("return Long.compare(readLong(a, s), readLong(b, t));")) << false;
        QTest::newRow("a final direction")
            << pairClasses(plain, "final int direction = Integer.parseInt(\"-1\"); " + times) << true;
        QTest::newRow("a direction that may change") << pairClasses(plain, "int direction = -1; " + times) << false;
        QTest::newRow("prints") << pairClasses("System.out.println(x); " + plain) << false;
        QTest::newRow("counts") << pairClasses("if (++calls > 99) return 0; " + plain, {}, "static int calls;")
                                << false;
        QTest::newRow("remembers in the key")
            << pairClasses("int was = last; last = x; return was - o.x;", {}, "int last;") << false;
        const QString shared = "static class S { String mode; } static final S ONE = new S(); final S s = ONE;";
        QTest::newRow("reads what all keys share")
            << pairClasses("if (s.mode != null) return 0; " + plain, {}, shared) << false;
        QTest::newRow("writes what all keys share") << pairClasses("s.mode = null; " + plain, {}, shared) << false;
        QTest::newRow("mixes up two fields") << pairClasses("return Integer.compare(x, o.y);") << false;
    }

    void takesForAChainOnlyWhatIsOne()
    {
        QFETCH(const QString, source);
        const Outcome outcome = compareWithInterpreter(source);
        QVERIFY(outcome.agrees);
        QTEST(outcome.isChain, "isChain");
        QCOMPARE(outcome.isDecoded, !source.contains("compare(byte[]"));
    }

    void keepsStringsOnlyIfNobodyCanTell_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<bool>("keepsStrings");
        const auto row = [](const char *name, const QString &compareTo, const QString &members = {}) -> QTestData & {
            return QTest::newRow(name) << nameClasses("\"n\" + dice.nextInt(5)", compareTo, members);
        };
        row("ignores case", "return name.compareToIgnoreCase(o.name);") << true;
        row("compares with ==", "return name == o.name ? 0 : name.length() - 1;") << true;
        row("beside a broken class", "return name.compareToIgnoreCase(o.name);",
            "static class Unused extends Missing {}")
            << true;
        row("counts", "return ++calls % 3 * name.compareTo(o.name);", "static int calls;") << true;

        const QString sameAsLast = "int c = name == last ? 1 : -1; ";
        const QString last = "static String last; ";
        row("in a static field", sameAsLast + "last = name; return c;", last) << false;
        row("in the key", sameAsLast + "last = name; return c;", "String last;") << false;
        row("in an array", "int c = name == all[0] ? 1 : -1; all[0] = name; return c;",
            "static final String[] all = new String[1];")
            << false;
        row("in a list", "seen.add(name); return seen.get(0) == name ? 1 : -1;",
            "static final java.util.List<String> seen = new java.util.ArrayList<>();")
            << false;
        row("by intern", "return name.intern() == name ? 1 : -1;") << false;
        row("in a toString that the library calls", sameAsLast + "String.valueOf(this); return c;",
            last + "public String toString() { return last = name; }")
            << false;
        const QString keeper = last + "interface Keeper { void keep(String s); } static final Keeper KEEPER = ";
        row("in a lambda", sameAsLast + "KEEPER.keep(name); return c;", keeper + "s -> last = s;") << false;
        row("in an inherited method", sameAsLast + "KEEPER.keep(name); return c;",
            keeper + "new Heir(); static class Base { public void keep(String s) { last = s; } } "
                     "static class Heir extends Base implements Keeper {}")
            << false;
        row("in a class without a name", sameAsLast + "KEEPER.keep(name); return c;",
            keeper + "new Keeper() { public void keep(String s) { last = s; } };")
            << false;
    }

    void keepsStringsOnlyIfNobodyCanTell()
    {
        QFETCH(const QString, source);
        const Outcome outcome = compareWithInterpreter(source);
        QVERIFY(outcome.agrees);
        QTEST(outcome.keepsStrings, "keepsStrings");
    }

    void keptStringsAreThoseOfTheKeyInHand()
    {
        // Some keys are too long to be kept. All pass through the same few addresses, as in one spill after another.
        java::Program program({{"K.java", nameClasses("\"名\".repeat(dice.nextInt(60)) + dice.nextInt(9)",
                                                      "return name.compareToIgnoreCase(o.name);")}});
        Loaded interpreted(program, ProjectComparator::Use::Watched);
        Loaded quick(program, ProjectComparator::Use::Unwatched);
        QVERIFY(quick.keepsStrings());
        std::vector<std::string> keys(300);
        std::ranges::generate(keys, [&, seed = 0]() mutable { return interpreted.someKey(++seed); });
        std::vector<std::string> places(40, keys.front());
        std::mt19937 dice;
        for (int round = 0; round < 30'000; ++round) {
            places[dice() % places.size()].assign(keys[dice() % keys.size()]);
            const std::string &a = places[dice() % places.size()];
            const std::string &b = places[dice() % places.size()];
            QCOMPARE(quick.sign(a, b), interpreted.sign(a, b));
        }
    }

    void agreesWithTheInterpreter()
    {
        std::mt19937 dice(1);
        int chains = 0;
        int onlyDecoded = 0;
        for (int round = 0; round < 250; ++round) {
            const QString source = madeUpClasses(dice);
            const Outcome outcome = compareWithInterpreter(source);
            QVERIFY2(outcome.agrees, qPrintable(source));
            chains += outcome.isChain ? 1 : 0;
            onlyDecoded += outcome.isDecoded && !outcome.isChain ? 1 : 0;
        }
        QVERIFY2(chains > 50 && onlyDecoded > 25, qPrintable(QString("%1, %2").arg(chains).arg(onlyDecoded)));
    }
};

QTEST_GUILESS_MAIN(ProjectComparatorTest)
#include "project_comparator_test.moc"
