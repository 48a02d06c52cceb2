package org.apache.hadoop.fs;

import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.net.URISyntaxException;
import org.apache.hadoop.conf.Configuration;
import shufflescope.files.Disk;

/** A URI without escapes. Unlike Hadoop's on Linux, it takes a Windows path: d:\in is /d/in. */
public class Path implements Comparable<Path>, Serializable {
    public static final String SEPARATOR = "/";
    public static final char SEPARATOR_CHAR = '/';
    public static final String CUR_DIR = ".";
    public static final boolean WINDOWS = false;

    private final URI uri;

    public Path(String text) throws IllegalArgumentException {
        checkGiven(text);
        if (Disk.hasDrive(text))
            text = Disk.normalize(text);
        text = text.replace('\\', '/');
        int colon = text.indexOf(':');
        int slash = text.indexOf('/');
        String scheme = colon >= 0 && (slash < 0 || colon < slash) ? text.substring(0, colon) : null;
        String rest = scheme == null ? text : text.substring(colon + 1);
        if (Disk.hasDrive(rest) || rest.startsWith("//") && Disk.hasDrive(rest.substring(2)))
            rest = Disk.normalize(rest.substring(rest.indexOf(':') - 1));
        String authority = null;
        if (rest.startsWith("//") && rest.length() > 2) {
            int end = (rest + "/").indexOf('/', 2);
            authority = rest.substring(2, end);
            rest = rest.substring(end);
        }
        uri = uriOf(scheme, authority, rest, null);
    }

    public Path(URI uri) {
        // To a URI, the drive of d:/in is a scheme.
        boolean hasDrive = Disk.hasDrive(uri.toString());
        this.uri = hasDrive
                ? uriOf(null, null, Disk.normalize(uri.getScheme() + ":" + uri.getPath()), uri.getFragment())
                : uri.normalize();
    }

    public Path(String scheme, String authority, String path) {
        checkGiven(path);
        uri = uriOf(scheme, authority, path.startsWith("/") ? path : "./" + path, null);
    }

    public Path(String parent, String child) {
        this(new Path(parent), new Path(child));
    }

    public Path(Path parent, String child) {
        this(parent, new Path(child));
    }

    public Path(String parent, Path child) {
        this(new Path(parent), child);
    }

    public Path(Path parent, Path child) {
        URI folder = parent.uri;
        String path = folder.getPath();
        if (!path.isEmpty() && !path.equals("/"))
            folder = exactUri(folder.getScheme(), folder.getAuthority(), path + "/", null);
        URI joined = folder.resolve(child.uri);
        uri = uriOf(joined.getScheme(), joined.getAuthority(), joined.getPath(), joined.getFragment());
    }

    private static void checkGiven(String text) {
        if (text == null || text.isEmpty())
            throw new IllegalArgumentException(
                    "Can not create a Path from " + (text == null ? "a null" : "an empty") + " string");
    }

    private static URI exactUri(String scheme, String authority, String path, String fragment) {
        try {
            return new URI(scheme, authority, path, null, fragment);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private static String tidied(String path) {
        while (path.contains("//"))
            path = path.replace("//", "/");
        return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    private static URI uriOf(String scheme, String authority, String path, String fragment) {
        return exactUri(scheme, authority, tidied(path), fragment).normalize();
    }

    public static Path getPathWithoutSchemeAndAuthority(Path path) {
        return path.isUriPathAbsolute() ? new Path(null, null, path.uri.getPath()) : path;
    }

    public static Path mergePaths(Path first, Path second) {
        return new Path(first.uri.getScheme(), first.uri.getAuthority(), first.uri.getPath() + second.uri.getPath());
    }

    public URI toUri() {
        return uri;
    }

    public FileSystem getFileSystem(Configuration conf) throws IOException {
        return FileSystem.get(uri, conf);
    }

    public boolean isUriPathAbsolute() {
        return uri.getPath().startsWith("/");
    }

    public boolean isAbsolute() {
        return isUriPathAbsolute();
    }

    public boolean isRoot() {
        return getParent() == null;
    }

    public String getName() {
        String path = uri.getPath();
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public Path getParent() {
        String path = uri.getPath();
        if (path.isEmpty() || path.equals("/"))
            return null;
        int slash = path.lastIndexOf('/');
        return new Path(
                uri.getScheme(), uri.getAuthority(), slash < 0 ? CUR_DIR : path.substring(0, Math.max(slash, 1)));
    }

    public Path suffix(String suffix) {
        return isRoot() ? new Path("/", getName() + suffix) : new Path(getParent(), getName() + suffix);
    }

    public int depth() {
        String path = uri.getPath();
        return path.equals("/") ? 0 : path.length() - path.replace("/", "").length() + (isAbsolute() ? 0 : 1);
    }

    public Path makeQualified(FileSystem fs) {
        return makeQualified(fs.getUri(), fs.getWorkingDirectory());
    }

    public Path makeQualified(URI system, Path workingDirectory) {
        Path absolute = isAbsolute() ? this : new Path(workingDirectory, this);
        URI own = absolute.uri;
        if (own.getScheme() != null && (own.getAuthority() != null || system.getAuthority() == null))
            return absolute;
        return new Path(exactUri(own.getScheme() != null ? own.getScheme() : system.getScheme(),
                own.getAuthority() != null ? own.getAuthority() : system.getAuthority(), tidied(own.getPath()),
                own.getFragment()));
    }

    @Override
    public String toString() {
        return (uri.getScheme() == null ? "" : uri.getScheme() + ":")
                + (uri.getAuthority() == null ? "" : "//" + uri.getAuthority())
                + (uri.getPath() == null ? "" : uri.getPath())
                + (uri.getFragment() == null ? "" : "#" + uri.getFragment());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Path && uri.equals(((Path) other).uri);
    }

    @Override
    public int hashCode() {
        return uri.hashCode();
    }

    @Override
    public int compareTo(Path other) {
        return uri.compareTo(other.uri);
    }
}
