import java.util.Arrays;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;

/** Most results only go into a checksum. With a number of rounds as its argument, it prints them all. */
public class CalendarCalls {
    interface Call { Object run() throws Exception; }

    static final Random dice = new Random(11);
    static String given = "";
    static int checksum, count, printsEvery = 1;

    @SafeVarargs
    static <T> T pick(T... choices) { return choices[dice.nextInt(choices.length)]; }

    static void show(String what, Call call) {
        String line = what + " | " + given + " -> ";
        try { line += call.run(); } catch (Exception e) { line += e instanceof NullPointerException ? "null pointer" : e; }
        checksum = 31 * checksum + line.hashCode();
        if (++count % printsEvery == 0)
            System.out.println(line.replaceAll("\\p{Cntrl}", "~") + (printsEvery > 1 ? " #" + checksum : ""));
    }

    public static void main(String[] args) {
        edges();
        printsEvery = args.length > 0 ? 1 : 13;
        for (int left = args.length > 0 ? Integer.parseInt(args[0]) : 100; left > 0; left--)
            round();
        System.out.println(checksum);
    }

    static final int[] ROLLED = {Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.DAY_OF_YEAR, Calendar.HOUR_OF_DAY, Calendar.MINUTE};

    static String fieldsOf(Calendar calendar) {
        int[] fields = new int[Calendar.FIELD_COUNT];
        for (int field = 0; field < fields.length; field++)
            fields[field] = calendar.get(field);
        return calendar.getTimeInMillis() + Arrays.toString(fields) + calendar.getWeekYear();
    }

    static void round() {
        Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone(pick("UTC", "GMT+8")), pick(Locale.US, Locale.CHINA, Locale.GERMANY));
        calendar.setTimeInMillis(dice.nextLong() % 2000000000000L);
        given = calendar.getTimeInMillis() + " " + calendar.getFirstDayOfWeek();
        for (int step = 0; step < 12; step++) {
            int field = 1 + dice.nextInt(Calendar.MILLISECOND), amount = dice.nextInt(45) - 10, choice = dice.nextInt(20);
            int value = field == Calendar.YEAR ? 2000 + amount : field == Calendar.DAY_OF_WEEK ? 1 + (amount + 10) % 7 : amount;
            given += " " + choice + ":" + field + ":" + value;
            if (choice < 7)
                calendar.set(field, value);
            else if (choice < 11)
                calendar.add(field, amount);
            else if (choice == 11)
                calendar.roll(ROLLED[field % ROLLED.length], amount % 24);
            else if (choice == 12)
                calendar.clear();
            else if (choice == 13)
                calendar.setFirstDayOfWeek(Calendar.MONDAY);
            else if (choice == 14)
                show("most", () -> fieldsOf(calendar) + calendar.getActualMaximum(Math.max(field, Calendar.MONTH)));
            else
                show("fields", () -> fieldsOf(calendar));
        }
    }

    static void edges() {
        show("reform", () -> { Calendar calendar = new GregorianCalendar(1582, 9, 4); calendar.add(Calendar.DATE, 1); return calendar.getTime(); });
        show("year 17", () -> fieldsOf(new GregorianCalendar(17, 2, 9)));
        show("strict", () -> { Calendar calendar = new GregorianCalendar(2017, 1, 30); calendar.setLenient(false); return calendar.getTime(); });
        show("order", () -> new GregorianCalendar(2017, 0, 32).equals(new GregorianCalendar(2017, 1, 1)) + " " + new GregorianCalendar(2017, 0, 1).before(new GregorianCalendar(2017, 0, 2)));
        show("name", () -> new GregorianCalendar(2017, 2, 9).getDisplayName(Calendar.DAY_OF_WEEK, Calendar.LONG, Locale.US));
        for (String id : new String[] {"GMT+8", "GMT+0530", "GMT-8:00", "UTC+8", "Asia/Shanghai", "Asia/Taipei", "Asia/Hong_Kong", "Asia/Singapore", "Asia/Tokyo", "Asia/Seoul", "Asia/Kolkata"})
            show(id, () -> TimeZone.getTimeZone(id).getID() + " " + TimeZone.getTimeZone(id).getOffset(700000000000L));
    }
}
