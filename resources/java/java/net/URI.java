package java.net;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import shufflescope.runtime.Host;

/** scheme://authority/path?query#fragment, or an opaque scheme:text#fragment. The parts are kept with their escapes. */
public final class URI implements Comparable<URI>, Serializable {
    private String text;
    private String scheme;

    /** Null unless it is opaque. Then it has no authority, path or query. */
    private String opaque;
    private String authority;
    private String path;
    private String query;
    private String fragment;

    public URI(String text) throws URISyntaxException {
        parse(text);
    }

    public URI(String scheme, String specific, String fragment) throws URISyntaxException {
        parse(join(scheme, null, quote(specific, Escapes.ANY), null, quote(fragment, Escapes.ANY)));
    }

    public URI(String scheme, String host, String path, String fragment) throws URISyntaxException {
        this(scheme, null, host, -1, path, null, fragment);
    }

    public URI(String scheme, String user, String host, int port, String path, String query, String fragment)
            throws URISyntaxException {
        this(scheme, host == null ? null : (user == null ? "" : user + "@") + host + (port == -1 ? "" : ":" + port),
                path, query, fragment);
        if (authority != null && getHost() == null)
            throw new URISyntaxException(text, "Illegal character in hostname");
    }

    public URI(String scheme, String authority, String path, String query, String fragment) throws URISyntaxException {
        String joined = join(scheme, quote(authority, Escapes.AUTHORITY), quote(path, Escapes.PATH),
                quote(query, Escapes.ANY), quote(fragment, Escapes.ANY));
        if (scheme != null && path != null && !path.isEmpty() && !path.startsWith("/"))
            throw new URISyntaxException(joined, "Relative path in absolute URI");
        parse(joined);
    }

    /** One with this authority and these parts, which are known to be well formed. */
    private URI(String scheme, URI place, String path, String query, String fragment) {
        this.scheme = scheme;
        this.authority = place == null ? null : place.authority;
        this.path = path;
        this.query = query;
        this.fragment = fragment;
        text = join(scheme, authority, path, query, fragment);
    }

    public static URI create(String text) {
        try {
            return new URI(text);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private static String quote(String part, String further) {
        return part == null ? null : Escapes.quote(part, further);
    }

    private static String join(String scheme, String authority, String path, String query, String fragment) {
        return (scheme == null ? "" : scheme + ":") + (authority == null ? "" : "//" + authority)
                + (path == null ? "" : path) + (query == null ? "" : "?" + query)
                + (fragment == null ? "" : "#" + fragment);
    }

    private void parse(String whole) throws URISyntaxException {
        text = whole;
        int at = firstOf(":/?#", 0);
        if (whole.startsWith(":", at))
            parseScheme(at++);
        else
            at = 0;
        int end = firstOf("#", at);
        if (scheme == null || whole.startsWith("/", at))
            parseHierarchy(at, end);
        else if (at == end)
            throw new URISyntaxException(whole, "Expected scheme-specific part", at);
        else
            opaque = part(at, end, Escapes.ANY, "opaque part");
        if (end < whole.length())
            fragment = part(end + 1, whole.length(), Escapes.ANY, "fragment");
    }

    private void parseScheme(int end) throws URISyntaxException {
        if (end == 0)
            throw new URISyntaxException(text, "Expected scheme name", 0);
        for (int at = 0; at < end; at++) {
            char unit = text.charAt(at);
            if (at == 0 ? !Escapes.isLetter(unit) : !Escapes.isAlphanumeric(unit) && "+-.".indexOf(unit) < 0)
                throw new URISyntaxException(text, "Illegal character in scheme name", at);
        }
        scheme = text.substring(0, end);
    }

    private void parseHierarchy(int at, int end) throws URISyntaxException {
        if (text.startsWith("//", at)) {
            int from = at + 2;
            at = firstOf("/?#", from);
            if (from == text.length())
                throw new URISyntaxException(text, "Expected authority", from);
            if (text.startsWith("[", from) && text.startsWith("]", firstOf("]/", from)))
                Host.refuse("a URI with an IPv6 address");
            if (at > from)
                authority = part(from, at, Escapes.AUTHORITY, "authority");
        }
        int pathEnd = firstOf("?#", at);
        path = part(at, pathEnd, Escapes.PATH, "path");
        if (pathEnd < end)
            query = part(pathEnd + 1, end, Escapes.ANY, "query");
    }

    private int firstOf(String units, int at) {
        while (at < text.length() && units.indexOf(text.charAt(at)) < 0)
            at++;
        return at;
    }

    private String part(int from, int to, String further, String name) throws URISyntaxException {
        for (int at = from; at < to; at++) {
            char unit = text.charAt(at);
            if (unit == '%' && !Escapes.isEscapeAt(text, at, to))
                throw new URISyntaxException(text, "Malformed escape pair", at);
            if (unit != '%' && !Escapes.isAllowed(unit, further))
                throw new URISyntaxException(
                        text, "Illegal character in " + name, name.equals("authority") ? from : at);
        }
        return text.substring(from, to);
    }

    public String getScheme() {
        return scheme;
    }

    public boolean isAbsolute() {
        return scheme != null;
    }

    public boolean isOpaque() {
        return opaque != null;
    }

    public String getRawSchemeSpecificPart() {
        return text.substring(scheme == null ? 0 : scheme.length() + 1, firstOf("#", 0));
    }

    public String getRawAuthority() {
        return authority;
    }

    public String getAuthority() {
        return Escapes.unquote(authority);
    }

    public String getRawPath() {
        return path;
    }

    public String getPath() {
        return Escapes.unquote(path);
    }

    public String getRawQuery() {
        return query;
    }

    public String getQuery() {
        return Escapes.unquote(query);
    }

    public String getRawFragment() {
        return fragment;
    }

    public String getFragment() {
        return Escapes.unquote(fragment);
    }

    public String getSchemeSpecificPart() {
        return Escapes.unquote(getRawSchemeSpecificPart());
    }

    /** The user (1), host (2) or port (3), if the authority names a server. One with an underscore does not. */
    private String serverPart(int number) {
        if (authority == null)
            return null;
        String rest = "(?:[-\\p{Alnum}]*\\p{Alnum})?";
        String octet = "0*(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)";
        String host = "(?:" + octet + "\\.){3}" + octet + "|(?:\\p{Alnum}" + rest + "\\.)*\\p{Alpha}" + rest
                + "\\.?|\\p{Alnum}" + rest + "\\.?";
        Matcher server = Pattern.compile("(?:([^@]*)@)?(" + host + ")(?::(\\d{1,9})?)?").matcher(authority);
        return server.matches() ? server.group(number) : null;
    }

    public String getUserInfo() {
        return Escapes.unquote(serverPart(1));
    }

    public String getHost() {
        return serverPart(2);
    }

    public int getPort() {
        String port = serverPart(3);
        return port == null ? -1 : Integer.parseInt(port);
    }

    public URI normalize() {
        String normal = isOpaque() ? null : normalPath(path);
        return normal == null || normal.equals(path) ? this : new URI(scheme, this, normal, query, fragment);
    }

    /** Without "." and "name/..". A name keeps the slash behind it. */
    private static String normalPath(String path) {
        if (!path.contains("//") && !path.contains("/.") && !path.startsWith("."))
            return path;
        String[] names = path.split("/", -1);
        List<String> kept = new ArrayList<>();
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals("..") && !kept.isEmpty() && !kept.get(kept.size() - 1).equals("../"))
                kept.remove(kept.size() - 1);
            else if (!names[i].isEmpty() && !names[i].equals("."))
                kept.add(i + 1 < names.length ? names[i] + "/" : names[i]);
        }
        // A colon in the first name would make it a scheme.
        return (path.startsWith("/")                                          ? "/"
                               : !kept.isEmpty() && kept.get(0).contains(":") ? "./"
                                                                              : "")
                + String.join("", kept);
    }

