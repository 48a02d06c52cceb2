import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;

/** Each Writable's bytes, text, hash and order, as an object and as stored. */
public class Writables {
    interface Call {
        Object run() throws Exception;
    }

    static final Random random = new Random(16);
    static int sum;
    static int calls;

    static int dice(int sides) {
        return random.nextInt(sides);
    }

    static String pick(String... choices) {
        return choices[dice(choices.length)];
    }

    static String result(Call call) {
        try {
            Object value = call.run();
            return value instanceof byte[]      ? Arrays.toString((byte[]) value)
                    : value instanceof Object[] ? Arrays.toString((Object[]) value)
                                                : String.valueOf(value);
        } catch (NullPointerException | IndexOutOfBoundsException e) {
            return e instanceof NullPointerException ? "null pointer" : "out of bounds";
        } catch (Exception e) {
            return e.toString();
        }
    }

    static void show(String name, Call call) {
        System.out.println(name + ": " + result(call));
    }

    /** Folds the result into a sum, which is printed now and then. */
    static void fold(String name, Call call) {
        String text = name + ": " + result(call);
        sum = sum * 31 + text.hashCode();
        if (++calls % 40 == 0)
            System.out.println(sum + " " + text.substring(0, Math.min(text.length(), 70)).replaceAll("[^ -~]", "?"));
    }

    static class Plain implements WritableComparable<Plain> {
        int number;

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeInt(number);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            number = in.readInt();
        }

        @Override
        public int compareTo(Plain other) {
            return other.number - number;
        }

        @Override
        public int hashCode() {
            return number;
        }

        @Override
        public String toString() {
            return "plain " + number;
        }
    }

    static class Numbers extends ArrayWritable {
        Numbers() {
            super(IntWritable.class);
        }
    }

    static class Either extends GenericWritable {
        @Override
        protected Class<? extends Writable>[] getTypes() {
            return new Class[] {Text.class, IntWritable.class};
        }
    }

    static class Keyless extends WritableComparator {
        Keyless() {
            super(Plain.class);
        }
    }

    static WritableComparable make(int kind) {
        long number = random.nextLong() >> dice(64);
        double fraction = dice(4) == 0 ? Double.parseDouble(pick("NaN", "0", "-0", "Infinity")) : (short) number / 4.0;
        String text =
                pick("", "a", "ab", "\u4e2d", "\uff5e", "\ud83d\ude00") + pick("", "b", new String(new char[130]));
        switch (kind) {
        case 0:
            return new IntWritable((int) number);
        case 1:
            return new LongWritable(number);
        case 2:
            return new ShortWritable((short) number);
        case 3:
            return new ByteWritable((byte) number);
        case 4:
            return new FloatWritable((float) fraction);
        case 5:
            return new DoubleWritable(fraction);
        case 6:
            return new BooleanWritable(number > 0);
        case 7:
            return new VIntWritable((int) number);
        case 8:
            return new VLongWritable(number);
        case 9:
            return new Text(text);
        case 10:
            return new BytesWritable(text.getBytes());
        case 11:
            return NullWritable.get();
        default:
            Plain plain = new Plain();
            plain.number = dice(100);
            return plain;
        }
    }

    static byte[] stored(Writable writable) throws IOException {
        DataOutputBuffer out = new DataOutputBuffer();
        writable.write(out);
        return Arrays.copyOf(out.getData(), out.getLength());
    }

    static <T extends Writable> T read(T into, byte[] bytes) throws IOException {
        DataInputBuffer in = new DataInputBuffer();
        in.reset(bytes, bytes.length);
        into.readFields(in);
        return into;
    }

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 390; i++) {
            WritableComparable a = make(i % 13);
            WritableComparable b = make(i % 13);
            WritableComparator comparator = WritableComparator.get(a.getClass());
            byte[] first = stored(a);
            byte[] second = stored(b);
            String name = a.getClass().getSimpleName();
            fold(name,
                    () -> Arrays.toString(first) + a + " " + a.hashCode() + " " + a.equals(b) + " " + a.compareTo(b));
            fold(name + " stored",
                    ()
                            -> comparator.getClass().getName() + " "
                            + comparator.compare(first, 0, first.length, second, 0, second.length));
            fold(name + " cut", () -> read(b, Arrays.copyOf(first, Math.max(0, first.length - dice(2)))));
            long number = random.nextLong() >> dice(64);
            byte[] varying = stored(new VLongWritable(number));
            fold("varying",
                    ()
                            -> WritableUtils.getVIntSize(number) + " " + WritableUtils.decodeVIntSize(varying[0]) + " "
                            + WritableUtils.isNegativeVInt(varying[0]) + " " + WritableComparator.readVLong(varying, 0)
                            + " " + result(() -> read(new VIntWritable(), varying)));
        }
        MapWritable reused = new MapWritable();
        SortedMapWritable<Text> reusedSorted = new SortedMapWritable<>();
        for (int round = 0; round < 40; round++) {
            MapWritable map = new MapWritable();
            SortedMapWritable<Text> sorted = new SortedMapWritable<>();
            for (int i = dice(5); i > 0; i--) {
                map.put(make(dice(12)), make(dice(13)));
                sorted.put(new Text("k" + dice(9)), make(0));
            }
            fold("map", () -> Arrays.toString(stored(map)) + map + map.hashCode() + new MapWritable(map));
            fold("reused map", () -> read(reused, stored(map)));
            fold("reused sorted map", () -> read(reusedSorted, stored(sorted)).entrySet());
        }
        Numbers numbers = new Numbers();
        numbers.set(new IntWritable[] {new IntWritable(4), new IntWritable(-1)});
        show("array", () -> WritableUtils.clone(numbers, new org.apache.hadoop.conf.Configuration()));
        show("typed array",
                ()
                        -> numbers.toArray().getClass().getName() + " "
                        + read(numbers, stored(numbers)).toArray().getClass().getName());
        show("texts", () -> stored(new ArrayWritable(new String[] {"a", "bc"})));
        show("table", () -> stored(new TwoDArrayWritable(Text.class, new Writable[][] {{new Text("a")}, {}})));
        Either either = new Either();
        show("unset", () -> stored(either));
        show("unlisted", () -> {
            either.set(new LongWritable());
            return either;
        });
        either.set(new IntWritable(5));
        show("either", () -> read(new Either(), stored(either)));
        show("no keys", () -> new Keyless().compare(new byte[4], 0, 4, new byte[4], 0, 4));
        show("short keys", () -> WritableComparator.get(Plain.class).compare(new byte[4], 0, 3, new byte[4], 0, 4));
        WritableComparator.define(Plain.class, new Keyless());
        show("defined", () -> WritableComparator.get(Plain.class).getClass().getName());
        show("decreasing",
                () -> new LongWritable.DecreasingComparator().compare(new LongWritable(1), new LongWritable(2)));
        show("spare room", () -> WritableUtils.toByteArray(new Text("a"), new IntWritable(1)).length);
        System.out.println(sum);
    }
}
