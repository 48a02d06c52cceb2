package org.apache.hadoop.fs;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.util.Progressable;
import shufflescope.files.Disk;
import shufflescope.files.OpenFile;

/**
 * Every scheme and host is a view of the program's one private tree, so all the work is done here. Where HDFS and
 * Hadoop's local file system differ, as in what rename() may replace, it does what the local one does on Linux.
 */
public abstract class FileSystem extends Configured implements Closeable {
    public static final String FS_DEFAULT_NAME_KEY = "fs.defaultFS";
    public static final String DEFAULT_FS = "file:///";
    private static final Map<String, FileSystem> SHARED = new HashMap<>();

    private final Set<Path> deletedOnClose = new LinkedHashSet<>();
    private Path workingDirectory;

    protected FileSystem() {
        super(null);
    }

    public static URI getDefaultUri(Configuration conf) {
        String name = conf.getTrimmed(FS_DEFAULT_NAME_KEY, DEFAULT_FS);
        return URI.create(name.equals("local") ? DEFAULT_FS : name.contains("/") ? name : "hdfs://" + name);
    }

    public static void setDefaultUri(Configuration conf, URI uri) {
        conf.set(FS_DEFAULT_NAME_KEY, uri.toString());
    }

    public static void setDefaultUri(Configuration conf, String uri) {
        conf.set(FS_DEFAULT_NAME_KEY, uri);
        setDefaultUri(conf, getDefaultUri(conf));
    }

    public static FileSystem get(Configuration conf) throws IOException {
        return get(getDefaultUri(conf), conf);
    }

    public static FileSystem get(URI uri, Configuration conf, String user) throws IOException, InterruptedException {
        return get(uri, conf);
    }

    public static FileSystem get(URI uri, Configuration conf) throws IOException {
        uri = systemOf(uri, conf);
        String key = uri.getScheme() + "://" + uri.getAuthority();
        if (!SHARED.containsKey(key))
            SHARED.put(key, newInstance(uri, conf));
        return SHARED.get(key);
    }

    private static URI systemOf(URI uri, Configuration conf) {
        if (uri.getAuthority() != null && uri.getScheme() != null)
            return uri;
        URI usual = getDefaultUri(conf);
        return uri.getScheme() == null || uri.getScheme().length() == 1 || uri.getScheme().equals(usual.getScheme())
                ? usual
                : uri;
    }

    public static LocalFileSystem getLocal(Configuration conf) throws IOException {
        return (LocalFileSystem) get(URI.create(DEFAULT_FS), conf);
    }

    public static FileSystem newInstance(Configuration conf) throws IOException {
        return newInstance(getDefaultUri(conf), conf);
    }

    public static FileSystem newInstance(URI uri, Configuration conf, String user)
            throws IOException, InterruptedException {
        return newInstance(uri, conf);
    }

    public static FileSystem newInstance(URI uri, Configuration conf) throws IOException {
        uri = systemOf(uri, conf);
        FileSystem fs = uri.getScheme() == null || uri.getScheme().equals("file") ? new LocalFileSystem()
                                                                                  : new DistributedFileSystem();
        fs.initialize(uri, conf);
        return fs;
    }

    public static void closeAll() throws IOException {
        for (FileSystem fs : SHARED.values())
            fs.close();
    }

    public void initialize(URI name, Configuration conf) throws IOException {
        setConf(conf);
    }

    public abstract URI getUri();

    public String getScheme() {
        return getUri().getScheme();
    }

    public Path getHomeDirectory() {
        return new Path(getScheme(), getUri().getAuthority(), Disk.HOME);
    }

    public Path getWorkingDirectory() {
        if (workingDirectory == null)
            workingDirectory = getHomeDirectory();
        return workingDirectory;
    }

    public void setWorkingDirectory(Path path) {
        workingDirectory = makeQualified(path);
    }

    public Path makeQualified(Path path) {
        return path.makeQualified(getUri(), getWorkingDirectory());
    }

    public Path resolvePath(Path path) throws IOException {
        return getFileStatus(path).getPath();
    }

    /** The path by which Disk knows it. */
    final String keyOf(Path path) {
        return (path.isAbsolute() ? "" : getWorkingDirectory().toUri().getPath() + "/") + path.toUri().getPath();
    }

    /** The name may hold a colon. */
    static Path child(Path folder, String name) {
        return new Path(folder, new Path(null, null, name));
    }

    FileNotFoundException notFound(Path path) {
        return new FileNotFoundException("File does not exist: " + path);
    }

    private int require(Path path, int need) throws FileNotFoundException {
        int kind = Disk.find(keyOf(path), need);
        if (kind == Disk.NONE)
            throw notFound(path);
        return kind;
    }

    public boolean exists(Path path) throws IOException {
        return Disk.find(keyOf(path), Disk.TEST) != Disk.NONE;
    }

    public boolean isDirectory(Path path) throws IOException {
        return Disk.find(keyOf(path), Disk.TEST) == Disk.FOLDER;
    }

