#include "core/snippets/library/outside.h"

#include <QList>

#include <algorithm>

namespace shufflescope::snippets {
namespace {

constexpr QStringView classes =
    u"ArrayDeque ArrayList ArrayWritable Arrays AtomicInteger AtomicLong Base64 BigInteger BinaryComparable "
    "BiFunction BitSet BooleanWritable BufferedReader ByteBuffer BytesWritable ByteWritable Calendar Charset "
    "CollationKey "
    "Collator Collection Collections Collectors Comparator CompareToBuilder ComparisonChain ConcurrentHashMap "
    "Configuration Context DataInput DataInputBuffer DataInputStream DataOutput Date DateFormat DateTimeFormatter "
    "DecimalFormat Deque Duration Entry Enum File FileInputStream FileReader Files FileSystem FileWriter Function "
    "GregorianCalendar HashPartitioner HashSet Hashtable Instant IntStream Job LinkedHashMap LinkedHashSet LinkedList "
    "List "
    "LocalDate LocalDateTime LocalTime Locale Log Logger LoggerFactory MapWritable Matcher MessageDigest NumberFormat "
    "Optional ParseException Partitioner Path Paths Pattern Predicate PrintWriter PriorityQueue Process ProcessBuilder "
    "Properties Queue Random RawComparator RoundingMode Runnable Runtime Scanner SecureRandom Serializable Set "
    "ShortWritable SimpleDateFormat Socket SortedMap Stack StandardCharsets Stream StrictMath StringJoiner StringUtils "
    "Supplier Thread ThreadLocalRandom Timestamp TreeMap TreeSet URL UUID Vector VIntWritable VLongWritable "
    "WritableComparator WritableUtils";

struct Members {
    QStringView owners;
    QStringView names;
};

constexpr std::array<Members, 18> members = {{
    {u"Object", u"clone finalize notify notifyAll wait"},
    {u"CharSequence", u"chars codePointAt codePointBefore codePointCount codePoints getChars subSequence"},
    {u"String", u"CASE_INSENSITIVE_ORDER contentEquals copyValueOf formatted getBytes indent intern isBlank join lines "
                "regionMatches repeat strip stripLeading stripTrailing"},
    {u"StringBuilder StringBuffer", u"appendCodePoint capacity compareTo ensureCapacity replace setCharAt trimToSize"},
    {u"Number", u"BYTES MIN_NORMAL SIZE TYPE bitCount compareUnsigned decode doubleToLongBits doubleToRawLongBits "
                "floatToIntBits highestOneBit intBitsToFloat isFinite isInfinite longBitsToDouble lowestOneBit "
                "numberOfLeadingZeros numberOfTrailingZeros parseUnsignedInt remainderUnsigned reverse reverseBytes "
                "rotateLeft rotateRight sum toBinaryString toHexString toOctalString toUnsignedLong toUnsignedString"},
    {u"BigDecimal",
     u"ONE ROUND_CEILING ROUND_DOWN ROUND_FLOOR ROUND_HALF_DOWN ROUND_HALF_EVEN ROUND_HALF_UP "
     "ROUND_UNNECESSARY ROUND_UP TEN TWO abs byteValueExact divideAndRemainder divideToIntegralValue "
     "intValueExact longValueExact max min movePointLeft movePointRight multiply negate plus pow remainder "
     "round scale scaleByPowerOfTen setScale shortValueExact signum sqrt subtract toBigInteger "
     "toBigIntegerExact toEngineeringString ulp unscaledValue"},
    {u"MathContext", u"DECIMAL128 DECIMAL32 DECIMAL64 UNLIMITED getPrecision getRoundingMode"},
    {u"Character", u"digit forDigit getNumericValue getType isAlphabetic isIdeographic isSpaceChar isSurrogate "
                   "isWhitespace toChars"},
    {u"Boolean", u"FALSE TRUE getBoolean logicalAnd logicalOr logicalXor"},
    {u"Math",
     u"absExact acos addExact asin atan atan2 cbrt copySign cos cosh exp floorDiv hypot log log10 log1p "
     "multiplyExact negateExact random rint sin sinh subtractExact tan tanh toDegrees toIntExact toRadians ulp"},
    {u"Map",
     u"Entry clear compute computeIfAbsent computeIfPresent containsValue entrySet forEach keySet merge of putAll "
     "putIfAbsent remove replace values"},
    {u"Iterable Iterator", u"forEach forEachRemaining remove spliterator"},
    {u"Objects", u"compare deepEquals isNull nonNull requireNonNull requireNonNullElse"},
    {u"System", u"arraycopy currentTimeMillis exit gc getProperty getenv identityHashCode in lineSeparator nanoTime"},
    {u"Class Throwable", u"cast forName getCause getLocalizedMessage getMethod getStackTrace isInstance newInstance"},
    {u"Writable PrintStream", u"readFields write"},
    {u"Text", u"append charAt clear copyBytes decode encode find getBytes getTextLength readString writeString"},
    {u"WritableComparator",
     u"compareBytes define get getConf getKeyClass hashBytes newKey readDouble readFloat readInt "
     "readLong readVInt readVLong"},
}};

bool lists(QStringView words, const QString &word)
{
    return words.split(u' ').contains(word);
}

} // namespace

bool isClassOutsideSubset(const QString &simpleName)
{
    return lists(classes, simpleName);
}

bool isMemberOutsideSubset(const Type *type, const QString &name)
{
    return std::any_of(members.begin(), members.end(), [&](const Members &entry) {
        const QList<QStringView> owners = entry.owners.split(u' ');
        return lists(entry.names, name) && std::any_of(owners.begin(), owners.end(), [&](QStringView owner) {
                   return type->isA(builtins().named(owner));
               });
    });
}

} // namespace shufflescope::snippets
