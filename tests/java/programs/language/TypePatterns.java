public class TypePatterns {
    static String describe(Object o) {
        if (o instanceof String s && !s.isEmpty()) return "text " + s.length();
        if (!(o instanceof Integer n)) return "other";
        return "number " + (n + 1);
    }

    public static void main(String[] args) throws Exception {
        for (Object each : new Object[] {"ab", "", 1, null}) System.out.println(describe(each));
    }
}
