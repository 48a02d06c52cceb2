import com.google.common.base.Joiner;
import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ComparisonChain;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimap;
import com.google.common.collect.Sets;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;

public class Guava {
    static final Random RANDOM = new Random(11);
    static int checksum;

    static int pick(int bound) {
        return RANDOM.nextInt(bound);
    }

    /**
     * Folds what a call gives, or throws, into the checksum. The JVM words a NullPointerException from its bytecode.
     */
    static void note(Callable<Object> call) {
        String result;
        try {
            result = Arrays.deepToString(new Object[] {call.call()});
        } catch (NullPointerException | ClassCastException e) {
            result = e.getClass().getName();
        } catch (Exception e) {
            result = e.toString();
        }
        checksum = checksum * 31 + result.hashCode();
    }

    static String text(int longest) {
        if (pick(12) == 0) return null;
        String text = "";
        for (int i = pick(longest + 1); i > 0; i--) text += "aaA1,, \t\r\n".charAt(pick(10));
        return text;
    }

    static Object call(int method, String a, String b, int n) {
        switch (method) {
            case 0: return Splitter.on(',').split(a);
            case 1: return Splitter.on(",,").trimResults().splitToList(a);
            case 2: return Splitter.onPattern("[, ]").omitEmptyStrings().limit(n).splitToList(a);
            case 3: return Splitter.on(',').trimResults().limit(n).splitToList(a);
            case 4: return Joiner.on(',').join(a, b, n) + Joiner.on("--").skipNulls().join(Arrays.asList(b, null, a));
            case 5: return Joiner.on(' ').useForNull("?").join(new String[] {a, b});
            case 6: return Strings.padStart(a, n, '0') + Strings.repeat(a, n - 1) + Strings.emptyToNull(b);
            case 7: Preconditions.checkArgument(n > 2, "%s of %s", a, b, n); return Preconditions.checkNotNull(b);
            case 8:
                return Sets.newHashSet(RANDOM.ints(n * 3, 0, 99).boxed().toArray()) + " " + Lists.newArrayList(a, b)
                        + Maps.newHashMap();
            case 9:
                return ComparisonChain.start().compare(n / 2, 1).compare(a, b).compareTrueFirst(n > 2, true).result();
            default:
                Multimap<String, Integer> map = ArrayListMultimap.create();
                for (int i = 0; i < n * 6; i++) map.put(text(2), i);
                map.get(b).add(n);
                return map.removeAll(a) + " " + map + map.size();
        }
    }

    public static void main(String[] args) throws Exception {
        for (int method = 0; method < 11; method++) {
            int chosen = method;
            checksum = 0;
            for (int i = 0; i < 100; i++) note(() -> call(chosen, text(9), text(2), pick(5)));
            System.out.println(method + " " + checksum);
        }
    }
}
