import com.opencsv.CSVParser;
import com.opencsv.CSVReader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;

public class Csv {
    static final Random RANDOM = new Random(5);

    static String text(String letters) {
        StringBuilder text = new StringBuilder();
        for (int left = RANDOM.nextInt(14); left > 0; left--)
            text.append(letters.charAt(RANDOM.nextInt(letters.length())));
        return text.toString();
    }

    static String outcome(Callable<Object[]> call) {
        try {
            return Arrays.deepToString(call.call());
        } catch (Exception e) {
            return e.toString();
        }
    }

    static String records(String text) {
        return outcome(() -> new CSVReader(new StringReader(text)).readAll().toArray());
    }

    public static void main(String[] args) {
        String[] plain = {"", "a,,b,", "7,\"Lima, PE\",\"say \"\"hi\"\"\"", "1, \"x\" ,y", "c:\\in,\"a\\\"b\"",
                "a,\"two\nlines\",b\r\nc\n\n", "a,\"open", "\"" + "long ".repeat(30), null};
        for (String line : plain) {
            System.out.println(outcome(() -> new CSVParser().parseLine(line)));
            if (line != null)
                System.out.println(records(line));
        }
        CSVParser reused = new CSVParser();
        for (int round = 0; round < 40; round++) {
            int lines = 0;
            int files = 0;
            for (int i = 0; i < 60; i++) {
                lines = 31 * lines + outcome(() -> reused.parseLine(text("ab,,\"\"\\ "))).hashCode();
                files = 31 * files + records(text("ab,,\"\"\\ \n\r")).hashCode();
            }
            System.out.println(lines + " " + files);
        }
    }
}
