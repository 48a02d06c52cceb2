package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** Though it is a Hashtable, its keys come in the order of a ConcurrentHashMap, as they have since Java 9. */
public class Properties extends Hashtable<Object, Object> {
    private static final String BLANKS = " \t\f";

    protected Properties defaults;
    private final ConcurrentHashMap<Object, Object> entries = new ConcurrentHashMap<>(8);

    public Properties() {
    }

    public Properties(Properties defaults) {
        this.defaults = defaults;
    }

    public Object setProperty(String key, String value) {
        return put(key, value);
    }

    public String getProperty(String key) {
        Object value = entries.get(key);
        return value instanceof String ? (String) value : defaults == null ? null : defaults.getProperty(key);
    }

    public String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    private <M extends Map<String, Object>> M withDefaults(M all, boolean isTextOnly) {
        if (defaults != null)
            defaults.withDefaults(all, isTextOnly);
        forEach((key, value) -> {
            if (!isTextOnly || key instanceof String && value instanceof String)
                all.put((String) key, value);
        });
        return all;
    }

    public Enumeration<?> propertyNames() {
        return withDefaults(new Hashtable<String, Object>(), false).keys();
    }

    public Set<String> stringPropertyNames() {
        return Collections.unmodifiableSet(withDefaults(new HashMap<String, Object>(), true).keySet());
    }

    public void load(InputStream in) throws IOException {
        load(new InputStreamReader(in, StandardCharsets.ISO_8859_1));
    }

    public void load(Reader reader) throws IOException {
        BufferedReader in = new BufferedReader(reader);
        String begun = "";
        for (String line; (line = in.readLine()) != null;) {
            line = line.substring(skipBlanks(line, 0));
            if (begun.isEmpty() && (line.startsWith("#") || line.startsWith("!")))
                continue;
            int plain = line.length();
            while (plain > 0 && line.charAt(plain - 1) == '\\')
                plain--;
            // A backslash that escapes nothing else joins the next line to this one.
            if ((line.length() - plain) % 2 == 1) {
                begun += line.substring(0, line.length() - 1);
            } else {
                addLine(begun + line);
                begun = "";
            }
        }
        addLine(begun);
    }

    private static int skipBlanks(String line, int at) {
        while (at < line.length() && BLANKS.indexOf(line.charAt(at)) >= 0)
            at++;
        return at;
    }

    private void addLine(String line) {
        if (line.isEmpty())
            return;
        int keyEnd = 0;
        while (keyEnd < line.length() && (BLANKS + "=:").indexOf(line.charAt(keyEnd)) < 0)
            keyEnd += line.charAt(keyEnd) == '\\' ? 2 : 1;
        int at = skipBlanks(line, keyEnd);
        if (line.startsWith("=", at) || line.startsWith(":", at))
            at = skipBlanks(line, at + 1);
        put(unescaped(line.substring(0, keyEnd)), unescaped(line.substring(at)));
    }

    private static String unescaped(String text) {
        StringBuilder plain = new StringBuilder();
        for (int at = 0; at < text.length();) {
            char unit = text.charAt(at++);
            if (unit == '\\' && text.charAt(at) == 'u') {
                String digits = text.substring(at + 1, Math.min(at + 5, text.length()));
                if (!digits.matches("\\p{XDigit}{4}"))
                    throw new IllegalArgumentException("Malformed \\uxxxx encoding.");
                unit = (char) Integer.parseInt(digits, 16);
                at += 5;
            } else if (unit == '\\') {
                unit = text.charAt(at++);
                if ("tnrf".indexOf(unit) >= 0)
                    unit = "\t\n\r\f".charAt("tnrf".indexOf(unit));
            }
            plain.append(unit);
        }
        return plain.toString();
    }

    public void store(Writer out, String comment) throws IOException {
        out.write(stored(comment, false));
        out.flush();
    }

    public void store(OutputStream out, String comment) throws IOException {
        out.write(stored(comment, true).getBytes(StandardCharsets.ISO_8859_1));
        out.flush();
    }

    private String stored(String comment, boolean isAscii) {
        StringBuilder text = new StringBuilder();
        if (comment != null) {
            for (char unit :
                    ("#" + comment.replaceAll("\r\n?", "\n").replaceAll("\n(?![#!])", "\n#") + "\n").toCharArray())
                text.append(unit > 255 ? numbered(unit) : String.valueOf(unit));
        }
        text.append("#" + new Date() + "\n");
        forEach((key, value)
                        -> text.append(escaped((String) key, true, isAscii) + "="
                                + escaped((String) value, false, isAscii) + "\n"));
        return text.toString();
    }

    private static String numbered(char unit) {
        return String.format("\\u%04X", (int) unit);
    }

    private static String escaped(String text, boolean isKey, boolean isAscii) {
        StringBuilder safe = new StringBuilder();
        for (char unit : text.toCharArray()) {
            int special = "\t\n\r\f\\=:#!".indexOf(unit);
            if (special >= 0)
                safe.append('\\').append("tnrf\\=:#!".charAt(special));
            else if (unit == ' ' && (isKey || safe.length() == 0))
                safe.append("\\ ");
            else
                safe.append(isAscii && (unit < ' ' || unit > '~') ? numbered(unit) : String.valueOf(unit));
        }
        return safe.toString();
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public boolean isEmpty() {
        return entries.isEmpty();
    }

    @Override
    public boolean containsKey(Object key) {
        return entries.containsKey(key);
    }

    @Override
    public boolean containsValue(Object value) {
        return entries.contains(value);
    }

    @Override
    public boolean contains(Object value) {
        return entries.contains(value);
    }

    @Override
    public Object get(Object key) {
        return entries.get(key);
    }

    @Override
    public Object put(Object key, Object value) {
        return entries.put(key, value);
    }

    @Override
    public void putAll(Map<?, ?> others) {
        entries.putAll(others);
    }

    @Override
    public Object remove(Object key) {
        return entries.remove(key);
    }

    @Override
    public void clear() {
        entries.clear();
    }

    @Override
    public Set<Object> keySet() {
        return entries.keySet();
    }

    @Override
    public Collection<Object> values() {
        return entries.values();
    }

    @Override
    public Set<Map.Entry<Object, Object>> entrySet() {
        return entries.entrySet();
    }

    @Override
    public Enumeration<Object> keys() {
        return entries.keys();
    }

    @Override
    public Enumeration<Object> elements() {
        return entries.elements();
    }

    @Override
    public void forEach(BiConsumer<? super Object, ? super Object> action) {
        entries.forEach(action);
    }

    @Override
    public boolean equals(Object other) {
        return entries.equals(other);
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }

    @Override
    public String toString() {
        return entries.toString();
    }

    @Override
    public Object clone() {
        Properties copy = new Properties(defaults);
        copy.putAll(entries);
        return copy;
    }
}
