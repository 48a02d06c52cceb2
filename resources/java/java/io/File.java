package java.io;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import shufflescope.files.Disk;
import shufflescope.files.OpenFile;

/** A path in the program's private file system. One with a drive letter or a host is put into its normal form. */
public class File implements Serializable, Comparable<File> {
    public static final char separatorChar = '/';
    public static final String separator = "/";
    public static final char pathSeparatorChar = ':';
    public static final String pathSeparator = ":";
    private static int temporaryFiles;

    private final String path;

    public File(String path) {
        this.path = tidied(path);
    }

    public File(String parent, String child) {
        String joined = tidied(parent == null ? child : parent + "/" + Objects.requireNonNull(child));
        path = child.matches("/+") && !joined.endsWith("/") ? joined + "/" : joined;
    }

    public File(File parent, String child) {
        this(parent == null ? null : parent.path, child);
    }

    public File(URI uri) {
        if (!uri.isAbsolute())
            throw new IllegalArgumentException("URI is not absolute");
        if (uri.isOpaque())
            throw new IllegalArgumentException("URI is not hierarchical");
        if (!uri.getScheme().equalsIgnoreCase("file"))
            throw new IllegalArgumentException("URI scheme is not \"file\"");
        if (uri.getRawAuthority() != null)
            throw new IllegalArgumentException("URI has an authority component");
        if (uri.getRawFragment() != null)
            throw new IllegalArgumentException("URI has a fragment component");
        if (uri.getRawQuery() != null)
            throw new IllegalArgumentException("URI has a query component");
        path = tidied(uri.getPath());
    }

    private static String tidied(String path) {
        if (Disk.hasDrive(path) || path.contains("://"))
            return Disk.normalize(path);
        path = path.replace('\\', '/');
        while (path.contains("//"))
            path = path.replace("//", "/");
        return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    public String getPath() {
        return path;
    }

    public String getName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public String getParent() {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
    }

    public File getParentFile() {
        return getParent() == null ? null : new File(getParent());
    }

    public boolean isAbsolute() {
        return path.startsWith("/");
    }

    public String getAbsolutePath() {
        return isAbsolute() ? path : tidied(Disk.HOME + "/" + path);
    }

    public File getAbsoluteFile() {
        return new File(getAbsolutePath());
    }

    public String getCanonicalPath() throws IOException {
        return Disk.normalize(path);
    }

    public File getCanonicalFile() throws IOException {
        return new File(getCanonicalPath());
    }

    public URI toURI() {
        String absolute = getAbsolutePath();
        try {
            return new URI("file", null, isDirectory() && !absolute.endsWith("/") ? absolute + "/" : absolute, null);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public java.nio.file.Path toPath() {
        return java.nio.file.Paths.get(path);
    }

    private int kind(int need) {
        return path.isEmpty() ? Disk.NONE : Disk.find(path, need);
    }

    private boolean hasFolder() {
        return !path.isEmpty() && Disk.kind(Disk.parent(path)) == Disk.FOLDER;
    }

    public boolean exists() {
        return kind(Disk.TEST) != Disk.NONE;
    }

    public boolean isFile() {
        return kind(Disk.TEST) == Disk.FILE;
    }

    public boolean isDirectory() {
        return kind(Disk.TEST) == Disk.FOLDER;
    }

    public boolean isHidden() {
        return getName().startsWith(".");
    }

    public boolean canRead() {
        return exists();
    }

    public boolean canWrite() {
        return exists();
    }

    public long length() {
        return isFile() ? Disk.size(path) : 0;
    }

    public long lastModified() {
        return exists() ? Disk.CHANGED_AT : 0;
    }

    public boolean createNewFile() throws IOException {
        if (kind(Disk.NOTHING) != Disk.NONE)
            return false;
        if (!hasFolder() || !Disk.create(path))
            throw new IOException(OpenFile.faultAt(path));
        return true;
    }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }

    public static File createTempFile(String prefix, String suffix, File folder) throws IOException {
        if (prefix.length() < 3)
            throw new IllegalArgumentException("Prefix string \"" + prefix + "\" too short: length must be at least 3");
        if (folder == null) {
            folder = new File("/tmp");
            folder.mkdir();
        }
        while (true) {
            File file = new File(folder, prefix + ++temporaryFiles + (suffix == null ? ".tmp" : suffix));
            if (file.createNewFile())
                return file;
        }
    }

    public boolean mkdir() {
        return hasFolder() && mkdirs();
    }

    public boolean mkdirs() {
        return !path.isEmpty() && Disk.kind(path) == Disk.NONE && Disk.makeFolders(path);
    }

    public boolean delete() {
        return !path.isEmpty() && Disk.list(path).length == 0 && Disk.remove(path);
    }

    /** A file replaces a file, and a folder an empty folder. */
    public boolean renameTo(File to) {
        int kind = kind(Disk.READ);
        if (kind == Disk.NONE || !to.hasFolder() || Disk.normalize(to.path).startsWith(Disk.normalize(path) + "/"))
            return false;
        if (Disk.normalize(path).equals(Disk.normalize(to.path)))
            return true;
        if (Disk.kind(to.path) == kind)
            to.delete();
        return Disk.move(path, to.path);
    }

    public String[] list() {
        return kind(Disk.LIST) == Disk.FOLDER ? Disk.list(path) : null;
    }

    public String[] list(FilenameFilter filter) {
        String[] names = list();
        if (names == null || filter == null)
            return names;
        int count = 0;
        for (String name : names) {
            if (filter.accept(this, name))
                names[count++] = name;
        }
        return Arrays.copyOf(names, count);
    }

    public File[] listFiles() {
        return listFiles((FileFilter) null);
    }

    public File[] listFiles(FilenameFilter filter) {
        return listFiles((File file) -> filter == null || filter.accept(this, file.getName()));
    }

    public File[] listFiles(FileFilter filter) {
        String[] names = list();
        if (names == null)
            return null;
        List<File> files = new ArrayList<>();
        for (String name : names) {
            File file = new File(this, name);
            if (filter == null || filter.accept(file))
                files.add(file);
        }
        return files.toArray(new File[0]);
    }

    @Override
    public int compareTo(File other) {
        return path.compareTo(other.path);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof File && path.equals(((File) other).path);
    }

    @Override
    public int hashCode() {
        return path.hashCode() ^ 1234321;
    }

    @Override
    public String toString() {
        return getPath();
    }
}