    public boolean isFile(Path path) throws IOException {
        return Disk.find(keyOf(path), Disk.TEST) == Disk.FILE;
    }

    public long getLength(Path path) throws IOException {
        return getFileStatus(path).getLen();
    }

    public long getDefaultBlockSize() {
        return 128 << 20;
    }

    public long getDefaultBlockSize(Path path) {
        return getDefaultBlockSize();
    }

    public short getDefaultReplication() {
        return 1;
    }

    public short getDefaultReplication(Path path) {
        return 1;
    }

    public boolean setReplication(Path path, short replication) throws IOException {
        return true;
    }

    public void setVerifyChecksum(boolean verifies) {
    }

    public void setWriteChecksum(boolean writes) {
    }

    public FileStatus getFileStatus(Path path) throws IOException {
        boolean isFolder = require(path, Disk.TEST) == Disk.FOLDER;
        return new FileStatus(
                Disk.size(keyOf(path)), isFolder, 1, getDefaultBlockSize(), Disk.CHANGED_AT, makeQualified(path));
    }

    public ContentSummary getContentSummary(Path path) throws IOException {
        ContentSummary summary = new ContentSummary();
        summary.directoryCount = require(path, Disk.LIST) == Disk.FOLDER ? 1 : 0;
        for (FileStatus status : listDeeply(path, true, new ArrayList<>())) {
            summary.length += status.getLen();
            if (status.isFile())
                summary.fileCount++;
            else
                summary.directoryCount++;
        }
        return summary;
    }

    /** Sorted by name, as on HDFS. */
    public FileStatus[] listStatus(Path path) throws FileNotFoundException, IOException {
        if (require(path, Disk.LIST) == Disk.FILE)
            return new FileStatus[] {getFileStatus(path)};
        String[] names = Disk.list(keyOf(path));
        FileStatus[] children = new FileStatus[names.length];
        for (int i = 0; i < names.length; i++)
            children[i] = getFileStatus(child(path, names[i]));
        return children;
    }

    public FileStatus[] listStatus(Path path, PathFilter filter) throws FileNotFoundException, IOException {
        return listStatus(new Path[] {path}, filter);
    }

    public FileStatus[] listStatus(Path[] paths) throws FileNotFoundException, IOException {
        return listStatus(paths, path -> true);
    }

    public FileStatus[] listStatus(Path[] paths, PathFilter filter) throws FileNotFoundException, IOException {
        List<FileStatus> accepted = new ArrayList<>();
        for (Path path : paths) {
            for (FileStatus status : listStatus(path)) {
                if (filter.accept(status.getPath()))
                    accepted.add(status);
            }
        }
        return accepted.toArray(new FileStatus[0]);
    }

    public FileStatus[] globStatus(Path pattern) throws IOException {
        return globStatus(pattern, path -> true);
    }

    public FileStatus[] globStatus(Path pattern, PathFilter filter) throws IOException {
        return Globber.glob(this, pattern, filter);
    }

    private List<LocatedFileStatus> listDeeply(Path path, boolean isRecursive, List<LocatedFileStatus> into)
            throws IOException {
        for (FileStatus status : listStatus(path)) {
            into.add(new LocatedFileStatus(status));
            if (isRecursive && status.isDirectory())
                listDeeply(status.getPath(), true, into);
        }
        return into;
    }

    public RemoteIterator<LocatedFileStatus> listFiles(Path path, boolean isRecursive)
            throws FileNotFoundException, IOException {
        List<LocatedFileStatus> files = listDeeply(path, isRecursive, new ArrayList<>());
        files.removeIf(status -> status.isDirectory());
        return remote(files.iterator());
    }

