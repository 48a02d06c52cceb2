import java.util.*;
import java.util.Collections;
import static java.lang.Integer.MAX_VALUE;
import static java.lang.Math.*;
import static java.lang.System.out;
import static java.util.Map.Entry;

public class StaticImports {
    static int abs(int n) {
        return 42;
    }

    public static void main(String[] args) throws Exception {
        out.println(max(1, 2) + " " + floor(PI) + " " + abs(-1) + " " + MAX_VALUE);
        for (Entry<String, Integer> each : Collections.singletonMap("k", 1).entrySet()) out.println(each);
    }
}