    public URI resolve(String other) {
        return resolve(create(other));
    }

    public URI resolve(URI other) {
        if (isOpaque() || other.isAbsolute())
            return other;
        if (other.authority != null)
            return new URI(scheme, other, other.path, other.query, other.fragment);
        if (other.path.isEmpty() && other.query == null && other.fragment != null)
            return other.fragment.equals(fragment) ? this : new URI(scheme, this, path, query, other.fragment);
        boolean needsRoot = path.isEmpty() && isAbsolute() && !other.path.isEmpty();
        String folder = needsRoot ? "/" : path.substring(0, path.lastIndexOf('/') + 1);
        String joined = other.path.startsWith("/") ? other.path : normalPath(folder + other.path);
        return new URI(scheme, this, joined, other.query, other.fragment);
    }

    public URI relativize(URI other) {
        if (isOpaque() || other.isOpaque() || compare(lower(scheme), lower(other.scheme)) != 0
                || compare(authority, other.authority) != 0)
            return other;
        String base = normalPath(path);
        String target = normalPath(other.path);
        if (!base.equals(target) && !base.endsWith("/"))
            base += "/";
        return target.startsWith(base)
                ? new URI(null, (URI) null, target.substring(base.length()), other.query, other.fragment)
                : other;
    }

    private static String lower(String part) {
        return part == null ? null : part.toLowerCase();
    }

    private static int compare(String a, String b) {
        return a == null ? (b == null ? 0 : -1) : b == null ? 1 : a.compareTo(b);
    }

    @Override
    public int compareTo(URI other) {
        int order = compare(lower(scheme), lower(other.scheme));
        if (order == 0)
            order = compare(opaque, other.opaque);
        if (order == 0 && compare(authority, other.authority) != 0)
            order = compareAuthority(other);
        if (order == 0)
            order = compare(path, other.path);
        if (order == 0)
            order = compare(query, other.query);
        return order != 0 ? order : compare(fragment, other.fragment);
    }

    private int compareAuthority(URI other) {
        if (getHost() == null || other.getHost() == null)
            return compare(authority, other.authority);
        int order = compare(serverPart(1), other.serverPart(1));
        if (order == 0)
            order = getHost().compareToIgnoreCase(other.getHost());
        return order != 0 ? order : getPort() - other.getPort();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URI && compareTo((URI) other) == 0;
    }

    /** Java's own number, since it decides the order of paths in a HashMap. */
    @Override
    public int hashCode() {
        int hash = mix(continued(0, lower(scheme)), fragment);
        if (isOpaque())
            return mix(hash, opaque);
        hash = mix(mix(hash, path), query);
        return getHost() == null ? mix(hash, authority)
                                 : continued(mix(hash, serverPart(1)), lower(getHost())) + 1949 * getPort();
    }

    private static int mix(int hash, String part) {
        return part == null ? hash : hash * 127 + part.hashCode();
    }

    private static int continued(int hash, String part) {
        for (int i = 0; part != null && i < part.length(); i++)
            hash = 31 * hash + part.charAt(i);
        return hash;
    }

    @Override
    public String toString() {
        return text;
    }
}