    public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path path) throws FileNotFoundException, IOException {
        return remote(listDeeply(path, false, new ArrayList<>()).iterator());
    }

    public RemoteIterator<FileStatus> listStatusIterator(Path path) throws FileNotFoundException, IOException {
        return remote(Arrays.asList(listStatus(path)).iterator());
    }

    private static <E> RemoteIterator<E> remote(Iterator<E> items) {
        return new RemoteIterator<E>() {
            @Override
            public boolean hasNext() {
                return items.hasNext();
            }

            @Override
            public E next() {
                return items.next();
            }
        };
    }

    public FSDataInputStream open(Path path, int bufferSize) throws IOException {
        return open(path);
    }

    public FSDataInputStream open(Path path) throws IOException {
        require(path, Disk.READ);
        return new FSDataInputStream(new SeekableInput(OpenFile.toRead(keyOf(path))));
    }

    public FSDataOutputStream create(Path path, boolean overwrites) throws IOException {
        if (!overwrites && exists(path))
            throw new FileAlreadyExistsException("File already exists: " + path);
        if (path.getParent() != null && !mkdirs(path.getParent()))
            throw new IOException("Mkdirs failed to create " + path.getParent());
        Disk.create(keyOf(path));
        return streamTo(path);
    }

    private FSDataOutputStream streamTo(Path path) throws IOException {
        String key = Disk.normalize(keyOf(path));
        return new FSDataOutputStream(
                new BufferedOutputStream(new FileOutputStream(key, true), 4096), null, Disk.size(key));
    }

    public FSDataOutputStream create(Path path) throws IOException {
        return create(path, true);
    }

    public FSDataOutputStream create(Path path, Progressable progress) throws IOException {
        return create(path, true);
    }

    public FSDataOutputStream create(Path path, short replication) throws IOException {
        return create(path, true);
    }

    public FSDataOutputStream create(Path path, short replication, Progressable progress) throws IOException {
        return create(path, true);
    }

    public FSDataOutputStream create(Path path, boolean overwrites, int bufferSize) throws IOException {
        return create(path, overwrites);
    }

    public FSDataOutputStream create(Path path, boolean overwrites, int bufferSize, Progressable progress)
            throws IOException {
        return create(path, overwrites);
    }

    public FSDataOutputStream create(Path path, boolean overwrites, int bufferSize, short replication, long blockSize)
            throws IOException {
        return create(path, overwrites);
    }

    public FSDataOutputStream create(Path path, boolean overwrites, int bufferSize, short replication, long blockSize,
            Progressable progress) throws IOException {
        return create(path, overwrites);
    }

    public boolean createNewFile(Path path) throws IOException {
        if (exists(path))
            return false;
        create(path, false).close();
        return true;
    }

    public FSDataOutputStream append(Path path) throws IOException {
        if (require(path, Disk.READ) == Disk.FOLDER)
            throw new IOException("Cannot append to a diretory (=" + path + " )");
        return streamTo(path);
    }

    public FSDataOutputStream append(Path path, int bufferSize) throws IOException {
        return append(path);
    }

    public FSDataOutputStream append(Path path, int bufferSize, Progressable progress) throws IOException {
        return append(path);
    }

    public boolean mkdirs(Path path) throws IOException {
        if (Disk.makeFolders(keyOf(path)))
            return true;
        if (Disk.kind(keyOf(path)) == Disk.FILE)
            throw new FileAlreadyExistsException(
                    "Destination exists and is not a directory: " + Disk.normalize(keyOf(path)));
        for (Path above = path.getParent(); above != null; above = above.getParent()) {
            if (Disk.kind(keyOf(above)) == Disk.FILE)
                throw new ParentNotDirectoryException("Parent path is not a directory: " + above);
        }
        return false;
    }

    public boolean delete(Path path) throws IOException {
        return delete(path, true);
    }

    public boolean delete(Path path, boolean isRecursive) throws IOException {
        if (!isRecursive && Disk.list(keyOf(path)).length > 0)
            throw new IOException("Directory " + Disk.normalize(keyOf(path)) + " is not empty");
        return Disk.remove(keyOf(path));
    }

    public boolean deleteOnExit(Path path) throws IOException {
        if (!exists(path))
            return false;
        deletedOnClose.add(path);
        return true;
    }

    public boolean cancelDeleteOnExit(Path path) {
        return deletedOnClose.remove(path);
    }

    public boolean rename(Path from, Path to) throws IOException {
        require(from, Disk.READ);
        return new File(keyOf(from)).renameTo(new File(keyOf(to)))
                || FileUtil.copy(this, from, this, to, true, getConf());
    }

    public void copyFromLocalFile(Path from, Path to) throws IOException {
        copyFromLocalFile(false, true, from, to);
    }

    public void moveFromLocalFile(Path from, Path to) throws IOException {
        copyFromLocalFile(true, true, from, to);
    }

    public void copyFromLocalFile(boolean moves, Path from, Path to) throws IOException {
        copyFromLocalFile(moves, true, from, to);
    }

    public void copyFromLocalFile(boolean moves, boolean overwrites, Path[] from, Path to) throws IOException {
        for (Path one : from)
            copyFromLocalFile(moves, overwrites, one, to);
    }

    public void copyFromLocalFile(boolean moves, boolean overwrites, Path from, Path to) throws IOException {
        FileUtil.copy(getLocal(getConf()), from, this, to, moves, overwrites, getConf());
    }

    public void copyToLocalFile(Path from, Path to) throws IOException {
        copyToLocalFile(false, from, to);
    }

    public void moveToLocalFile(Path from, Path to) throws IOException {
        copyToLocalFile(true, from, to);
    }

    public void copyToLocalFile(boolean moves, Path from, Path to, boolean isRaw) throws IOException {
        copyToLocalFile(moves, from, to);
    }

    public void copyToLocalFile(boolean moves, Path from, Path to) throws IOException {
        FileUtil.copy(this, from, getLocal(getConf()), to, moves, getConf());
    }

    @Override
    public void close() throws IOException {
        for (Path path : deletedOnClose)
            delete(path, true);
        deletedOnClose.clear();
    }

    /** Nothing is counted. The class is here because a constructor of FSDataOutputStream names it. */
    public static final class Statistics {
        public Statistics(String scheme) {
        }
    }
}
